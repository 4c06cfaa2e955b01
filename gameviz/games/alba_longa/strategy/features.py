"""A position of Alba Longa as the numbers that its evaluator reads."""

from collections.abc import Sequence
from random import Random

from gameviz.engine import SKIP, Move
from gameviz.engine.features import Features, Reading, Schedule, Trial, clipped, one_hot
from gameviz.games.alba_longa.components.terms import (
    ASSISI,
    BARRACKS,
    FIELDS,
    MARKET,
    NO_CARD,
    QUARRY,
    TEMPLE,
    Phase,
    Season,
)
from gameviz.games.alba_longa.moves import Court, Pay
from gameviz.games.alba_longa.rules.court import WITHDRAW, CourtTurn, RollDice
from gameviz.games.alba_longa.rules.dice import BuyDie, PayStall, TakeDie, UseDie
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.harvest import AskBlessing, DrawBlessing, MakeOffering
from gameviz.games.alba_longa.rules.jobs import ChooseStall, income, quarried
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.sabotage import Fight, Plunder, SpendHit, hits_for
from gameviz.games.alba_longa.rules.selling import SellWorkers, sales
from gameviz.games.alba_longa.rules.soldiers import CallHeroes, ChooseHero, ChooseTarget
from gameviz.games.alba_longa.rules.year_end import GrowCity
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.strategy.measures import measures

THREE, FOUR, PHASES = one_hot(3), one_hot(4), one_hot(len(Phase))
# The steps that a seat may still have before it, by their place among its numbers.
OWED = {kind: n for n, kind in enumerate((MakeOffering, GrowCity, BuyDie, PlaceFree, TakeDie))}
OFFERING, GROWTH = OWED[MakeOffering], OWED[GrowCity]
# How long a game usually takes, which is well short of the limit.
USUAL_YEARS = 5
NO_WAR = [0.0] * 5


def _war(state: State) -> list[list[float]]:
    """By seat: its strength, the hits that it can expect to take and to land, and its target."""
    cities, config = state.cities, state.config
    strengths = [
        city.working[BARRACKS]
        + (
            sum(city.heroes) / (len(city.heroes) or 1)
            if city.hero in (None, NO_CARD)
            else city.hero or 0
        )
        for city in cities
    ]
    war: list[list[float]] = [[strength, 0, 0, 0, 0] for strength in strengths]
    unfought = {step.target for step in state.agenda if isinstance(step, Fight)}
    calling = CallHeroes() in state.agenda
    for target in config.names:
        attackers = [seat for seat, city in enumerate(cities) if city.target == target]
        if attackers and (calling or target in unfought):
            wall = state.garrison + 2 if target == ASSISI else strengths[target]
            lead = sum(strengths[seat] for seat in attackers) - wall
            hits = (hits_for(config, lead - 0.5) + hits_for(config, lead + 0.5)) / 2
            if target != ASSISI:
                war[target][1:3] = hits, clipped(lead, 6)
            for seat in attackers:
                war[seat][3:] = hits, target == ASSISI
    if isinstance(step := state.agenda[-1], SpendHit):
        battle = state.battles[-1]
        war[battle.defender.city][1] = war[step.seat][3] = battle.hits - step.spent
    return war


def read(state: State) -> Reading:
    config, phase, players = state.config, state.phase, len(state.cities)
    harvest, goal, people = (
        state.season == Season.HARVEST,
        config.goal_monuments,
        config.goal_population,
    )
    owed = [[0, 0, 0, 0, 0] for _ in state.cities]
    for step in state.agenda:
        if (place := OWED.get(type(step))) is not None:
            owed[step.seat][place] = step.left if isinstance(step, PlaceFree) else 1  # type: ignore[attr-defined]
    wars = _war(state) if phase == Phase.SOLDIERS else None
    kind = config.kinds[state.weather or 0]
    unfed, price = harvest and phase < Phase.FEEDING, config.new_worker_price
    actor = getattr(state.agenda[-1], "seat", state.start_player)
    merchants = [city.working[MARKET] for city in state.cities]
    stalls = sorted([0, 0, *state.stalls], reverse=True)
    rows, furthest = [], 0.0
    for seat, city in enumerate(state.cities):
        working, population, silver = city.working, city.population, city.silver
        building = phase < Phase.QUARRY and working[QUARRY]
        monuments = (
            min(goal, city.monuments + quarried(state, seat)) if building else city.monuments
        )
        faith = city.faith + (working[TEMPLE] if phase < Phase.PRIESTS else 0)
        plain = rich = city.wheat - population * config.wheat_per_worker * unfed
        if harvest and (phase <= Phase.PRIESTS or owed[seat][OFFERING]):
            plain = rich = plain + city.sabotaged[FIELDS] * kind.sabotaged
            plain += working[FIELDS] * kind.normal
            rich += working[FIELDS] * kind.improved
        odds = min(1, faith / 5) if state.price is None else faith >= state.price
        wheat = plain + odds * (rich - plain)
        hope = (
            min(city.idle, config.room[FIELDS] - working[FIELDS]) if harvest and city.is_in else 0
        )
        hope = hope * kind.normal if phase <= Phase.COURT else 0
        growing = unfed or owed[seat][GROWTH]
        spare = wheat + hope
        grown = population + (spare if spare < 0 else spare / price)
        needed = max(0, people - population) * price
        built = monuments >= goal
        trade = income(state, seat) if merchants[seat] and phase < Phase.MERCHANTS else 0
        progress = monuments + min(people, grown)
        furthest = max(furthest, city.monuments + min(people, population))
        rows.append([
            progress, monuments, min(goal - monuments, 3), built,
            working[QUARRY] % config.workers_per_monument if building else 0,
            population, clipped(grown - people, 4), clipped(wheat, 20), min(wheat, 0), hope,
            clipped(plain - needed, 6), clipped(rich - needed, 6),
            growing and built and plain >= needed, growing and built and wheat >= needed,
            city.idle, min(city.idle, 2), phase <= Phase.COURT and city.is_in,
            silver, min(silver, 6), min(silver, 2), trade, min(silver + trade, 8),
            stalls[1] if trade and merchants[seat] == max(merchants) else 0,
            faith, min(faith, 5), odds, city.slaves, *working,
            max(city.heroes, default=0), sum(city.heroes), len(city.heroes),
            *(wars[seat] if wars else NO_WAR), *owed[seat],
            *THREE[min((seat - state.start_player) % players, 3)],
            *THREE[min((seat - actor) % players, 3)],
        ])  # fmt: skip
    dice = [value if taker is None else 0 for value, taker in zip(state.dice, state.takers)]  # noqa: B905
    years = min(state.year + harvest / 2 - 1, USUAL_YEARS) / USUAL_YEARS
    table = [
        max(0, 1 - (years + furthest / config.goal) / 2), state.year,
        state.year == config.max_years, harvest, *PHASES[phase], state.lap, state.dice_cost,
        *(dice if len(dice) == 4 and phase == Phase.COURT else FOUR[-1]), *stalls[:3],
        kind.normal, kind.improved, state.price or 0,
        config.with_planning, config.with_spoils, config.with_assisi, config.endless_cost,
    ]  # fmt: skip
    return table, rows


def shortlist(state: State, rng: Random) -> Sequence[Move] | None:
    """Leave out large sales, a die used for far fewer workers than it can, and most stalls."""
    step = state.agenda[-1]
    if isinstance(step, SellWorkers):
        return sales(min(2, max(0, state.cities[step.seat].population - 1)))
    if isinstance(step, UseDie):
        usable = step.usable(state)
        most = {(move.verb, move.die): move.workers for move in usable}
        return [SKIP, *(move for move in usable if move.workers >= most[move.verb, move.die] - 1)]
    if isinstance(step, PayStall | CourtTurn):
        # The bank takes the richest stall, and the merchants the next ones (A8.2).
        ranked = sorted(range(1, len(state.stalls) + 1), key=lambda n: -state.stalls[n - 1])
        stalls = ranked[:2]
        if isinstance(step, PayStall):
            return [*map(Pay, stalls)]
        moves = [Court(), *map(Court, stalls), WITHDRAW]
        return [move for move in moves if step.refusal(state, move) is None]
    return None


FEATURES = Features[State](
    read=read,
    steps=(
        SellWorkers,
        CourtTurn,
        RollDice,
        BuyDie,
        PayStall,
        ChooseTarget,
        ChooseHero,
        Plunder,
        ChooseStall,
        AskBlessing,
        DrawBlessing,
        NameSuccessor,
    ),
    spread=2.5,
    win_points=5,
    schedule=Schedule(opening_games=150, mixed_games=32, final_rounds=23),
    trial=Trial(deals=6, caution=0.1),
    shortlist=shortlist,
    measures=measures,
)
