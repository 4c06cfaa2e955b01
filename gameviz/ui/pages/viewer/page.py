"""The viewer's page: it puts the parts together round one sight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import CHANCE
from gameviz.engine.steps import Chance, Reveal
from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.pages.viewer import branches, stepping
from gameviz.ui.pages.viewer.board import Board, tip_text
from gameviz.ui.pages.viewer.downloads import FORMATS, Downloads
from gameviz.ui.pages.viewer.entry import Entry
from gameviz.ui.pages.viewer.keeping import Keeper
from gameviz.ui.pages.viewer.moves import Moves
from gameviz.ui.pages.viewer.narration import Narration
from gameviz.ui.pages.viewer.panel import Panel, panel_classes
from gameviz.ui.pages.viewer.play import Play
from gameviz.ui.pages.viewer.scores import Scores
from gameviz.ui.pages.viewer.sight import Sight
from gameviz.ui.pages.viewer.timeline import Timeline
from gameviz.ui.tab import Tab

KEYS = {
    **stepping.KEYS,
    "m": Key("list_moves", "", "List the legal moves; ↑ and ↓ go through them"),
    "n": Key("write_note", "", "Write a note on this move"),
    "d": Key("describe", "", "Describe the board in words"),
    **branches.KEYS,
}


class ViewerPage(Page):
    """Without a `keeper` nothing is saved. `side` is the name of the open side tab."""

    def __init__(
        self,
        tab: Tab,
        sight: Sight,
        keeper: Keeper | None = None,
        playing: bool = False,
        side: str = "",
    ) -> None:
        super().__init__(tab)
        self.sight, self.keeper, self.side = sight, keeper, side
        self.title = f"{sight.game.title} · gameviz"
        self.section = "play" if playing else "review"
        self.play = Play(sight) if playing else None
        self.entry = Entry(sight, self.make_move)
        self.entry.allowed = lambda: not (self.play and self.play.bot_to_move())
        self.board = Board(sight, self.entry)
        self.board.adjust = self._adjust
        self.scores = Scores(sight)
        self.parts = [
            self.entry,
            self.board,
            Narration(sight),
            stepping.Stepping(sight),
            Timeline(sight),
            self.scores,
            Moves(sight),
            branches.Branches(sight, lambda text: tab.notify(text, undo="branch.undo")),
            Downloads(tab, sight),
            *([self.play] if self.play else []),
        ]
        self.panels: list[Panel] = [kind(self) for kind in panel_classes()]
        self.parts += self.panels
        self._layout: tuple[object, dict[str, Markup]] = (None, {})
        # After the sight's own watcher, which keeps its values in step.
        self._watcher = sight.param.watch(
            lambda *_: tab.refresh(), ["replay", "node", "seat", "aids"], precedence=1
        )

    def close(self) -> None:
        self.sight.param.unwatch(self._watcher)

    def make_move(self, move: Move) -> None:
        """A move that differs from the recorded one starts a branch."""
        if not any(panel.takes(move) for panel in self.panels):
            node = self.sight.node
            continues_game = node is node.replay.end
            self.sight.node = node.play(move, None if continues_game else "user")

    def _adjust(self, marks: Marks) -> Marks:
        sight, fork = self.sight, self.sight.fork()
        if fork and fork.parent and fork is sight.told_nodes()[0] and not sight.filtered:
            recorded = fork.parent.children[0].move
            if recorded is not None and recorded.verb != "correct":
                ghost = sight.game.picture.clicks(fork.parent.state, recorded)[-1:]
                marks = replace(marks, ghost=ghost, tags=dict.fromkeys(ghost, "played"))
        for panel in self.panels:
            marks = panel.adjust(marks)
        return marks

    def regions(self) -> dict[str, Markup]:
        sight = self.sight
        sight.mend()
        if self.play:
            self.play.sync()
        if self.keeper:
            self.keeper.save()
        self.entry.sync()
        offered = [panel for panel in self.panels if panel.offered()]
        open_panel = next((panel for panel in offered if panel.is_open), None)
        tools = render(
            "pages/viewer/tools.html",
            roll=self._last_roll() is not None and sight.replay.luck == "auto",
            chance=sight.node.actor == CHANCE and self._may_draw(sight.node),
            tools=[panel.tools() for panel in offered],
        )
        return self._frames(offered, open_panel) | {
            "status": NOTHING + sight.game.words.status(sight.view()),
            "tools": tools,
            "panel": open_panel.body() if open_panel else NOTHING,
        }

    def _frames(self, offered: list[Panel], open_panel: Panel | None) -> dict[str, Markup]:
        """The regions that stepping leaves as they are."""
        sight = self.sight
        locked = bool(self.play and self.play.guards_secrets)
        width = self.board.drawing().width
        key: Any = sight.replay, sight.seat, locked, offered, open_panel, width
        if self._layout[0] != key:
            main = render("pages/viewer/viewer.html", panels=offered, open=open_panel, width=width)
            header = render("pages/viewer/header.html", sight=sight, locked=locked, formats=FORMATS)
            self._layout = key, {"main": main, "header": header}
        return self._layout[1]

    def query(self) -> Mapping[str, object] | None:
        sight = self.sight
        if self.keeper is None:
            return None
        return {
            "replay": self.keeper.source,
            "move": sight.node.address,
            "seat": sight.seat,
            "play": 1 if self.play else None,
            "strict": None if sight.aids else 1,
            "side": self.side or None,
        }

    def attributes(self) -> Mapping[str, object]:
        sight = self.sight
        return {
            "step": sight.node.number,
            "current": sight.handle(sight.told_nodes()[0]),
            "line": "main" if sight.node.on_main_line else "branch",
        }

    def keys(self) -> Mapping[str, Key]:
        return KEYS

    def rules(self) -> Mapping[str, Rule]:
        return self.sight.replay.rules

    def _may_draw(self, node: Node) -> bool:
        return isinstance(node.step, Chance) and not isinstance(node.step, Reveal)

    def _last_roll(self) -> Node | None:
        """The node before the dice that were just rolled."""
        last = self.sight.told_nodes()[0]
        return (
            last.parent if last.seat == CHANCE and last.move and last.move.verb == "roll" else None
        )

    def do_roll(self, request: Request) -> None:
        """Fresh luck for the chance at hand, or in place of the last roll."""
        node = self.sight.node if request.arg == "here" else self._last_roll()
        if node and node.step and self._may_draw(node):
            self.sight.node = node
            self.make_move(node.step.sample(node.state, node.replay.rng))

    def do_set_dice(self, request: Request) -> None:
        self.sight.node = self._last_roll() or self.sight.node

    def do_seat(self, request: Request) -> None:
        if not (self.play and self.play.guards_secrets):
            self.sight.view_as(request.arg)

    def do_side(self, request: Request) -> None:
        self.side = request.arg

    def do_another(self, request: Request) -> None:
        """Go to the decision behind the last move, or stay at the one that is next."""
        mover = self.sight.told_nodes()[0]
        if mover.parent is not None and isinstance(mover.seat, int):
            self.sight.node = mover.parent
        self.do_list_moves(request)

    def do_list_moves(self, request: Request) -> None:
        self.entry.do_close(request)
        self.entry.do_list(Request("all"))
        self.tab.focus(".decision .options button, .decision .picker input")

    def do_write_note(self, request: Request) -> None:
        self.side = ""
        self.tab.focus("textarea[name=note]")

    def do_describe(self, request: Request) -> None:
        sight = self.sight
        spots = self.board.drawing().spots.values()
        tips = dict.fromkeys(tip_text(sight.game, spot, tuple(sight.names)) for spot in spots)
        self.tab.dialog = render(
            "pages/viewer/described.html", tips=[t.split("\n") for t in tips if t]
        )

    def do_about(self, request: Request) -> None:
        self.tab.dialog = render("pages/viewer/about.html", sight=self.sight)

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.entry.do_close(request)
        self.scores.do_close(request)
