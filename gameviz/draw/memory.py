"""Remembers drawings that depend on something that cannot be hashed, such as a game's config."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

T = TypeVar("T")
R = TypeVar("R")
P = ParamSpec("P")


class Same(Generic[T]):
    """A key that equals only keys for the very same object, which must never change."""

    __slots__ = ("thing",)

    def __init__(self, thing: T) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.thing is self.thing


def per_config(draw: Callable[Concatenate[T, P], R]) -> Callable[Concatenate[T, P], R]:
    """Like `lru_cache`, but the first argument counts by its identity."""

    @lru_cache(maxsize=1024)
    def remembered(config: Same[T], *args: Any, **named: Any) -> R:
        return draw(config.thing, *args, **named)

    @wraps(draw)
    def drawn(config: T, /, *args: P.args, **named: P.kwargs) -> R:
        return remembered(Same(config), *args, **named)  # type: ignore[arg-type]

    return drawn
