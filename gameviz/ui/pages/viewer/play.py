"""A game being played: the bots' turns, the curtain between people, and taking back."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from gameviz.live.bot_turns import bot_at
from gameviz.live.commands import TakeBack, latest_turn
from gameviz.live.match import Match
from gameviz.live.seating import Seating
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane
from gameviz.ui.tab import Tab

TAKEN_BACK = "{name}’s turn is taken back, with all that followed it."


class Play(Pane):
    """The regions `play` and `curtain`. Its ticks keep the match's bots going."""

    name = "play"

    def __init__(self, tab: Tab, window: Window, match: Match, seating: Seating) -> None:
        super().__init__(window)
        self._tab, self._match, self.seating = tab, match, seating
        # Whether the bots are to wait, as for the tutor.
        self.paused: Callable[[], bool] = lambda: False

    def regions(self) -> dict[str, Markup]:
        replay, at_end = self._match.replay, self.window.at_end
        seat, turn = self.seating.curtain_for(replay), latest_turn(replay)
        play = render(
            "pages/viewer/play.html",
            waiting=at_end and bot_at(replay.end) is not None and not self.paused(),
            fault=self._match.bots.fault,
            # In a what-if the button would seem to be about the move just tried.
            turn=self.view.fork is None and turn and self.window.id_of(turn),
        )
        if seat is None or not at_end:
            return {"play": play, "curtain": NOTHING}
        curtain = render("pages/viewer/curtain.html", seat=seat, name=self.view.names[seat])
        return {"play": play, "curtain": curtain}

    def wake_after(self) -> float | None:
        return None if self.paused() else self._match.bots.wait(self._match.replay.end)

    def tick(self) -> None:
        if not self.paused():
            self._match.run_bots(self._tab.work)

    def do_take_back(self, request: Request) -> None:
        """The button names the turn, so a second tab or a late message cannot take back another."""
        turn = latest_turn(self._match.replay)
        if turn is None or not isinstance(turn.seat, int):
            return
        if self.window.do(TakeBack(), request, request.arg or self.window.id_of(turn)):
            text = TAKEN_BACK.format(name=self.view.names[turn.seat])
            self._tab.notify(text, undo="branch.undo", arg=self.window.undo_token)

    def do_hurry(self, request: Request) -> None:
        self._match.bots.hurry()
        self.tick()

    def do_lift(self, request: Request) -> None:
        self.seating.lift(self._match.replay)
