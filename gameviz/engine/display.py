"""How an object below the UI shows itself in a notebook or in Panel, without importing the UI."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar


class Shown:
    """Something with a still picture, which shows alone in a cell or inside a Panel layout."""

    __slots__ = ()

    # The top package supplies these, and loads them on first use.
    make_still: ClassVar[Callable[[Any], str]]
    make_panel: ClassVar[Callable[[Any], Any]]

    def _repr_html_(self) -> str:
        return str(Shown.make_still(self))

    def __panel__(self) -> Any:
        return Shown.make_panel(self)


class Live(Shown):
    """A lesson, a step or a practice question, which a running notebook shows as its player."""

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return self.__panel__()._repr_mimebundle_(include, exclude)

    def _display_(self) -> Any:
        """What marimo shows."""
        return self.__panel__()
