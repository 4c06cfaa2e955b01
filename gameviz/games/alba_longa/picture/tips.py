"""The tooltips of a city, large or small."""

from gameviz.engine import count, listed, series
from gameviz.games.alba_longa.components.terms import NO_CARD, PLACES, Phase, Place
from gameviz.games.alba_longa.rules.placing import allowance
from gameviz.games.alba_longa.state import Battle, State
from gameviz.games.alba_longa.words import phrases
from gameviz.games.alba_longa.words.phrases import HOUSE_RULE, stand_in

CROWN = "Start player\nHolds the King of Kings card, and hands it on at the end of the season."
PIETY = f"Mark of Piety\nIts holder pays less for the offering{HOUSE_RULE}."


def place(state: State, seat: int, where: Place) -> str:
    config, city = state.config, state.cities[seat]
    incomes = series(config.merchant_income[1:])
    job = (
        "Soldiers come with the black die. They must attack one city, and also defend this one.",
        f"Merchants come with the grey die. The bank pays {incomes} silver for 1, 2, 3 … of "
        f"them{stand_in(config, 'merchant_income')}, and together they empty one stall.",
        f"Quarry workers come with the white die. {config.workers_per_monument} build a monument.",
        f"Priests come with the brown die. Each brings {config.faith_per_priest} faith"
        f"{stand_in(config, 'faith_per_priest')}.",
        "Farmers come with any die, but only in the harvest season and only for the roller.",
    )[where]
    counts = [count(city.working[where], where.worker) + " at work"]
    counts += [f"{city.sabotaged[where]} sabotaged"] if city.sabotaged[where] else []
    slaves = f", counting {count(city.slaves_at[where], 'slave')}" if city.slaves_at[where] else ""
    room = f"Room for {config.room[where]}{stand_in(config, f'capacity.{where}')}."
    return f"{str(where).title()} of {config.names[seat]}\n{listed(counts)}{slaves}. {room}\n{job}"


def housing(state: State, seat: int) -> str:
    config, city = state.config, state.cities[seat]
    spaces = listed(map(str, config.special_spaces)) + stand_in(config, "special_spaces")
    return (
        f"Housing of {config.names[seat]}\nPopulation {city.population}, with {city.idle} idle. "
        f"The goal is {config.goal_population}.\nEach golden space reached, {spaces}, gives a free "
        f"placement a season: {allowance(config, city.population)} now."
    )


def monuments(state: State, seat: int) -> str:
    built, goal = state.cities[seat].monuments, state.config.goal_monuments
    return f"Monuments of {state.config.names[seat]}\n{built} built, of the {goal} needed to win."


def faith(state: State, seat: int) -> str:
    config = state.config
    return (
        f"Faith of {config.names[seat]}\n{state.cities[seat].faith}, of at most {config.max_faith}"
        f"{stand_in(config, 'max_faith')}. It pays for a better crop and for blessings."
    )


def silver(state: State, seat: int) -> str:
    return f"Silver of {state.config.names[seat]}\n{state.cities[seat].silver}. It pays for dice."


def wheat(state: State, seat: int) -> str:
    config = state.config
    return (
        f"Wheat of {config.names[seat]}\n{state.cities[seat].wheat} in store. Each worker eats "
        f"{config.wheat_per_worker} a year, and a new one costs {config.new_worker_price}"
        f"{stand_in(config, 'new_worker_price')}."
    )


def heroes(state: State, seat: int) -> str:
    hand = listed(map(str, state.cities[seat].heroes)) or "none"
    return f"Heroes of {state.config.names[seat]}\nIn hand: {hand}. They return when all are used."


def slaves(state: State, seat: int) -> str:
    return (
        f"Slaves of {state.config.names[seat]}\n{state.cities[seat].slaves} waiting, and "
        f"{state.slave_pool} in the pool. Each works for one season, free{HOUSE_RULE}."
    )


def battle_at(state: State, target: int) -> Battle | None:
    return next((battle for battle in state.battles if battle.defender.city == target), None)


def outcome(battle: Battle) -> str:
    return f"{battle.attack} against {battle.defender.strength}: {phrases.hits(battle.hits)}"


def standing(state: State, seat: int) -> str:
    """What a city is doing, in two or three words."""
    city = state.cities[seat]
    if battle := battle_at(state, seat):
        return outcome(battle)
    if city.target is None:
        return "Target sealed"
    if city.target != NO_CARD:
        return f"Attacks {state.config.names[city.target]}"
    if state.phase == Phase.COURT and not city.is_in:
        return "Withdrawn" if city.withdrawn else "All placed"
    return ""


def summary(state: State, seat: int) -> str:
    config, city = state.config, state.cities[seat]
    busy = listed(count(city.working[p], p.worker) for p in PLACES if city.working[p]) or "nobody"
    battle = battle_at(state, seat)
    return (
        f"{config.names[seat]}\nRuled by @{seat}. Progress {state.score[seat]} of {config.goal}: "
        f"{count(city.monuments, 'monument')}, population {city.population}.\nAt work: {busy}."
        + (f"\n{phrases.battle_sum(config, battle)}" if battle else "")
    )
