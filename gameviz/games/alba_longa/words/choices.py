"""The labels and details of moves."""

from gameviz.engine import First, Move, count
from gameviz.games.alba_longa import moves
from gameviz.games.alba_longa.components.terms import ASSISI, BARRACKS, DICE
from gameviz.games.alba_longa.rules import court, dice, harvest, sabotage, soldiers
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.selling import SellWorkers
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


def _city(state: State, key: str | None) -> str:
    target = soldiers.city_of(state.config, key)
    return (key or "a city").title() if target is None else state.config.names[target]


def label(state: State, move: Move) -> str:
    config = state.config
    match move:
        case First(seat):
            return f"@{seat} is the start player"
        case moves.Forecast(kind):
            return f"{str(kind).title()} weather"
        case moves.Sell(workers):
            return f"Sell {count(workers, 'worker')}"
        case moves.Put(slave, place):
            return f"Place a {'slave' if slave else 'worker'} in the {place}"
        case moves.Court(stall):
            return (
                f"Hold court · {state.dice_cost} silver on stall {stall}" if stall else "Hold court"
            )
        case moves.Withdraw():
            return "Withdraw"
        case moves.Roll(values):
            return "Roll: " + ", ".join(f"{die} {values[die]}" for die in DICE)
        case moves.Send(die, workers):
            verb = "Buy" if isinstance(state.agenda[-1], dice.BuyDie) else "Take"
            return f"{verb} {die} {state.dice[die]} · {count(workers, dice.place_of(move).worker)}"
        case moves.Pay(stall):
            return f"Pay onto stall {stall}"
        case moves.Attack(city):
            return "Choose a target in secret" if city is None else f"Attack {_city(state, city)}"
        case moves.Hero(strength):
            return "Choose a hero in secret" if strength is None else f"Play hero {strength}"
        case moves.Show(seat, moves.Attack(city)):
            return f"@{seat} shows {_city(state, city)}"
        case moves.Show(seat, moves.Hero(strength)):
            return f"@{seat} shows hero {strength}"
        case moves.AssisiHero(strength):
            return f"Assisi shows hero {strength}"
        case moves.Sabotage(place):
            return f"Sabotage a {place.worker}"
        case moves.Loot(good):
            return f"Take {phrases.goods(good, sabotage.loot_of(config, good))} from Assisi"
        case moves.Collect(stall):
            return f"Collect stall {stall}"
        case moves.Price(faith):
            return f"The offering costs {faith} faith"
        case moves.Offer():
            return "Make the offering"
        case moves.Bless():
            return "Ask for a blessing"
        case moves.Gift(card):
            return f"Blessing: {phrases.gifts(config.blessings[card])}"
        case moves.Name(city):
            successor = soldiers.city_of(config, city)
            who = _city(state, city) if successor in (None, ASSISI) else f"@{successor}"
            return f"Name {who} start player"
        case moves.Grow(workers):
            return f"Take in {count(workers, 'new worker')}"
    return _DECLINING[type(state.agenda[-1])]


def detail(state: State, move: Move) -> str:
    config = state.config
    match state.agenda[-1], move:
        case SellWorkers(), moves.Sell(workers):
            return f"+{workers * config.sale_price} silver"
        case court.CourtTurn(seat), moves.Withdraw():
            return f"Out for this season, with {state.cities[seat].idle} idle"
        case dice.UseDie(seat), moves.Send(_, workers):
            place = dice.place_of(move)
            if there := state.cities[seat].working[place]:
                return f"Makes {there + workers} in the {place}"
        case _, moves.Pay(stall) | moves.Court(stall) | moves.Collect(stall) if stall:
            return f"It holds {state.stalls[stall - 1]} silver"
        case _, moves.Attack(city) if (target := soldiers.city_of(config, city)) is not None:
            if target == ASSISI:
                return f"Garrison {state.garrison}{phrases.HOUSE_RULE}"
            return f"@{target} has {count(state.cities[target].working[BARRACKS], 'soldier')}"
        case soldiers.ChooseHero(seat), moves.Hero(int(hero)):
            return f"Strength {state.cities[seat].working[BARRACKS] + hero} with the soldiers"
        case harvest.MakeOffering(seat), _:
            return f"Reaps {harvest.crop(state, seat, isinstance(move, moves.Offer))} wheat"
        case GrowCity(seat), moves.Grow(workers):
            population = state.cities[seat].population + workers
            return f"−{workers * config.new_worker_price} wheat, population {population}"
    return ""
