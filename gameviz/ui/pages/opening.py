"""The page that stands in while a lesson or a large game is read in the background."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.live.match import Match
from gameviz.live.workspace import Document
from gameviz.ui.markup import render
from gameviz.ui.page import Page
from gameviz.ui.tab import Tab

T = TypeVar("T")


class Kind(NamedTuple):
    """What is being opened, the section that it belongs to, and the page that lists its like."""

    name: str
    section: str
    list_page: str


LESSON, GAME = Kind("lesson", "learn", "learn"), Kind("game", "review", "games")


class OpeningPage(Page, Generic[T]):
    """It gives way to the page that `make` gives for the result of `read`, or says why not."""

    def __init__(
        self,
        tab: Tab,
        query: Mapping[str, str],
        kind: Kind,
        read: Callable[[], T],
        make: Callable[[T], Page],
    ) -> None:
        super().__init__(tab)
        self.section, self._kind = kind.section, kind
        self._query, self._make, self._fault = query, make, ""
        start = partial(tab.work.submit_here, partial(_attempt, read))
        tab.wait_for(f"open {kind.name}", start, self._open, "")

    def _open(self, result: T | GamevizError) -> None:
        try:
            if isinstance(result, GamevizError):
                raise result
            dialog = self.tab.dialog
            self.tab.show(self._make(result))
            self.tab.dialog = dialog
        except GamevizError as error:
            self._fault = str(error)

    def regions(self) -> dict[str, Markup]:
        return {"main": render("pages/opening.html", kind=self._kind, fault=self._fault)}

    def query(self) -> Mapping[str, object]:
        return self._query


def page_on_game(
    make: Callable[[Tab, Match, Mapping[str, str]], Page], tab: Tab, query: Mapping[str, str]
) -> Page:
    """The page for the game that the address names, or one that waits while it is read."""
    matches, workspace, source = tab.site.matches, tab.visitor.workspace, query.get("replay", "")
    if not matches.slow_to_open(workspace, source):
        return make(tab, matches.open(workspace, source), query)

    def once_read(document: Document) -> Page:
        match = matches.adopt(document, source)
        match.catch_up()
        return make(tab, match, query)

    return OpeningPage(tab, query, GAME, partial(matches.read, workspace, source), once_read)


def _attempt(read: Callable[[], T]) -> T | GamevizError:
    try:
        return read()
    except GamevizError as error:
        return error
