"""The bar beside the board that shows each seat's chance to win."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache

from markupsafe import Markup

from gameviz.analysis.evaluator.prospects import Prospects
from gameviz.draw.seats import LOOKS
from gameviz.engine.errors import GamevizError
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import POLL_SECONDS
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.preferences import prefer, preferences_of
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.panes.pane import Pane

log = logging.getLogger(__name__)

ESTIMATE = "An estimate from what this view shows, learnt from games between bots."


class WinBar(Pane):
    """The region `win-bar`. It depends on the view alone, so frames sent ahead can hold it.

    It is there wherever its `panel` is offered. Without an evaluator, a worker plays games out.
    """

    name = "chances"

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.window)
        self._tab, self._allowed = panel.viewer.tab, panel.offered
        self._wanted = preferences_of(self._tab).win_bar
        self._asked: tuple[SeenMove, Future[Prospects]] | None = None
        self._played_out: dict[SeenMove, Sequence[float]] = {}

    @property
    def on(self) -> bool:
        """Until the user chooses, it is on where it costs no wait and spoils no strict play."""
        if not self._allowed() or self._wanted is not None:
            return self._allowed() and bool(self._wanted)
        numpy_at_hand = not self._tab.served or self._tab.site.has_server
        return numpy_at_hand and self.view.aids and not SeatAnalysis(self.view).notice

    def _chances(self) -> Sequence[float] | None:
        """None while playouts are awaited. A failure leaves the bar empty, and the board usable."""
        try:
            return SeatAnalysis(self.view).chances() or self._played_out.get(self.view.here)
        except GamevizError:
            return ()
        except Exception:
            log.exception("A position could not be evaluated")
            return ()

    def update(self) -> None:
        here = self.view.here
        if self._asked and self._asked[1].done():
            (place, answer), self._asked = self._asked, None
            self._played_out[place] = ()  # A failure is reported once.
            self._played_out[place] = answer.result().wins
        if self._asked and (self._asked[0] != here or not self.on):
            self.close()
        if self._asked is None and self.on and self._chances() is None:
            self._asked = here, self._tab.work.submit(SeatAnalysis(self.view).slow_chances())

    def wake_after(self) -> float | None:
        return POLL_SECONDS if self._asked else None

    def close(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None

    def regions(self) -> dict[str, Markup]:
        if not self.on:
            return {"win-bar": NOTHING}
        view = self.view
        percents = tuple(round(100 * chance) for chance in self._chances() or ())
        return {"win-bar": _bar(view.names, percents, SeatAnalysis(view).notice or ESTIMATE)}

    def attributes(self) -> dict[str, object]:
        return {"chances": self.on}

    def do_toggle(self, request: Request) -> None:
        self._wanted = request.arg == "on"
        prefer(self._tab, win_bar=self._wanted)


@lru_cache(maxsize=512)
def _bar(names: tuple[str, ...], percents: tuple[int, ...], source: str) -> Markup:
    return render(
        "pages/analysis/win_bar.html", names=names, percents=percents, source=source, looks=LOOKS
    )
