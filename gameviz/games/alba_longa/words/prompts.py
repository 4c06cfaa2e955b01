"""Where the game stands, and what the step at hand asks for."""

from gameviz.engine import Field, Picker, count, listed
from gameviz.games.alba_longa.components.terms import BARRACKS, DICE, Phase, Season
from gameviz.games.alba_longa.rules import court, dice, harvest, sabotage, soldiers, weather
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.jobs import ChooseStall
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.selling import SellWorkers
from gameviz.games.alba_longa.rules.setup import ChooseFirst
from gameviz.games.alba_longa.rules.year_end import GrowCity
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import phrases


def status(state: State) -> str:
    year = f"Year {state.year} of {state.config.max_years}"
    if state.phase >= Phase.FEEDING:
        return f"{year} · {'Game over' if state.phase == Phase.OVER else 'Year end'}"
    phase = "End" if state.phase == Phase.HANDOVER else str(state.phase).title()
    return f"{year} · {str(state.season).title()} · {phase}"


def prompt(state: State) -> str:
    config = state.config
    match state.agenda[-1]:
        case ChooseFirst():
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


def picker(state: State) -> Picker | None:
    if not isinstance(state.next_step, court.RollDice):
        return None
    low, high = min(state.config.die_faces), max(state.config.die_faces)
    return Picker("roll {} {} {} {}", [Field(str(die).title(), low, high, low) for die in DICE])
