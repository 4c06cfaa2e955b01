"""What a reason may say about a turn in Alba Longa."""

from collections.abc import Iterator, Sequence

from gameviz.engine.events import Fact
from gameviz.engine.features import Measure, Topic
from gameviz.engine.words import count
from gameviz.games.alba_longa.components.terms import PLACES, Phase, Place
from gameviz.games.alba_longa.state import State

SILVER = Topic("silver", "Silver and the court")
FOOD = Topic("food", "Wheat, faith and growth")
WORK = Topic("work", "Where the workers go")
WAR = Topic("war", "Soldiers and sabotage")

# By place: what a worker there is roughly worth, and the rule of its job.
JOBS = ((0.15, "A7.4"), (0.2, "A8.1"), (0.4, "A8.5"), (0.25, "A8.6"), (0.4, "A8.9"))


def measures(state: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    city = state.cities[seat]
    yield _stock(seat, "silver", city.silver, 0.15, "A6.4", SILVER)
    yield _stock(seat, "wheat", city.wheat, 0.2, "A10.1", FOOD)
    yield _stock(seat, "faith", city.faith, 0.15, "A8.8", FOOD)
    yield Measure(
        "population", city.population, 0.9, "A10.5", FOOD,
        lambda new, old: f"@{seat}’s city would have {count(new, 'worker')} instead of {old}.",
        (f"housing{seat}",),
    )  # fmt: skip
    yield Measure(
        "heroes", max(city.heroes, default=0), 0.1, "A7.9", WAR,
        lambda new, old: f"@{seat}’s best hero in hand would be a {new} instead of a {old}.",
        (f"heroes{seat}",),
    )  # fmt: skip
    if state.phase == Phase.COURT:
        yield Measure(
            "idle", city.idle if city.is_in else 0, 0.12, "A6.2", WORK,
            lambda new, old: f"@{seat} would be in the assigning with {count(new, 'worker')} to "
            f"place, instead of {old or 'none'}.",
            (f"housing{seat}",),
        )  # fmt: skip
    for who, each in enumerate(state.cities):
        for place in PLACES:
            yield _working(who, place, each.working[place], who == seat)


def _stock(seat: int, good: str, amount: int, worth: float, rule: str, topic: Topic) -> Measure:
    return Measure(
        good, amount, worth, rule, topic,
        lambda new, old: f"@{seat} would have {new} {good} instead of {old}.",
        (f"{good}{seat}",),
    )  # fmt: skip


def _working(seat: int, place: Place, workers: int, own: bool) -> Measure:
    worth, rule = JOBS[place]
    return Measure(
        f"working/{seat}/{place}", workers, worth if own else -worth / 2,
        rule if own else "A7.8", WORK if own else WAR,
        lambda new, old: f"@{seat} would have {count(new, place.worker)} at work instead of "
        f"{old or 'none'}.",
        (f"{place}{seat}",),
    )  # fmt: skip
