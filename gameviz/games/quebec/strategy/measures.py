"""What a reason may say about a turn in Québec."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gameviz.engine.events import Fact
from gameviz.engine.features import Measure, Topic
from gameviz.engine.words import count
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import SPOTS_PER_TILE, Zone
from gameviz.games.quebec.state import NEUTRAL, State

MAJORITIES = Topic("majorities", "Majorities and cascades")
WORKERS = Topic("workers", "Keeping workers active")
BUILDINGS = Topic("buildings", "Tiles and buildings")
LEADERS = Topic("leaders", "Leaders")


def measures(state: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    scoring = takewhile(lambda fact: not isinstance(fact.event, events.ZonesCleared), facts)
    cascades = {
        (fact.event.seat, fact.event.zone): (fact.event.workers, fact.rule)
        for fact in scoring
        if isinstance(fact.event, events.Cascaded) and fact.event.onward
    }
    for who in state.seats:
        for zone in Zone:
            workers, rule = cascades.get((who, zone), (0, ""))
            yield _cascade(who, zone, workers, rule, 1.2 if who == seat else -0.4)
    yield Measure(
        "active", state.active[seat], 0.6, "Q1.7", WORKERS,
        lambda new, old: f"@{seat} would have {count(new, 'active worker')} instead of {old}.",
    )  # fmt: skip
    yield Measure(
        "leader", state.leaders[seat] is not None, 2, "Q6.1", LEADERS,
        lambda new, old: f"@{seat} would hold the {state.leaders[seat]} leader.",
    )  # fmt: skip
    own = state.site_of(seat)
    yield Measure(
        "building", own is not None, 2, "Q4.4", BUILDINGS,
        lambda new, old: f"@{seat}’s architect would be at work on {own}, instead of idle.",
    )  # fmt: skip
    for site, work in state.works.items():
        if work.architect not in (seat, NEUTRAL):
            yield _helped(work.architect, site, len(work.spots))
    room = SPOTS_PER_TILE - len(state.works[own].spots) if own else 0
    yield Measure(
        "room", room, 0.3, "Q4.7", BUILDINGS,
        lambda new, old: f"@{seat}’s tile would have {count(new, 'free spot')} for others to fill, "
        f"instead of {old}.",
    )  # fmt: skip


def _cascade(seat: int, zone: Zone, workers: int, rule: str, worth: float) -> Measure:
    place = "the citadel" if zone == Zone.CITADEL else zone.value

    def say(new: int, old: int) -> str:
        if not new:
            return f"As the zones would stand, @{seat} would no longer cascade from {place}."
        return (
            f"As the zones would stand, @{seat} would cascade {count(new, 'worker')} from {place} "
            f"instead of {old or 'none'}."
        )

    key = f"cascade/{seat}/{zone.value}"
    return Measure(key, workers, worth, rule, MAJORITIES, say, (zone.value,), at_scoring=True)


def _helped(rival: int, site: str, filled: int) -> Measure:
    return Measure(
        f"filled/{site}", filled, -0.5, "Q4.5", BUILDINGS,
        lambda new, old: f"@{rival}’s tile at {site} would have {count(new, 'filled spot')} "
        f"instead of {old}, and each is a star for its builder.",
        (site,),
    )  # fmt: skip
