"""Prompts, labels and details for the step at hand."""

from gameviz.engine import Field, Move, Picker, count, listed
from gameviz.games.alba_longa import moves as m
from gameviz.games.alba_longa.components.terms import ASSISI, BARRACKS, DICE, Season
from gameviz.games.alba_longa.rules import court, dice, harvest, sabotage, soldiers, weather
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.jobs import ChooseStall
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.selling import SellWorkers
from gameviz.games.alba_longa.rules.year import DrawFirst
from gameviz.games.alba_longa.rules.year_end import GrowCity
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import phrases

_DECLINING = {
    SellWorkers: "Sell no workers",
    PlaceFree: "Place nobody else",
    dice.TakeDie: "Take no die",
    dice.BuyDie: "Buy no die",
    harvest.MakeOffering: "Make no offering",
    harvest.AskBlessing: "Ask for no blessing",
    GrowCity: "Take in no new workers",
}


def prompt(state: State) -> str:
    config = state.config
    match state.agenda[-1]:
        case DrawFirst():
            return "Who takes the King of Kings card and starts?"
        case weather.UncoverWeather(year):
            return f"Which weather does the back of the top card show for year {year}?"
        case SellWorkers(seat):
            price = f"{config.sale_price} silver each{phrases.stand_in(config, 'sale_price')}"
            return f"@{seat} may sell workers for {price}. It is seldom wise."
        case PlaceFree(seat, left):
            counts = (left, "worker"), (state.cities[seat].slaves, "slave")
            who = listed(count(number, what) for number, what in counts if number)
            return f"@{seat} may place {who} without a die, one at a time."
        case court.CourtTurn(seat) if state.dice_cost > state.cities[seat].silver:
            return f"@{seat} cannot pay the dice cost of {state.dice_cost}, and must withdraw."
        case court.CourtTurn(seat) if state.dice_cost:
            return f"@{seat} pays {state.dice_cost} silver onto a stall to roll, or withdraws."
        case court.CourtTurn(seat):
            return f"@{seat} holds court and rolls the dice for free, or withdraws."
        case court.RollDice(seat):
            return f"@{seat} rolls. What do the black, grey, white and brown dice show?"
        case dice.TakeDie(seat):
            fields = ", or for the fields" if state.season == Season.HARVEST else ""
            return f"@{seat} may take one die, for the place of its colour{fields}."
        case dice.BuyDie(seat):
            return f"@{seat} may buy one of the remaining dice for {config.die_price} silver."
        case dice.PayStall(seat):
            return f"@{seat} puts the {config.die_price} silver for the die on a stall."
        case soldiers.ChooseTarget(seat):
            men = count(state.cities[seat].working[BARRACKS], "soldier")
            return f"@{seat} secretly chooses a city to attack with {men}."
        case soldiers.ChooseHero(seat):
            return f"@{seat} secretly chooses a hero."
        case soldiers.ShowTarget(seat):
            return f"The city cards are turned up. Which city did @{seat} choose?"
        case soldiers.ShowHero(seat):
            return f"The heroes are turned up. Which hero did @{seat} choose?"
        case soldiers.DrawAssisiHero():
            return "Assisi's top hero is turned over. How strong is it?"
        case sabotage.SpendHit(seat, spent):
            battle = state.battles[-1]
            name = config.names[battle.defender.city]
            return (
                f"@{seat} chooses a worker to sabotage in {name}: hit {spent + 1} of {battle.hits}."
            )
        case sabotage.Plunder(seat, spent):
            return f"@{seat} plunders Assisi: hit {spent + 1} of {state.battles[-1].hits}."
        case ChooseStall(seat):
            return f"@{seat} has merchants, and takes all the silver from one stall."
        case weather.TurnWeather():
            return "The weather card is turned over. Which faith price does it show?"
        case harvest.MakeOffering(seat) if state.price is not None:
            return (
                f"@{seat} may offer {harvest.offering_price(state, seat)} faith for a better crop."
            )
        case harvest.AskBlessing(seat):
            mark = phrases.stand_in(config, "blessing_price")
            return f"@{seat} may give {config.blessing_price} more faith{mark} for a blessing."
        case harvest.DrawBlessing(seat):
            return f"A blessing is turned over for @{seat}. What does it grant?"
        case NameSuccessor(seat):
            return f"@{seat} names another player as the start player."
        case GrowCity(seat):
            mark = phrases.stand_in(config, "new_worker_price")
            return f"@{seat} may take in workers for {config.new_worker_price} wheat each{mark}."
    return "The workers do their jobs."


def _city(state: State, key: str | None) -> str:
    target = soldiers.city_of(state.config, key)
    return (key or "a city").title() if target is None else state.config.names[target]


def label(state: State, move: Move) -> str:
    config = state.config
    match move:
        case m.First(seat):
            return f"@{seat} is the start player"
        case m.Forecast(kind):
            return f"{str(kind).title()} weather"
        case m.Sell(workers):
            return f"Sell {count(workers, 'worker')}"
        case m.Put(slave, place):
            return f"Place a {'slave' if slave else 'worker'} in the {place}"
        case m.Court(stall):
            return (
                f"Hold court · {state.dice_cost} silver on stall {stall}" if stall else "Hold court"
            )
        case m.Withdraw():
            return "Withdraw"
        case m.Roll(values):
            return "Roll: " + ", ".join(f"{die} {values[die]}" for die in DICE)
        case m.Send(die, workers):
            verb = "Buy" if isinstance(state.agenda[-1], dice.BuyDie) else "Take"
            return f"{verb} {die} {state.dice[die]} · {count(workers, dice.place_of(move).worker)}"
        case m.Pay(stall):
            return f"Pay onto stall {stall}"
        case m.Attack(city):
            return "Choose a target in secret" if city is None else f"Attack {_city(state, city)}"
        case m.Hero(strength):
            return "Choose a hero in secret" if strength is None else f"Play hero {strength}"
        case m.Show(seat, m.Attack(city)):
            return f"@{seat} shows {_city(state, city)}"
        case m.Show(seat, m.Hero(strength)):
            return f"@{seat} shows hero {strength}"
        case m.AssisiHero(strength):
            return f"Assisi shows hero {strength}"
        case m.Sabotage(place):
            return f"Sabotage a {place.worker}"
        case m.Loot(good):
            return f"Take {phrases.goods(good, sabotage.loot_of(config, good))} from Assisi"
        case m.Collect(stall):
            return f"Collect stall {stall}"
        case m.Price(faith):
            return f"The offering costs {faith} faith"
        case m.Offer():
            return "Make the offering"
        case m.Bless():
            return "Ask for a blessing"
        case m.Gift(card):
            return f"Blessing: {phrases.gifts(config.blessings[card])}"
        case m.Name(city):
            successor = soldiers.city_of(config, city)
            who = _city(state, city) if successor in (None, ASSISI) else f"@{successor}"
            return f"Name {who} start player"
        case m.Grow(workers):
            return f"Take in {count(workers, 'new worker')}"
    return _DECLINING[type(state.agenda[-1])]


def detail(state: State, move: Move) -> str:
    config = state.config
    match state.agenda[-1], move:
        case SellWorkers(), m.Sell(workers):
            return f"+{workers * config.sale_price} silver"
        case court.CourtTurn(seat), m.Withdraw():
            return f"Out for this season, with {state.cities[seat].idle} idle"
        case dice.UseDie(seat), m.Send(_, workers):
            place = dice.place_of(move)
            if there := state.cities[seat].working[place]:
                return f"Makes {there + workers} in the {place}"
        case _, m.Pay(stall) | m.Court(stall) | m.Collect(stall) if stall:
            return f"It holds {state.stalls[stall - 1]} silver"
        case _, m.Attack(city) if (target := soldiers.city_of(config, city)) is not None:
            if target == ASSISI:
                return f"Garrison {state.garrison}{phrases.HOUSE_RULE}"
            return f"@{target} has {count(state.cities[target].working[BARRACKS], 'soldier')}"
        case soldiers.ChooseHero(seat), m.Hero(int(hero)):
            return f"Strength {state.cities[seat].working[BARRACKS] + hero} with the soldiers"
        case harvest.MakeOffering(seat), _:
            return f"Reaps {harvest.crop(state, seat, isinstance(move, m.Offer))} wheat"
        case GrowCity(seat), m.Grow(workers):
            population = state.cities[seat].population + workers
            return f"−{workers * config.new_worker_price} wheat, population {population}"
    return ""


def picker(state: State) -> Picker | None:
    if not state.agenda or not isinstance(state.agenda[-1], court.RollDice):
        return None
    low, high = min(state.config.die_faces), max(state.config.die_faces)
    return Picker("roll {} {} {} {}", [Field(str(die).title(), low, high, low) for die in DICE])
