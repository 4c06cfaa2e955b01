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
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import Choice, SeatAnalysis
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.hint import Hint
from gameviz.ui.pages.analysis.ranking_view import ranking_html
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.panes.entry import Offer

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
        self._at: SeenMove | None = None
        self._preview: tuple[SeenMove, Move] | None = None
        self._due: float | None = None
        self._race: Race | None = None
        self._job: Job[Ranking] | None = None
        self._refusal = ""
        self._playouts = PLAYOUTS
        # Where the user wants the next decision ranked, not the what-if just made.
        self._onward: SeenMove | None = None

    def _choice(self) -> Choice:
        return SeatAnalysis(self.view).choice(onward=self._onward == self.view.here)

    def update(self) -> None:
        """Drop a ranking that is no longer of the decision being looked at."""
        race, choice = self._race, self._choice() if self.is_open else None
        at, tried = (choice.before, choice.tried) if choice else (None, None)
        dropped = race is not None and tried in race.outcomes and tried not in race.field
        if at != self._at or dropped:
            self.close()
            self._at, self._race, self._job, self._refusal = at, None, None, ""
            wanted = at is not None and isinstance(at.actor, int)
            self._due = monotonic() + DWELL_SECONDS if wanted else None
        elif race is not None and tried is not None and tried not in race.kept:
            race.kept.append(tried)

    def wake_after(self) -> float | None:
        if self._due is not None:
            return max(0, self._due - monotonic())
        return self._job.wake_after() if self._job else None

    def tick(self) -> None:
        self.update()
        if self._due is None or monotonic() < self._due:
            return
        self._due, self._playouts = None, PLAYOUTS
        try:
            self._race = SeatAnalysis(self.view).race(self._choice())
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
        kept = self._choice()[1:]
        shown = [o for n, o in enumerate(ranking.options) if n < FINALISTS or o.move in kept]
        return dict(zip(ascii_uppercase, shown, strict=False))

    def body(self) -> Markup:
        view, job, (decision, played, tried) = self.view, self._job, self._choice()
        ranking = job.result if job else None
        return render(
            "pages/analysis/options.html",
            decision=decision,
            names=view.names,
            refusal=self._refusal or (job.error if job else ""),
            job=job,
            ranking=ranking and ranking_html(ranking, self._shown(), played, tried, view.aids),
            onward=decision != view.here and isinstance(view.here.actor, int),
            live=self._previews(),
            previewed=self._previewed(),
        )

    def _previews(self) -> bool:
        """The game's own next move is never made by trying it."""
        return self.window.under_way and self.window.at_end

    def _previewed(self) -> Offer | None:
        held, entry = self._preview, self.viewer.entry
        shown = held and held[0] == self.view.here and held[1] in entry.moves and self.is_open
        return entry.offers([held[1]])[0] if held and shown else None

    def tools(self) -> Markup:
        return self._hint.html()

    def adjust(self, marks: Marks) -> Marks:
        marks, letters = self._hint.adjust(marks), dict[str, str]()
        if self._race is None or self.viewer.entry.selected:
            return marks
        if offer := self._previewed():
            marks = replace(marks, selected=self.viewer.entry.moves[offer.move])
        for letter, option in self._shown().items():
            for spot in self.view.game.picture.clicks(self._race.playouts.view, option.move)[-1:]:
                letters[spot] = f"{letters.get(spot, '')} {letter}".strip()
        if not letters:
            return marks
        # The board's own tags, such as coordinates, would be mistaken for the letters.
        tags = dict.fromkeys([*marks.legal, *marks.changed], "") | dict(marks.tags)
        tags |= {spot: f"{text} {tags.get(spot, '')}".strip() for spot, text in letters.items()}
        rest = [spot for spot in letters if spot not in (*marks.ghost, *marks.changed)]
        return replace(
            marks, legal=rest if self._choice().tried else [*marks.legal, *rest], tags=tags
        )

    def do_try(self, request: Request) -> None:
        """Open an option as a what-if. The move that was played leads back to the decision."""
        if self._race is None or not self.window.is_fresh(request):
            return
        choice, previews = self._choice(), self._previews()
        self.window.go_to(choice.before.number, unfold=False)
        move = self.view.read(request.arg)
        if previews:
            self._preview = self.view.here, move
        elif move != choice.played and self.window.may_move:
            self.window.play(move, request)

    def do_more(self, request: Request) -> None:
        if self._race and self._job and not self._job.running:
            self._playouts += PLAYOUTS if self._job.finished else 0
            self._race = self._race.copy()
            work = self.viewer.tab.work
            self._job = work.follow(self._race.run(self._playouts, work), self._job.result)

    def do_cancel(self, request: Request) -> None:
        self.close()

    def do_onward(self, request: Request) -> None:
        self._onward = self.view.here
