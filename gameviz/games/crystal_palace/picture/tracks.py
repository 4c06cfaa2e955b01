"""The buzz and income tracks."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gameviz.draw import seats, svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.palette import LOSS, WHITE
from gameviz.engine import Frame, Sketch, listed, numeral, ordinal, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.style import ART, BRASS, BROWN, MAROON, PAPER, SAND
from gameviz.games.crystal_palace.rules.scoring import buzz_ranking
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

MILESTONE = "#D9C595"
FLYER_COLOURS = {"blue": "#4F8FC0", "green": "#6E9F52", "violet": "#9270BE"}


class Plan(NamedTuple):
    """The cells of both tracks, and how high a flyer or a poster is above its cell."""

    buzz: list[Box]
    income: dict[int, Box]
    sign: float
    height: float

    def above(self, space: int) -> Box:
        cell = self.buzz[space]
        return Box(cell.cx - 9, cell.y - self.sign - 1, 18, self.sign)


@lru_cache(maxsize=64)
def _plan(config: Config, frame: Frame) -> Plan:
    """In a narrow frame, each track runs over several rows."""
    spaces, track = config.parts.buzz.last + 1, config.parts.income
    incomes, narrow = range(track.lowest, track.highest + 1), frame.width < 700
    high = (frame.height - 8) / 3 if frame.height else 22
    row = Box(60, high + (13 if frame.touch else 3), frame.width - 64, high)
    across = ceil(spaces / (3 if narrow else 1))
    cells = row.grid(spaces, across, 1)
    buzz = [cell._replace(y=row.y + n // across * (2 * high + 4)) for n, cell in enumerate(cells)]
    row = row._replace(y=buzz[-1].bottom + (8 if narrow else 2))
    cells = row.grid(len(incomes), ceil(len(incomes) / (3 if narrow else 1)), 2)
    return Plan(buzz, dict(zip(incomes, cells, strict=True)), high, cells[-1].bottom + 3)


def _span(cells: list[Box]) -> Box:
    right = max(cell.right for cell in cells)
    return Box(cells[0].x, cells[0].y, right - cells[0].x, cells[-1].bottom - cells[0].y)


def _ground(width: float, height: float) -> str:
    return svg.rect(0.5, 0.5, width - 1, height - 1, PAPER, 7, stroke=BRASS, stroke_width=1.2)


@lru_cache(maxsize=64)
def draw_fixed(config: Config, frame: Frame) -> Sketch:
    canvas, parts, plan = Canvas(), config.parts, _plan(config, frame)
    incomes = list(plan.income.values())
    canvas.add(_ground(frame.width, plan.height))
    for name, first in (("Buzz", plan.buzz[0]), ("Income", incomes[0])):
        canvas.add(svg.label(7, first.cy + 4.5, name, 13, BROWN, serif=True))
    for space, cell in enumerate(plan.buzz):
        canvas.add(cell.fill(SAND if space % 5 else MILESTONE, 3))
        if not space % 5:
            canvas.add(svg.text(cell.cx, cell.cy + 4.3, space, 12, BROWN, bold=True))
    for income, cell in plan.income.items():
        low = income < 0
        label, ink = numeral(income), LOSS if low else "#3D5A2C"
        canvas.add(
            cell.fill("#F1CFC5" if low else "#DCE5C3", 3, stroke="#D9A99B" if low else "#B5C494"),
            svg.text(cell.right - 4, cell.cy + 4.3, label, 12, ink, anchor="end", bold=True),
        )
    for poster in parts.posters.values():
        box = plan.above(poster.space)
        canvas.add(
            box.fill(MAROON, 2, stroke=BRASS),
            svg.text(box.cx, box.cy + 4.3, poster.vp, 12, WHITE, bold=True),
        )
    canvas.spot(
        "buzz",
        _span(plan.buzz),
        "Buzz track",
        "Passing a flyer gives its bonus, and passing a poster lets you put a marker on it.",
        f"Those furthest along score {series(parts.buzz.awards)} VP at the end.",
        stand_in(config, "buzz"),
    )
    canvas.spot(
        "income",
        _span(incomes),
        "Income track",
        f"Paid out in every Phase 6. Then the marker drops {parts.income_drop} steps.",
        "Each step past the top gives £1, and each step past the bottom costs 1 VP.",
        stand_in(config, "income"),
    )
    return canvas.sketch(plan.height)


def _standings(state: State, width: float) -> Sketch:
    """The compact form: where each marker stands, as a number."""
    canvas = Canvas()
    for y, op in (4, Op.BUZZ), (26, Op.INCOME):
        canvas.add(svg.label(7, y + 15, op.capitalize(), 13, BROWN, serif=True))
        for seat, box in enumerate(Box(64, y, width - 68, 22).row(len(state.players))):
            player = state.players[seat]
            value = numeral(player.buzz if op == Op.BUZZ else player.income)
            canvas.add(
                seats.mark(seat, box.x + 10, box.cy, 6),
                svg.label(box.x + 22, box.cy + 4.6, value, 13, bold=True),
            )
            canvas.spot(spots.holding(seat, op), box, f"@{seat}’s {op}: {value}")
    return canvas.sketch(52, _ground(width, 52))


def draw(state: State, frame: Frame) -> Sketch:
    if frame.compact:
        return _standings(state, frame.width)
    config, parts = state.config, state.config.parts
    plan, fixed = _plan(config, frame), draw_fixed(config, frame)
    canvas = Canvas(spots=dict(fixed.spots))
    for space, key in state.flyers.items():
        box, flyer = plan.above(space), parts.flyers[key]
        canvas.add(
            ART.use(
                "flyer", box.cx, box.cy, min(1, box.height / 21), color=FLYER_COLOURS[flyer.colour]
            )
        )
        bonus = f"For everybody who passes: {phrases.does_what(config, flyer.effect)}."
        canvas.spot(key, box, f"Flyer on buzz {space}", bonus, stand_in(config, f"flyers.{key}"))
    for key, poster in parts.posters.items():
        box = plan.above(poster.space)
        owners = [seat for seat, player in enumerate(state.players) if key in player.posters]
        for n, seat in enumerate(owners):
            x = box.right + 6 if n < 2 else box.x - 6 - (n == 4) * 9
            y = box.cy + (n % 2 - 0.5) * 9.5
            canvas.piece(f"{key}-marker{seat}", seats.mark(seat, 0, 0, 4), x, y, f"markers{seat}")
        canvas.spot(
            key,
            box.at_least(FINGER) if frame.touch else box,
            f"Poster on buzz {poster.space}",
            f"A marker here scores {poster.vp} VP in every Phase 6.",
            f"Markers: {listed(f'@{seat}' for seat in owners)}." if owners else "",
            stand_in(config, f"posters.{key}"),
            radius=2,
        )
    _buzz_markers(canvas, state, plan)
    _income_markers(canvas, state, plan)
    return canvas.sketch(plan.height, fixed.parts)


def _buzz_markers(canvas: Canvas, state: State, plan: Plan) -> None:
    ranking = buzz_ranking(state)
    for space in sorted({player.buzz for player in state.players}):
        here = [seat for seat in state.arrivals if state.players[seat].buzz == space]
        cell = plan.buzz[space]
        canvas.add("" if space % 5 else cell.fill(MILESTONE, 3))
        _markers(canvas, Op.BUZZ, here, cell)
        ranks = [
            f"@{seat} is {ordinal(ranking.index(seat) + 1)} in the ranking."
            if seat in ranking
            else f"@{seat} is not ranked yet."
            for seat in here
        ]
        for seat in here:
            canvas.spot(spots.holding(seat, Op.BUZZ), cell.grown(3), f"Buzz {space}", *ranks)


def _income_markers(canvas: Canvas, state: State, plan: Plan) -> None:
    for income in sorted({player.income for player in state.players}):
        here = [seat for seat, player in enumerate(state.players) if player.income == income]
        cell = plan.income[income]
        _markers(canvas, Op.INCOME, here, cell._replace(width=cell.width - 17))
        tip = f"Income {phrases.pounds(income)}", f"Here: {listed(f'@{seat}' for seat in here)}."
        for seat in here:
            canvas.spot(spots.holding(seat, Op.INCOME), cell.grown(2), *tip)


def _markers(canvas: Canvas, track: Op, here: list[int], cell: Box) -> None:
    """Markers that share a space are small, in two rows."""
    columns = (len(here) + 1) // 2
    pitch = 10 if columns < 3 else 8.5
    for n, seat in enumerate(here):
        x, y = cell.cx + pitch * (n // 2 - (columns - 1) / 2), cell.cy + (n % 2 - 0.5) * 10
        marker = seats.mark(seat, 0, 0, 4.4)
        if len(here) == 1:
            marker, y = seats.mark(seat, 0, 0, 6.5, keyline=True), cell.cy
        canvas.piece(f"{track}{seat}", marker, x, y)
