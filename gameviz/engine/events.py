"""Events: typed facts about what a move did. They become sentences at display time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct

from gameviz.engine.moves import Move
from gameviz.engine.seats import Onlooker, Viewpoint


class Event(Struct, frozen=True):
    """Something that happened. It holds all that its sentence needs."""

    # Properties that get a column in `Replay.events`, as every field does.
    derived: ClassVar[tuple[str, ...]] = ()

    def seen_by(self, seat: Onlooker) -> Event | None:
        """The event as `seat` knows it: itself, a copy with unknowns, or None."""
        return self

    def pieces(self) -> tuple[str, ...]:
        """The spots of the picture that it concerns."""
        return ()


class Award(Struct, frozen=True):
    """A change of score. `points` is None where it depends on an unknown."""

    seat: int
    points: int | None
    category: str


class Fact(Struct, frozen=True):
    """An event, the rule behind it, and the points it brought."""

    rule: str
    event: Event
    award: Award | None = None


class CarriedOver(Event, frozen=True):
    """Points that a set-up position starts with (T2)."""

    seat: int
    points: int


class Corrected(Event, frozen=True):
    """A correction entered from the table (T1)."""

    seat: int
    good: str
    amount: int


class TurnedUp(Event, frozen=True):
    """The outcome of a `Reveal` that needed no move. Never told: a seat's export reads it."""

    key: str
    outcome: Move

    def seen_by(self, seat: Onlooker) -> Event | None:
        return None


def seen(facts: Iterable[Fact], seat: Viewpoint) -> list[Fact]:
    """The facts that `seat` may be told."""
    told = []
    for fact in facts:
        event = fact.event if seat is None else fact.event.seen_by(seat)
        if event is not None and not isinstance(event, TurnedUp):
            told.append(fact if event is fact.event else Fact(fact.rule, event, fact.award))
    return told
