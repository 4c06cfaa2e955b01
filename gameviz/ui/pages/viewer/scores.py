"""The live scoring breakdown, and what lies behind each of its numbers."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import Markup

from gameviz.engine.events import Fact
from gameviz.engine.game import SHARED_CATEGORIES
from gameviz.engine.words import Outlook
from gameviz.record import scoring
from gameviz.record.node import Node
from gameviz.record.scoring import Breakdown, Points
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight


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


class Scores(Part):
    """The regions `scores`, `why` and `outlook`."""

    name = "scores"

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self._asked: tuple[Node, str] | None = None

    def regions(self) -> dict[str, Markup]:
        sight = self.sight
        if self._asked and self._asked[0] is not sight.node:
            self._asked = None
        table = render(
            "pages/viewer/scores.html",
            game=sight.game,
            names=sight.names,
            lines=score_lines(sight),
            winners=() if sight.scene() else sight.node.winners or (),
            asked=self._asked[1] if self._asked else "",
        )
        outlook = render(
            "pages/viewer/outlook.html",
            names=sight.names,
            tables=self._outlook(),
            aid=sight.game.aid,
            aids=sight.aids,
            notice=sight.game.stand_in_notice(sight.replay.setup),
        )
        return {"scores": table, "why": self._why(), "outlook": outlook}

    def _outlook(self) -> list[Outlook]:
        sight = self.sight
        tables = () if sight.scene() else sight.game.words.outlook(sight.view())
        return [table for table in tables if sight.aids or not table.aid]

    def _reasons(self, key: str) -> list[tuple[Node | None, Fact]]:
        """The awards behind a cell, newest first. Those not yet made have no move."""
        sight = self.sight
        band, category, seat = key.split("/")
        found: list[tuple[Node | None, Fact]] = []
        if band != "banked":
            hidden = hidden_categories(sight)
            facts = scoring.if_scored_now(sight.node, sight.seat)
            found += [(None, f) for f in facts if f.award and f.award.category not in hidden]
        if band != "now":
            found += reversed(scoring.awards(sight.node, sight.seat))
        return [
            (node, fact)
            for node, fact in found
            if fact.award and str(fact.award.seat) == seat and category in ("", fact.award.category)
        ]

    def _why(self) -> Markup:
        if self._asked is None:
            return NOTHING
        sight, key = self.sight, self._asked[1]
        band, category, seat = key.split("/")
        line = next((x for x in score_lines(sight) if x[:2] == (band, category)), None)
        if line is None:
            return NOTHING
        reasons = [
            (node and sight.handle(node), node, (node or sight.node).tell([fact], sight.seat)[0])
            for node, fact in self._reasons(key)
        ]
        mover = sight.told_nodes()[0]
        return render(
            "pages/viewer/why.html",
            names=sight.names,
            game=sight.game,
            seat=int(seat),
            line=line,
            reasons=reasons,
            headline=mover.headline(sight.seat),
        )

    def do_why(self, request: Request) -> None:
        sight = self.sight
        keys = (
            f"{x.band}/{x.category}/{s}" for x in score_lines(sight) for s in range(len(x.cells))
        )
        if self._asked == (sight.node, request.arg) or request.arg not in keys:
            self.do_close(request)
        else:
            self._asked, sight.scene_number = (sight.node, request.arg), None
            facts = (fact for _, fact in self._reasons(request.arg))
            sight.pointed = tuple(piece for fact in facts for piece in fact.event.pieces())

    def do_point(self, request: Request) -> None:
        rows = [row for table in self._outlook() for row in table.rows]
        pieces = next((row.pieces for n, row in enumerate(rows) if n == request.number()), ())
        self.sight.pointed = () if self.sight.pointed == pieces else pieces

    def do_aids(self, request: Request) -> None:
        self.sight.aids = not self.sight.aids

    def do_close(self, request: Request) -> None:
        self._asked, self.sight.pointed = None, ()


def hidden_categories(sight: Sight) -> tuple[str, ...]:
    return () if sight.aids else sight.game.aid_categories


def shown_breakdown(sight: Sight, node: Node) -> Breakdown:
    """In strict play, what the memory aid would tell counts as unknown."""
    banked, now = scoring.breakdown(node, sight.seat)
    if hidden := hidden_categories(sight):
        now = {key: points for key, points in now.items() if key[1] not in hidden}
        if node.actor is not None:
            now |= {(seat, what): None for seat in range(len(node.score)) for what in hidden}
    return Breakdown(banked, now)


def _around_scene(sight: Sight) -> tuple[Breakdown, Breakdown] | None:
    """Inside a scoring, only what has been banked so far: before the scene shown, and after."""
    if sight.scene_number is None:
        return None
    stages = []
    for node in sight.told_nodes():
        points = scoring.banked(node.parent or node)
        for scene in node.scenes(sight.seat):
            before, points = points, scoring.summed(scene.facts, points)
            stages.append((Breakdown(before, {}), Breakdown(points, {})))
    return stages[sight.scene_number]


def score_lines(sight: Sight) -> list[Line]:
    """The table's lines, with what the last move changed."""
    seats = range(len(sight.names))
    before, now = _around_scene(sight) or (
        shown_breakdown(sight, sight.told_nodes()[0].parent or sight.node),
        shown_breakdown(sight, sight.node),
    )
    labels = {**sight.game.categories, **SHARED_CATEGORIES}

    def total(tables: list[Points], earlier: list[Points], seat: int) -> Cell:
        points, was = (sum(scoring.known_total(t, seat) for t in ts) for ts in (tables, earlier))
        unknown = any(key[0] == seat and n is None for t in tables for key, n in t.items())
        return Cell(points, points - was, unknown)

    def cell(table: Points, earlier: Points, key: tuple[int, str]) -> Cell:
        points, was = table.get(key, 0), earlier.get(key, 0)
        return Cell(points, 0 if points is None or was is None else points - was)

    lines = []
    bands = [("banked", "Banked", now.banked, before.banked)]
    if sight.node.actor is not None and sight.scene_number is None:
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
    return [*lines, Line("total", "", "Total", [total([*now], [*before], s) for s in seats])]
