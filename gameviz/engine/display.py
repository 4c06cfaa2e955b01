"""How an object below the UI shows itself in a notebook without importing the UI."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar


class Live:
    """A lesson, a step or a practice question, which a notebook shows as its player."""

    # Makes the player of such an object. The top package supplies it, and loads it on first use.
    make_player: ClassVar[Callable[[Any], Any]]

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return Live.make_player(self)._repr_mimebundle_(include, exclude)
