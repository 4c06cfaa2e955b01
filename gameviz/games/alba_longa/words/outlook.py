"""The tables beside the progress: this season's work, the wheat, and what is still lacking."""

from gameviz.engine import Outlook, Row, count, listed, signed
from gameviz.games.alba_longa.components.terms import FIELDS, MARKET, QUARRY, TEMPLE, Phase
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.rules.harvest import MakeOffering, crop
from gameviz.games.alba_longa.rules.jobs import Build, Pray, Trade, income, quarried
from gameviz.games.alba_longa.rules.planning import leader
from gameviz.games.alba_longa.rules.weather import unseen_prices
from gameviz.games.alba_longa.rules.year_end import standings, verdict
from gameviz.games.alba_longa.state import State

NOTHING = "–"


def outlook(state: State) -> list[Outlook]:
    if state.phase == Phase.OVER:
        return [_standings(state)]
    tables = [_lacking(state)]
    if state.phase < Phase.HANDOVER:
        tables.append(_work(state))
    if state.phase < Phase.FEEDING:
        tables.append(_wheat(state))
    return tables


def _lacks(state: State, seat: int) -> str:
    config, city = state.config, state.cities[seat]
    short = (
        (config.goal_monuments - city.monuments, "monument"),
        (config.goal_population - city.population, "worker"),
    )
    return listed(count(number, what) for number, what in short if number > 0) or "Nothing"


def _progress(state: State, seat: int) -> str:
    return f"{state.score[seat]} of {state.config.goal}"


def _lacking(state: State) -> Outlook:
    rows = [
        Row(
            (f"@{seat}", _progress(state, seat), _lacks(state, seat)),
            "A1.1",
            spots.of(seat, "monuments", "housing"),
        )
        for seat in state.seats
    ]
    return Outlook("Still needed to win", ("", "Progress", "Lacks"), rows)


def _standings(state: State) -> Outlook:
    judged, rows = verdict(state), []
    for place, seat in standings(state):
        if seat in judged.qualified:
            rule, result = "A10.5", "**Wins**" if seat in judged.winners else "Loses the tie-break"
        else:
            rule, result = "A10.8", f"Lacks {_lacks(state, seat)}"
        cells = (
            f"{place}. @{seat}",
            _progress(state, seat),
            str(state.cities[seat].population),
            result,
        )
        rows.append(Row(cells, rule, spots.of(seat, "monuments", "housing")))
    title = "Final order" if judged.winners else "Nobody wins"
    return Outlook(title, ("", "Progress", "Workers", "Result"), rows)


def _crops(state: State, seat: int) -> tuple[int, int]:
    """The wheat still to be reaped, without and with an offering.

    While the price is face down, the second counts an offering if the city could pay the lowest.
    """
    if MakeOffering(seat) not in state.agenda:
        return 0, 0
    assert state.weather is not None
    price = min(unseen_prices(state, state.weather)) if state.price is None else state.price
    able = state.cities[seat].faith + _prayers(state, seat) >= price - _discount(state, seat)
    return crop(state, seat, False), crop(state, seat, able)


def _prayers(state: State, seat: int) -> int:
    """The faith that the priests are still to bring."""
    config, city = state.config, state.cities[seat]
    faith = min(city.working[TEMPLE] * config.faith_per_priest, config.max_faith - city.faith)
    return faith if Pray() in state.agenda else 0


def _discount(state: State, seat: int) -> int:
    """The Mark of Piety is about to go to the temple's leader, if there is one."""
    pious = leader(state, TEMPLE) if Pray() in state.agenda else None
    holder = state.piety if pious is None else pious
    return state.config.planning.piety_discount if seat == holder else 0


def _work(state: State) -> Outlook:
    config, ahead, rows = state.config, state.agenda, []
    for seat, city in enumerate(state.cities):
        gains = (
            income(state, seat) if Trade() in ahead else 0,
            min(quarried(state, seat), config.goal_monuments - city.monuments) * (Build() in ahead),
            _prayers(state, seat),
            _crops(state, seat)[0],
        )
        cells = [f"@{seat}", *(signed(gain) if gain else NOTHING for gain in gains)]
        if city.placed(MARKET) and Trade() in ahead:
            cells[1] = f"{signed(gains[0])}, a stall"
        rows.append(Row(cells, "A4.3", spots.of(seat, MARKET, QUARRY, TEMPLE, FIELDS)))
    return Outlook("Placed workers will bring", ("", "Silver", "Monuments", "Faith", "Wheat"), rows)


def _wheat(state: State) -> Outlook:
    rows = []
    for seat, city in enumerate(state.cities):
        plain, improved = _crops(state, seat)
        needed = city.population * state.config.wheat_per_worker
        spare = city.wheat + plain - needed
        cells = (
            f"@{seat}",
            f"{city.wheat} + {plain}",
            str(city.population),
            f"{spare} spare" if spare >= 0 else f"**{-spare} short**",
            signed(improved - plain) if improved != plain else NOTHING,
        )
        rows.append(Row(cells, "A10.1", spots.of(seat, "wheat", FIELDS, "housing")))
    return Outlook("Wheat against mouths", ("", "Store + crop", "Mouths", "Left", "Offering"), rows)
