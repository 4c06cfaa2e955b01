"""Notes, and naming, promoting and deleting branches."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Part, Request
from gameviz.ui.pages.viewer.sight import Sight, unfolded

KEYS = {
    "b": Key("branch.next", "", "The next alternative to this move"),
    "g": Key("branch.leave", "", "Back to the recorded game"),
    "u": Key("branch.undo", "", "Undo the last deletion, promotion or edit"),
}


class Branches(Part):
    """The regions `banner` and `note`."""

    name = "branch"

    def __init__(self, sight: Sight, offer_undo: Callable[[str], None]) -> None:
        self.sight = sight
        self._offer_undo = offer_undo
        self._typing: tuple[Node, str] | None = None
        # Notes that a seat has written in this sitting, and so may read.
        self._own: dict[tuple[Node, object], str] = {}

    def regions(self) -> dict[str, Markup]:
        sight, fork = self.sight, self.sight.fork()
        node = sight.told_nodes()[0]
        banner = NOTHING
        if fork is not None:
            name = "" if sight.filtered else fork.name
            banner = render(
                "pages/viewer/banner.html", fork=fork, name=name, handle=sight.handle(fork)
            )
        note = render(
            "pages/viewer/note.html",
            note=self._own.get((node, sight.seat), "") if sight.filtered else node.note,
            number=node.number,
            address=node.address,
            handle=sight.handle(node),
            undoable=sight.replay.undoable,
        )
        return {"banner": banner, "note": note}

    def _write(self, node: Node, what: str, text: str) -> None:
        """A run of typing is one step to undo."""
        if self._typing == (node, what) and self.sight.replay.undoable == f"the {what}":
            setattr(node, what, text)
        else:
            self.sight.replay.annotate(node, **{what: text})
        self._typing = node, what

    def do_note(self, request: Request) -> None:
        """The note names its move by address, which outlives a lost connection."""
        sight, text = self.sight, request.fields.get("note", "")
        node = sight.replay.at(request.arg)
        if sight.filtered:
            # A note that this seat was not shown is added to, not replaced.
            unseen = node.note.removesuffix(self._own.get((node, sight.seat), "")).rstrip("\n")
            self._own[node, sight.seat] = text
            text = "\n".join(filter(None, [unseen, text]))
        self._write(node, "note", text)

    def do_name(self, request: Request) -> None:
        self._write(self.sight.node_of(request.number()), "name", request.fields.get("name", ""))

    def do_promote(self, request: Request) -> None:
        if not self.sight.node.on_main_line:
            self.sight.replay.promote(self.sight.node)
            self._offer_undo("This line is now the game. The old one is kept as a branch.")

    def do_delete(self, request: Request) -> None:
        sight, fork = self.sight, self.sight.fork()
        if fork is not None and fork.parent is not None:
            sight.node = fork.parent
            sight.replay.delete(fork)
            self._offer_undo("The branch is deleted.")

    def do_undo(self, request: Request) -> None:
        self._typing = None
        self._own.clear()
        self.sight.replay.undo()

    def do_leave(self, request: Request) -> None:
        if forks := self.sight.node.forks():
            self.sight.node = forks[0].parent or self.sight.replay.root

    def do_next(self, request: Request) -> None:
        sight, node = self.sight, self.sight.told_nodes()[0]
        if node.parent is not None and (not sight.filtered or node.seat == sight.seat):
            siblings = node.parent.children
            sight.node = unfolded(siblings[(siblings.index(node) + 1) % len(siblings)])
