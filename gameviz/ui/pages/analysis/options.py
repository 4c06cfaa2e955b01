"""The Options tab: the moves of a decision, ranked by playouts."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_uppercase
from time import monotonic
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.whatif.ranking import FINALISTS, Race, RankedMove, Ranking
from gameviz.draw.marks import Marks
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.seats import CHANCE
from gameviz.live.runner import Job
from gameviz.record.node import Node
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.hint import Hint
from gameviz.ui.pages.analysis.ranking_view import ranking_html
from gameviz.ui.pages.viewer.panel import Panel

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

PLAYOUTS = 200
# While the user is stepping, nothing is started.
DWELL_SECONDS = 0.3


class Options(Panel):
    name, label = "options", "Options"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        self._hint = Hint(viewer)
        viewer.parts.append(self._hint)
        self._at: object = None
        self._due: float | None = None
        self._race: Race | None = None
        self._job: Job[Ranking] | None = None
        self._refusal = ""
        self._playouts = PLAYOUTS
        # Where the user wants the next decision ranked, not the what-if just made.
        self._onward: Node | None = None

    def _what_if(self) -> Node | None:
        """The move just made, if it differs from the line that it branches from."""
        node = self.sight.node
        while node.parent is not None and (node.seat == CHANCE or node.by == "forced"):
            node = node.parent
        branches = node.parent is not None and node.parent.children[:1] != [node]
        return node if branches and self._onward is not self.sight.node else None

    def _decision(self) -> Node:
        what_if = self._what_if()
        return what_if.parent if what_if and what_if.parent else self.sight.node

    def _sync(self) -> None:
        """Drop a ranking that is no longer of the decision being looked at."""
        sight, tried, race = self.sight, self._tried(), self._race
        at = (self._decision(), sight.seat if sight.filtered else None) if self.is_open else None
        dropped = race is not None and tried in race.outcomes and tried not in race.field
        if at != self._at or dropped:
            self.close()
            self._at, self._race, self._job, self._refusal = at, None, None, ""
            wanted = at is not None and isinstance(at[0].actor, int)
            self._due = monotonic() + DWELL_SECONDS if wanted else None
        elif race is not None and tried is not None and tried not in race.kept:
            race.kept.append(tried)

    def wake_after(self) -> float | None:
        self._sync()
        if self._due is not None:
            return max(0, self._due - monotonic())
        return self._job.wake_after() if self._job else None

    def tick(self) -> None:
        self._sync()
        if self._due is None or monotonic() < self._due:
            return
        sight = self.sight
        self._due, self._playouts = None, PLAYOUTS
        try:
            knower = sight.seat if sight.filtered else None
            self._race = Race(self._decision(), keep=[self._tried()], seat=knower)
        except GamevizError as error:
            self._refusal = str(error)
        else:
            work = self.viewer.tab.work
            self._job = work.follow(self._race.run(self._playouts, work))

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _shown(self) -> dict[str, RankedMove]:
        """The best few by letter, with the move that was played and the one being tried."""
        if self._race is None or self._job is None or (ranking := self._job.result) is None:
            return {}
        kept = [self._played(), self._tried()]
        shown = [o for n, o in enumerate(ranking.options) if n < FINALISTS or o.move in kept]
        return dict(zip(ascii_uppercase, shown, strict=False))

    def _played(self) -> Move | None:
        """A seat has no hindsight of the others' moves."""
        decision, sight = self._decision(), self.sight
        known = not sight.filtered or sight.seat == decision.actor
        return decision.children[0].move if decision.children and known else None

    def _tried(self) -> Move | None:
        what_if = self._what_if()
        return what_if.move if what_if else None

    def body(self) -> Markup:
        self._sync()
        sight, job, decision = self.sight, self._job, self._decision()
        ranking = job.result if job else None
        return render(
            "pages/analysis/options.html",
            decision=decision,
            names=sight.names,
            refusal=self._refusal or (job.error if job else ""),
            job=job,
            ranking=ranking
            and ranking_html(ranking, self._shown(), self._played(), self._tried(), sight.aids),
            onward=decision is not sight.node and isinstance(sight.node.actor, int),
        )

    def tools(self) -> Markup:
        return self._hint.html()

    def adjust(self, marks: Marks) -> Marks:
        self._sync()
        marks, letters = self._hint.adjust(marks), dict[str, str]()
        if self._race is None or self.viewer.entry.selected:
            return marks
        for letter, option in self._shown().items():
            for spot in self.sight.game.picture.clicks(self._race.playouts.view, option.move)[-1:]:
                letters[spot] = f"{letters.get(spot, '')} {letter}".strip()
        if not letters:
            return marks
        # The board's own tags, such as coordinates, would be mistaken for the letters.
        tags = dict.fromkeys([*marks.legal, *marks.changed], "") | dict(marks.tags)
        tags |= {spot: f"{text} {tags.get(spot, '')}".strip() for spot, text in letters.items()}
        rest = [spot for spot in letters if spot not in (*marks.ghost, *marks.changed)]
        return replace(marks, legal=rest if self._tried() else [*marks.legal, *rest], tags=tags)

    def do_try(self, request: Request) -> None:
        """Open an option as a what-if. The move that was played leads back to the decision."""
        self._sync()
        if self._race is not None:
            decision = self.sight.node = self._race.node
            move = decision.read(request.arg)
            if move != self._played() and self.viewer.entry.allowed():
                self.viewer.make_move(move)

    def do_more(self, request: Request) -> None:
        self._sync()
        if self._race and self._job and not self._job.running:
            self._playouts += PLAYOUTS if self._job.finished else 0
            self._race = self._race.copy()
            work = self.viewer.tab.work
            self._job = work.follow(self._race.run(self._playouts, work), self._job.result)

    def do_cancel(self, request: Request) -> None:
        self.close()

    def do_onward(self, request: Request) -> None:
        self._onward = self.sight.node
