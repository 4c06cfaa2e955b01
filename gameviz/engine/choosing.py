"""Choosing with a random generator, for samplers and bots."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(items: Sequence[T], rng: Random) -> T:
    """Any one of them. In a playout's hot loop this is quicker than `rng.choice`."""
    return items[int(rng.random() * len(items))]


def best(options: Iterable[T], worth: Callable[[T], float], rng: Random, whim: float) -> T:
    """The one worth most. Each gets a random nudge of up to `whim`, which breaks near-ties."""
    return max(options, key=lambda option: worth(option) + whim * rng.random())
