"""The Watch page: a large board without targets, captions, an inspector and the legend."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from gameviz.draw import layouts
from gameviz.engine.rulebook import Rule, mark_up
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, marked, render
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.panes import captions
from gameviz.ui.panes.board import Board, described
from gameviz.ui.panes.details import inspector, legend, symbols_of
from gameviz.ui.panes.entry import Entry
from gameviz.ui.tab import Tab

KEYS = {
    **captions.KEYS,
    "d": Key("describe", "", "Describe the board in words"),
    "l": Key("legend", "", "Show the legend"),
}


class _Pointer(Entry):
    """It offers no move. A click chooses what is read, and may bring a hand forward."""

    def _open(self) -> bool:
        return False

    def do_spot(self, request: Request) -> None:
        self.reading = "" if request.arg == self.reading else request.arg
        if (spot := self.view.drawing.spots.get(request.arg)) and spot.focus is not None:
            self.window.look(focus=spot.focus if self.reading else None)


class WatchPage(Page):
    """Shows whatever its window may know, and changes nothing in the game.

    `source` is the game's name in an address, if it has one. With `introduce`, the page first says
    what the game is about.
    """

    section = "review"

    def __init__(self, tab: Tab, window: Window, source: str = "", introduce: bool = False) -> None:
        super().__init__(tab)
        self.window, self.source, self.introducing = window, source, introduce
        self.title = f"Watching {window.view.game.title} · gameviz"
        self.entry = _Pointer(window, lambda move, request: None, tab.device)
        self.board = Board(window, self.entry, layouts.watch)
        self.captions = captions.Captions(window)
        self.parts = [self.entry, self.board, self.captions]
        window.on_change = tab.refresh

    def update(self) -> None:
        """Autoplay waits while something is being read."""
        self.entry.update()
        if self.entry.reading or self.entry.opened or self.tab.dialog:
            self.captions.pause()

    def close(self) -> None:
        self.window.close()

    def regions(self) -> dict[str, Markup]:
        view, drawing = self.window.view, self.board.drawing
        main = render(
            "pages/watch/watch.html",
            game=view.game,
            symbols=symbols_of(view.game),
            teaching=False,
        )
        return {
            "main": main,
            "status": NOTHING + view.game.words.status(view.state),
            "seats": render("panes/seats.html", view=view, learner=None),
            "inspector": inspector(view, drawing, self.entry.reading),
            "introduction": self._introduction() if self.introducing else NOTHING,
        }

    def _introduction(self) -> Markup:
        view = self.window.view
        return render(
            "pages/watch/introduction.html",
            view=view,
            book=view.game.rulebook,
            text=lambda text: marked(mark_up(text, view.setup.values)),
        )

    def query(self) -> Mapping[str, object] | None:
        if not self.source:
            return None
        window, view = self.window, self.window.view
        return {
            "page": "watch",
            "replay": self.source,
            "move": None
            if self.introducing or (window.under_way and window.at_end)
            else view.address,
            "scene": view.scene_number,
            "seat": None if window.guarded else view.seat,
            "play": 1 if window.seating else None,
        }

    def attributes(self) -> Mapping[str, object]:
        return {"step": self.window.view.here.number, "watch": True}

    def keys(self) -> Mapping[str, Key]:
        return {} if self.introducing else KEYS

    def rules(self) -> Mapping[str, Rule]:
        return self.window.view.rules

    def do_begin(self, request: Request) -> None:
        if self.introducing:
            self.introducing = False
            self.captions.do_autoplay(request)

    def do_leave(self, request: Request) -> None:
        """To the viewer, at the same move."""
        self.tab.go(**{**(self.query() or {"replay": None}), "page": None, "scene": None})

    def do_legend(self, request: Request) -> None:
        self.tab.dialog = legend(self.window.view)

    def do_describe(self, request: Request) -> None:
        self.tab.dialog = described(self.window.view)

    def do_close(self, request: Request) -> None:
        self.introducing = False
        self.tab.do_close(request)
        self.entry.do_close(request)
