"""The Options tab: the moves of a decision, ranked at once and then more sharply."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_uppercase
from time import monotonic
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.whatif.advice import Advice, AdvisedMove, Adviser
from gameviz.analysis.whatif.ranking import FINALISTS, Race, Ranking
from gameviz.draw.marks import Marks
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import Choice, SeatAnalysis
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.hint import Hint
from gameviz.ui.pages.analysis.ranking_view import ranking_html
from gameviz.ui.pages.analysis.reasons import reason_html
from gameviz.ui.pages.analysis.tutor import TutorPane
from gameviz.ui.pages.analysis.win_bar import WinBar
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.panes.entry import Offer

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

PLAYOUTS = 200
# While the user is stepping, no worker is started.
DWELL_SECONDS = 0.3


class Options(Panel):
    """It also brings the help beside the board: the chances to win, the hint and the tutor."""

    name, label = "options", "Options"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        self._bar, self._hint, self._tutor = WinBar(self), Hint(self), TutorPane(self)
        viewer.parts += [self._bar, self._hint, self._tutor]
        self._ranked: Choice | None = None
        self._preview: tuple[SeenMove, Move] | None = None
        self._due: float | None = None
        self._adviser: Adviser | None = None
        self._job: Job[Advice] | None = None
        self._refusal = ""
        # The statistics: whole playouts of the options shown, so many for each.
        self._whole: tuple[Race, Job[Ranking], int] | None = None
        # Where the user wants the next decision ranked, not the what-if just made.
        self._onward: SeenMove | None = None

    def _choice(self) -> Choice:
        return SeatAnalysis(self.view).choice(onward=self._onward == self.view.here)

    def _advice(self) -> Advice | None:
        advice = self._job.result if self._job else self._adviser and self._adviser.advice
        return advice if advice and advice.options else None

    def _holds(self, choice: Choice) -> bool:
        """Whether the ranking at hand is of this decision, and has the what-if among its best."""
        ranked, advice = self._ranked, self._advice()
        if ranked is None or ranked.before != choice.before:
            return False
        best = [option.move for option in advice.options[:FINALISTS]] if advice else []
        return choice.tried in (None, ranked.tried, *best)

    def update(self) -> None:
        choice = self._choice() if self.is_open else None
        if choice and self._holds(choice):
            return
        self.close()
        self._ranked, self._refusal = choice, ""
        self._adviser = self._job = self._whole = self._due = None
        if choice and isinstance(choice.before.actor, int):
            try:
                self._adviser = SeatAnalysis(self.view).adviser(choice.before, choice.tried)
                self._due = monotonic() + DWELL_SECONDS
            except GamevizError as error:
                self._refusal = str(error)

    def wake_after(self) -> float | None:
        if self._due is not None:
            return max(0, self._due - monotonic())
        jobs = self._job, self._whole and self._whole[1]
        return min(filter(None, [job.wake_after() for job in jobs if job]), default=None)

    def tick(self) -> None:
        self.update()
        if self._adviser and self._due is not None and monotonic() >= self._due:
            self._due, work = None, self.viewer.tab.work
            self._job = work.follow(self._adviser.run(work), self._adviser.advice)

    def close(self) -> None:
        self._due = None
        for job in self._job, self._whole and self._whole[1]:
            if job:
                job.cancel()

    def _shown(self) -> dict[str, AdvisedMove]:
        """The best few by letter, with the move that was played and the one being tried."""
        if (advice := self._advice()) is None:
            return {}
        kept = self._choice()[1:]
        shown = [o for n, o in enumerate(advice.options) if n < FINALISTS or o.move in kept]
        return dict(zip(ascii_uppercase, shown, strict=False))

    def body(self) -> Markup:
        view, job, (decision, played, tried) = self.view, self._job, self._choice()
        advice, previewed = self._advice(), self._previewed()
        state = advice and advice.node.view(advice.knower)
        return render(
            "pages/analysis/options.html",
            decision=decision,
            names=view.names,
            unit=view.game.score_unit,
            refusal=self._refusal or (job.error if job else ""),
            job=job,
            due=self._due is not None,
            advice=advice,
            shown=self._shown(),
            played=played,
            tried=tried,
            detail=lambda option: view.game.words.detail(state, option.move),
            reason=advice and self._reason(advice, previewed and previewed.move, tried, played),
            whole=self._whole and self._whole[1],
            statistics=self._statistics(played, tried),
            onward=decision != view.here and isinstance(view.here.actor, int),
            live=self._previews(),
            previewed=previewed,
            switches=self._switches(in_tab=True),
        )

    def _reason(self, advice: Advice, *moves: Move | None) -> Markup:
        """The best move against the first of these that is another, if any is."""
        others = (option for move in moves for option in advice.options[1:] if option.move == move)
        return reason_html(advice, next(others, None), self.view.aids)

    def _statistics(self, played: Move | None, tried: Move | None) -> Markup:
        if self._whole is None or (ranking := self._whole[1].result) is None:
            return NOTHING
        letters = {option.move: letter for letter, option in self._shown().items()}
        shown = {letters[o.move]: o for o in ranking.options if o.move in letters}
        return ranking_html(ranking, shown, played, tried, self.view.aids) if shown else NOTHING

    def _previews(self) -> bool:
        """The game's own next move is never made by trying it."""
        return self.window.under_way and self.window.at_end

    def _previewed(self) -> Offer | None:
        held, entry = self._preview, self.viewer.entry
        shown = held and held[0] == self.view.here and held[1] in entry.moves and self.is_open
        return entry.offers([held[1]])[0] if held and shown else None

    def _switches(self, in_tab: bool) -> Markup:
        return render(
            "pages/analysis/switches.html", bar=self._bar, tutor=self._tutor, in_tab=in_tab
        )

    def tools(self) -> Markup:
        switches = NOTHING if self.is_open else self._switches(in_tab=False)
        return self._tutor.html() + self._hint.html() + switches

    def adjust(self, marks: Marks) -> Marks:
        marks, letters = self._hint.adjust(marks), dict[str, str]()
        if (advice := self._advice()) is None or self.viewer.entry.selected:
            return marks
        if offer := self._previewed():
            marks = replace(marks, selected=self.viewer.entry.moves[offer.move])
        state = advice.node.view(advice.knower)
        for letter, option in self._shown().items():
            for spot in self.view.game.picture.clicks(state, option.move)[-1:]:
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
        if self._adviser is None or not self.window.is_fresh(request):
            return
        choice, previews = self._choice(), self._previews()
        self.window.go_to(choice.before.number, unfold=False)
        move = self.view.read(request.arg)
        if previews:
            self._preview = self.view.here, move
        elif move != choice.played and self.window.may_move:
            self.window.play(move, request)

    def do_more(self, request: Request) -> None:
        """Play whole games out for the options shown, or more of them."""
        if self._whole:
            race, job, playouts = self._whole
            if job.running:
                return
            race, so_far, playouts = race.copy(), job.result, playouts + PLAYOUTS * job.finished
        elif moves := [option.move for option in self._shown().values()]:
            race = SeatAnalysis(self.view).race(self._choice().before, moves)
            so_far, playouts = None, PLAYOUTS
        else:
            return
        work = self.viewer.tab.work
        self._whole = race, work.follow(race.run(playouts, work), so_far), playouts

    def do_cancel(self, request: Request) -> None:
        self.close()

    def do_onward(self, request: Request) -> None:
        self._onward = self.view.here
