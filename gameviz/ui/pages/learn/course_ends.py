"""The two ends of a course: its opening screen, and the checklist for the cardboard game."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine.rulebook import Checks
from gameviz.teach import lessons
from gameviz.ui.page import Request
from gameviz.ui.pages.learn.finding import name_in_course
from gameviz.ui.pages.rules.page import BookPage
from gameviz.ui.tab import Tab


class OpenerPage(BookPage):
    """It says what the game is about, how it is won and what a turn is, beside the board."""

    section, address, folder = "learn", "opener", "learn"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"{self.game.title} in a minute · gameviz"
        course, drawing = lessons(self.game), self.opening_board()
        self._main = self.render(
            "opener",
            drawing=drawing,
            board=Markup(drawing.backdrop + drawing.pieces),
            first=name_in_course(course[0]) if course else None,
        )

    def regions(self) -> dict[str, Markup]:
        return {"main": self._main}


class ChecklistPage(BookPage):
    """The ticks are kept in the address, so a reload keeps them and a new visit starts afresh."""

    section, address, folder = "learn", "checklist", "learn"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"Setting up {self.game.title} · gameviz"
        book = self.game.rulebook
        self.checklist = book.checklist or (Checks("Setup", book.setup),)
        self.items = [str(n + 1) for n in range(sum(len(part.items) for part in self.checklist))]
        self.ticked = set(query.get("ticked", "").split("-"))

    def query(self) -> Mapping[str, object]:
        return {**super().query(), "ticked": "-".join(self._ticks()) or None}

    def regions(self) -> dict[str, Markup]:
        ticked, total = self._ticks(), len(self.items)
        return {"main": self.render("checklist", parts=self.checklist, ticked=ticked, total=total)}

    def _ticks(self) -> list[str]:
        return [item for item in self.items if item in self.ticked]

    def do_tick(self, request: Request) -> None:
        self.ticked.add(request.arg)

    def do_untick(self, request: Request) -> None:
        self.ticked.discard(request.arg)
