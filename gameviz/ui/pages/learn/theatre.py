"""What the pages with a board share: the board on the left, and a sheet of words beside it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.errors import IllegalMove
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import Viewpoint
from gameviz.live.seat_view import SeatView
from gameviz.record.node import Node
from gameviz.teach.lesson.texts import paragraphs, plain_text
from gameviz.teach.reel import Shot
from gameviz.ui.markup import NOTHING, marked, render, rich
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.pages.learn.projector import Projector
from gameviz.ui.panes.board import Board, described
from gameviz.ui.panes.details import legend
from gameviz.ui.panes.entry import Entry
from gameviz.ui.tab import Tab

KEYS = {
    "[": Key("reel.by", "-1", "The picture before", adds=True),
    "]": Key("reel.by", "1", "The next picture", adds=True),
    "End": Key("reel.end", "", "Skip to the last picture"),
    "m": Key("list_moves", "", "List the legal moves; ↑ and ↓ go through them"),
    "d": Key("describe", "", "Describe the board in words"),
    "l": Key("legend", "", "Show the legend"),
}


class TheatreEntry(Entry):
    """The page may take a click on the board for itself."""

    page: Theatre

    def do_spot(self, request: Request) -> None:
        if not self.page.picks(request.arg):
            super().do_spot(request)


class Theatre(Page):
    """A page gives its `sheet`, and says when moves are taken and what to do with them."""

    section = "learn"

    def __init__(self, tab: Tab, first: Shot, seat: Viewpoint) -> None:
        super().__init__(tab)
        self.projector = Projector(first, seat)
        self.window = self.projector.window
        self.entry = TheatreEntry(self.window, lambda move, _: self.moved(str(move)), tab.device)
        self.entry.page = self
        self.entry.on_refusal = self.refused
        self.entry.allowed = lambda: self.projector.at_end and self.takes_moves()
        self.board = Board(self.window, self.entry)
        self.board.adjust, self.board.mentioned = self.adjust, self.of_interest
        self.parts = [self.projector, self.entry, self.board]
        self._whole_board = False

    @property
    def view(self) -> SeatView:
        return self.window.view

    @property
    def node(self) -> Node:
        """The node of the picture that is shown."""
        return self.projector.shot.node

    def sheet(self) -> Markup:
        raise NotImplementedError

    def caption(self) -> str:
        """For the top bar."""
        raise NotImplementedError

    def learner(self) -> int | None:
        return None

    def highlights(self) -> Mapping[str, str]:
        return {}

    def of_interest(self) -> list[str]:
        """The spots that the words are about, which a phone has to show."""
        return list(self.highlights())

    def takes_moves(self) -> bool:
        return False

    def moved(self, text: str) -> None:
        """A legal move was entered."""

    def refused(self, error: IllegalMove) -> None:
        """An illegal one was. The entry shows the reason by itself."""

    def picks(self, spot: str) -> bool:
        """Whether a click on a spot has been dealt with here."""
        return False

    def in_side_line(self) -> bool:
        return False

    def adjust(self, marks: Marks) -> Marks:
        """Highlights keep their tags, and the legal spots lose theirs, which would drown them."""
        spots, replay = self.highlights(), self.node.replay
        tags = {spot: "" for spot in marks.legal if spots and spot not in spots}
        worded = self.tab.device.worded
        tags |= {spot: plain_text(worded(label), replay) for spot, label in spots.items() if label}
        return replace(marks, selected=(*marks.selected, *spots), tags=tags)

    def line(self, text: str) -> Markup:
        """A lesson's text as one paragraph's content."""
        return Markup(" ").join(self._paragraphs(text))

    def prose(self, text: str) -> Markup:
        return NOTHING.join(map(Markup("<p>{}</p>").format, self._paragraphs(text)))

    def _paragraphs(self, text: str) -> list[Markup]:
        parts = paragraphs(self.tab.device.worded(text), self.node.replay)
        return [rich(marked(part), self.view.names) for part in parts]

    def regions(self) -> dict[str, Markup]:
        top, bottom = self.board.stretch if self.tab.device.column else (0, 0)
        main = render(
            "pages/learn/theatre.html",
            drawing=self.board.drawing,
            stretch=bottom - top,
            whole=self._whole_board,
        )
        return {
            "main": main,
            "header": render("pages/learn/header.html", page=self, served=self.tab.served),
            "seats": render("panes/seats.html", view=self.view, learner=self.learner()),
            "sheet": self.sheet(),
        }

    def attributes(self) -> Mapping[str, object]:
        return {
            "step": self.node.number,
            "line": "branch" if self.in_side_line() else "main",
            "reel": "ended" if self.projector.at_end else "running",
        }

    def keys(self) -> Mapping[str, Key]:
        return KEYS

    def rules(self) -> Mapping[str, Rule]:
        return self.node.replay.rules

    def do_whole_board(self, request: Request) -> None:
        self._whole_board = not self._whole_board

    def do_list_moves(self, request: Request) -> None:
        self.entry.do_close(request)
        self.entry.do_list(Request("all"))
        self.tab.focus(".lesson-moves .options button, .lesson-moves input, .answers button")

    def do_legend(self, request: Request) -> None:
        self.tab.dialog = legend(self.view)

    def do_describe(self, request: Request) -> None:
        self.tab.dialog = described(self.view)

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.entry.do_close(request)
