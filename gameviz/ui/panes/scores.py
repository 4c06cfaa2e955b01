"""The live scoring breakdown, and what lies behind each of its numbers."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from gameviz.engine.game import SHARED_CATEGORIES
from gameviz.engine.words import Outlook
from gameviz.live.knowledge import SeenMove
from gameviz.live.seat_view import Reason, SeatView
from gameviz.live.window import Window
from gameviz.record import scoring
from gameviz.record.scoring import Points
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane


class Cell(NamedTuple):
    points: int | None
    change: int
    # Part of the number is unknown, and left out of it.
    partial: bool = False


class Line(NamedTuple):
    """`band` is banked, now or total; a line without a category is the band's sum."""

    band: str
    category: str
    label: str
    cells: list[Cell]

    @property
    def long(self) -> bool:
        """Whether a number and its change are too wide to stand side by side in a narrow table."""
        number = "{:+}" if self.band == "now" and not self.category else "{}"
        room = 4 if self.band == "total" else 5
        return any(
            len(f"{number.format(cell.points or 0)}{cell.change:+}") + 2 * cell.partial > room
            for cell in self.cells
            if cell.change
        )


class Scores(Pane):
    """The regions `scores`, `why` and `outlook`."""

    name = "scores"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        # The cell whose reasons were asked for, and where.
        self._asked: tuple[SeenMove, str] | None = None

    def update(self) -> None:
        if self._asked and self._asked[0] != self.view.here:
            self._asked = None

    def regions(self) -> dict[str, Markup]:
        view = self.view
        asked = self._asked[1] if self._asked and self._asked[0] == view.here else ""
        if (key := (self.name, asked)) not in view.memo:
            view.memo[key] = self._drawn(view, asked)
        return dict(view.memo[key])

    @staticmethod
    def _drawn(view: SeatView, asked: str) -> dict[str, Markup]:
        table = render(
            "panes/scores.html",
            game=view.game,
            names=view.names,
            lines=score_lines(view),
            winners=view.winners,
            asked=asked,
        )
        outlook = render(
            "panes/outlook.html",
            names=view.names,
            tables=_outlook(view),
            aid=view.game.aid,
            aids=view.aids,
            notices=[view.game.rules_notice(view.setup), view.game.stand_in_notice(view.setup)],
        )
        why = _why(view, asked) if asked else NOTHING
        return {"scores": table, "why": why, "outlook": outlook}

    def do_why(self, request: Request) -> None:
        view = self.view
        lines = score_lines(view)
        keys = (f"{x.band}/{x.category}/{s}" for x in lines for s in range(len(x.cells)))
        if self._asked == (view.here, request.arg) or request.arg not in keys:
            self.do_close(request)
        else:
            self._asked = view.here, request.arg
            events = (reason.fact.event for reason in _reasons(view, request.arg))
            self.window.look(scene=None, pointed=tuple(s for e in events for s in e.pieces()))

    def do_point(self, request: Request) -> None:
        rows = [row for table in _outlook(self.view) for row in table.rows]
        pieces = next((row.pieces for n, row in enumerate(rows) if n == request.number()), ())
        self.window.look(pointed=() if self.view.pointed == pieces else pieces)

    def do_aids(self, request: Request) -> None:
        self.window.set_aids(request.arg == "on", request)

    def do_close(self, request: Request) -> None:
        self._asked = None
        self.window.look(pointed=())


def _outlook(view: SeatView) -> list[Outlook]:
    tables = () if view.scene else view.game.words.outlook(view.state)
    return [table for table in tables if view.aids or not table.aid]


def _reasons(view: SeatView, key: str) -> list[Reason]:
    """The awards behind a cell, newest first."""
    band, category, seat = key.split("/")
    found = view.awards_if_scored() if band != "banked" else []
    found += view.banked_awards() if band != "now" else []
    return [
        reason
        for reason in found
        if (award := reason.fact.award)
        and str(award.seat) == seat
        and category in ("", award.category)
    ]


def _why(view: SeatView, key: str) -> Markup:
    band, category, seat = key.split("/")
    line = next((x for x in score_lines(view) if x[:2] == (band, category)), None)
    if line is None:
        return NOTHING
    return render(
        "panes/why.html",
        names=view.names,
        game=view.game,
        seat=int(seat),
        line=line,
        reasons=[(move, view.tell([fact], move)[0]) for move, fact in _reasons(view, key)],
        headline=view.last.headline,
    )


def score_lines(view: SeatView) -> list[Line]:
    """The table's lines, with what the last move changed."""
    seats = range(len(view.names))
    before, now = view.breakdowns
    labels = {**view.game.categories, **SHARED_CATEGORIES}

    def total(tables: list[Points], earlier: list[Points], seat: int) -> Cell:
        points, was = (sum(scoring.known_total(t, seat) for t in ts) for ts in (tables, earlier))
        unknown = any(key[0] == seat and n is None for t in tables for key, n in t.items())
        return Cell(points, points - was, unknown)

    def cell(table: Points, earlier: Points, key: tuple[int, str]) -> Cell:
        points, was = table.get(key, 0), earlier.get(key, 0)
        return Cell(points, 0 if points is None or was is None else points - was)

    lines = []
    bands = [("banked", "Banked", now.banked, before.banked)]
    if view.here.actor is not None and view.scene_number is None:
        bands.append(("now", "If scored now", now.if_scored, before.if_scored))
    for band, title, table, earlier in bands:
        lines.append(Line(band, "", title, [total([table], [earlier], s) for s in seats]))
        used = {key[1] for points in (table, earlier) for key, n in points.items() if n != 0}
        used |= {"correction"} & {category for _, category in table}
        lines += [
            Line(band, category, label, [cell(table, earlier, (s, category)) for s in seats])
            for category, label in labels.items()
            if category in used
        ]
    label = "Total if scored" if view.game.leads_with_banked and len(bands) > 1 else "Total"
    return [*lines, Line("total", "", label, [total([*now], [*before], s) for s in seats])]
