"""What every game's state has: an agenda, a score, and perhaps a listener."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ParamSpec, Self

from msgspec import Struct
from msgspec.structs import replace

from gameviz.engine.events import Award, CarriedOver, Event, Fact

if TYPE_CHECKING:
    from gameviz.engine.steps import Step

P = ParamSpec("P")


class State(Struct, kw_only=True):
    """A position, with no history and no random generator.

    A game adds its pieces, a `config` field for what never changes (shared between copies),
    and extends `copy`. A hidden value that is not known is None.
    """

    agenda: list[Step[Any]]  # The next step is the last.
    score: list[int]
    log: list[Fact] | None = None

    def copy(self) -> Self:
        """An independent state, with no listener. Subclasses copy their own mutable fields."""
        return replace(self, agenda=self.agenda[:], score=self.score[:], log=None)

    @property
    def seats(self) -> range:
        return range(len(self.score))

    @property
    def next_step(self) -> Step[Any] | None:
        """None once the game is over."""
        return self.agenda[-1] if self.agenda else None

    def then(self, *steps: Step[Any]) -> None:
        """Do these next, in reading order, before whatever was already planned."""
        self.agenda += steps[::-1]

    def emit(self, rule: str, event: Callable[P, Event], *args: P.args, **kw: P.kwargs) -> None:
        """Tell a listener what happened. Without one, the event is never built."""
        if self.log is not None:
            self.log.append(Fact(rule, event(*args, **kw)))

    def award(
        self,
        rule: str,
        seat: int,
        points: int | None,
        category: str,
        event: Callable[P, Event],
        *args: P.args,
        **kw: P.kwargs,
    ) -> None:
        """The only way to change a score. The event says why."""
        self.score[seat] += points or 0
        if self.log is not None:
            self.log.append(Fact(rule, event(*args, **kw), Award(seat, points, category)))

    def carry_over(self, seat: int, points: int, category: str = "carried") -> None:
        """Award the points that a set-up position starts with."""
        if points:
            self.award("T2", seat, points, category, CarriedOver, seat, points)
