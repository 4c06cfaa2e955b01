"""Practice questions about a game's own rules, each made from an event of a bot game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gameviz.engine.events import Event
from gameviz.engine.state import State
from gameviz.engine.words import numeral

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A question whose answer is a whole number. Its texts are marked up like narration.

    Take the `answer` from the event, and write the `working` from the state before it, so that
    each checks the other. The working's last number in bold is the one that it arrives at.
    """

    # The player whom it is about.
    seat: int
    # What is about to happen, with every needed fact that the board does not show.
    given: str
    ask: str
    answer: int
    working: tuple[str, ...]


@dataclass(frozen=True)
class Topic:
    """A kind of question. `pose` gives None for an event that makes no fair or useful one."""

    id: str
    title: str
    rule: str
    event: type[Event]
    pose: Callable[[Any, Any], Problem | None]


Pose = Callable[[E, S], Problem | None]


class Quiz(Generic[S]):
    """A game's topics: `@quiz(Cascaded, "Q8.4", "The cascade")` over a function that poses one.

    The function gets the event and the state that the learner is shown: the one before the
    event's scene, or else before its move. Its name is the topic's id in progress files.
    """

    def __init__(self) -> None:
        self.topics: dict[str, Topic] = {}

    def __call__(self, event: type[E], rule: str, title: str) -> Callable[[Pose[E, S]], Pose[E, S]]:
        def enter(pose: Pose[E, S]) -> Pose[E, S]:
            self.topics[pose.__name__] = Topic(pose.__name__, title, rule, event, pose)
            return pose

        return enter


def worked_sum(numbers: Iterable[int]) -> str:
    """A sum with its result in bold: `4 + 3 − 1 = **6**`. A single number stands alone."""
    first, *others = [*numbers] or [0]
    total = f"**{numeral(first + sum(others))}**"
    terms = "".join(f" {'−' if number < 0 else '+'} {abs(number)}" for number in others)
    return f"{numeral(first)}{terms} = {total}" if others else total
