"""Notes, the way back from the past, and naming, promoting and deleting branches."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.live.commands import Delete, Promote, Try, Undo, Write, digest
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Request
from gameviz.ui.panes.pane import Pane
from gameviz.ui.tab import Tab

KEYS = {
    "b": Key("branch.next", "", "The next alternative to this move"),
    "g": Key("branch.leave", "", "Back to the game"),
    "u": Key("branch.undo", "", "Undo the last deletion, promotion or edit"),
}


class Branches(Pane):
    """The regions `banner` and `note`."""

    name = "branch"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(window)
        self._tab = tab
        # The move and the note that the field holds, as far as this tab has put them there.
        self._field = "", ""
        self._written = "", ""
        # Goes up when somebody else changes the note, so that even a focused field is filled anew.
        self._edition = 0

    def update(self) -> None:
        move = self.view.last
        field = move.id, move.note
        if field != self._field and field != self._written and field[0] == self._field[0]:
            self._edition += 1
        self._field = field

    def regions(self) -> dict[str, Markup]:
        window, view = self.window, self.view
        banner = NOTHING
        if window.sets_dice or (window.under_way and not window.at_end and view.fork is None):
            banner = render(
                "pages/viewer/past.html",
                view=view,
                sets_dice=window.sets_dice,
                tries=window.permits(Try),
            )
        elif view.fork is not None:
            banner = render("pages/viewer/banner.html", fork=view.fork, live=window.under_way)
        note = render(
            "pages/viewer/note.html",
            move=view.last,
            over=digest(view.last.note),
            edition=self._edition,
            undoable=window.undoable,
            token=window.undo_token,
        )
        return {"banner": banner, "note": note}

    def do_note(self, request: Request) -> None:
        """The field names its move and the text that it was filled with."""
        at, _, over = request.arg.partition("/")
        at, text = at or self.view.last.id, request.fields.get("note", "")
        # Keys that are pressed faster than frames come still name the text before them.
        own = self._written == self._field and self._written[0] == at
        self._written = at, text
        self.window.send(Write("note", text, "" if own else over), request, at)

    def do_name(self, request: Request) -> None:
        self.window.send(Write("name", request.fields.get("name", "")), request, request.arg)

    def do_promote(self, request: Request) -> None:
        if not self.window.is_fresh(request) or self.view.fork is None:
            return
        self.window.do(Promote(), request)
        if self.window.under_way:
            self.window.go_to_game()
        self._offer_undo("This line is now the game. The old one is kept as a branch.")

    def do_delete(self, request: Request) -> None:
        if self.window.is_fresh(request) and (fork := self.view.fork) is not None:
            self.window.do(Delete(), request, fork.id)
            self._offer_undo("The branch is deleted.")

    def do_undo(self, request: Request) -> None:
        self.window.do(Undo(request.number() if request.arg else None), request)

    def do_leave(self, request: Request) -> None:
        self.window.go_to_game()

    def do_next(self, request: Request) -> None:
        self.window.go_to_alternative()

    def _offer_undo(self, text: str) -> None:
        self._tab.notify(text, undo="branch.undo", arg=self.window.undo_token)
