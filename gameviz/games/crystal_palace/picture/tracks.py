"""The buzz and income tracks."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.palette import LOSS, WHITE
from gameviz.engine import listed, signed
from gameviz.games.crystal_palace import spots
from gameviz.games.crystal_palace.config import Config
from gameviz.games.crystal_palace.effects import Op
from gameviz.games.crystal_palace.picture.canvas import (
    ART,
    BRASS,
    BROWN,
    MAROON,
    PAPER,
    SAND,
    Box,
    Canvas,
)
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.rules.scoring import buzz_ranking
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

FRAME = Box(7, 415, 876, 81)
BUZZ = Box(FRAME.x + 66, FRAME.y + 28, FRAME.width - 73, 22)
INCOME = Box(BUZZ.x, FRAME.y + 54, BUZZ.width, 22)
FLYER_COLOURS = {"blue": "#4F8FC0", "green": "#6E9F52", "violet": "#9270BE"}


@lru_cache(maxsize=16)
def _cells(track: Box, count: int) -> list[Box]:
    return track.row(count, 99, 1 if track == BUZZ else 2.5)


def _buzz_cell(config: Config, space: int) -> Box:
    return _cells(BUZZ, config.parts.buzz.last + 1)[space]


def _income_cell(config: Config, income: int) -> Box:
    track = config.parts.income
    return _cells(INCOME, track.highest - track.lowest + 1)[income - track.lowest]


def _above(config: Config, space: int) -> Box:
    return Box(_buzz_cell(config, space).cx - 9, FRAME.y + 4, 18, 22)


def draw_fixed(canvas: Canvas, config: Config) -> None:
    parts = config.parts
    canvas.add(FRAME.fill(PAPER, 8, stroke=BRASS, stroke_width=1.5))
    for name, track in (("Buzz", BUZZ), ("Income", INCOME)):
        at = FRAME.x + 9, track.cy + 4.5
        canvas.add(svg.text(*at, name, 13, BROWN, anchor="start", bold=True, serif=True))
    for space in range(parts.buzz.last + 1):
        cell = _buzz_cell(config, space)
        canvas.add(cell.fill(SAND if space % 5 else "#D9C595", 3))
        if not space % 5:
            canvas.add(svg.text(cell.cx, cell.cy + 4.3, space, 12, BROWN, bold=True))
    for income in range(parts.income.lowest, parts.income.highest + 1):
        cell, low = _income_cell(config, income), income < 0
        label, ink = signed(income).lstrip("+"), LOSS if low else "#3D5A2C"
        canvas.add(
            cell.fill("#F1CFC5" if low else "#DCE5C3", 3, stroke="#D9A99B" if low else "#B5C494"),
            svg.text(cell.right - 4, cell.cy + 4.3, label, 12, ink, anchor="end", bold=True),
        )
    for poster in parts.posters.values():
        box = _above(config, poster.space)
        canvas.add(
            box.fill(MAROON, 2, stroke=BRASS),
            svg.text(box.cx, box.cy + 4.3, poster.vp, 12, WHITE, bold=True),
        )
    canvas.spot(
        "buzz",
        BUZZ,
        "Buzz track",
        "Passing a flyer gives its bonus, and passing a poster lets you put a marker on it.",
        f"Those furthest along score {phrases.series(parts.buzz.awards)} VP at the end.",
        stand_in(config, "buzz"),
    )
    canvas.spot(
        "income",
        INCOME,
        "Income track",
        f"Paid out in every Phase 6. Then the marker drops {parts.income_drop} steps.",
        "Each step past the top gives £1, and each step past the bottom costs 1 VP.",
        stand_in(config, "income"),
    )


def draw(canvas: Canvas, state: State) -> None:
    config, parts = state.config, state.config.parts
    for space, key in state.flyers.items():
        box, flyer = _above(config, space), parts.flyers[key]
        canvas.add(ART.use("flyer", box.cx, box.cy, color=FLYER_COLOURS[flyer.colour]))
        bonus = f"For everybody who passes: {phrases.does_what(config, flyer.effect)}."
        canvas.spot(key, box, f"Flyer on buzz {space}", bonus, stand_in(config, f"flyers.{key}"))
    for key, poster in parts.posters.items():
        box = _above(config, poster.space)
        owners = [seat for seat, player in enumerate(state.players) if key in player.posters]
        for n, seat in enumerate(owners):
            x = box.right + 6 if n < 2 else box.x - 6 - (n == 4) * 9
            canvas.add(seats.mark(seat, x, box.y + 5.5 + n % 2 * 11, 4))
        canvas.spot(
            key,
            box,
            f"Poster on buzz {poster.space}",
            f"A marker here scores {poster.vp} VP in every Phase 6.",
            f"Markers: {listed(f'@{seat}' for seat in owners)}." if owners else "",
            stand_in(config, f"posters.{key}"),
            radius=2,
        )
    ranking = buzz_ranking(state)
    for seat in reversed(state.arrivals):
        player = state.players[seat]
        rank = f"In {phrases.ordinal(ranking.index(seat) + 1)} place." if seat in ranking else ""
        sharing = [other for other in state.arrivals if state.players[other].buzz == player.buzz]
        cell = _buzz_cell(config, player.buzz)
        tip = f"@{seat} is on buzz {player.buzz}", rank
        _marker(canvas, seat, sharing, cell, Op.BUZZ, *tip)
        sharing = [other for other in state.seats if state.players[other].income == player.income]
        cell = _income_cell(config, player.income)
        tip = f"@{seat}’s income is {phrases.pounds(player.income)}", ""
        _marker(canvas, seat, sharing, cell._replace(width=cell.width - 17), Op.INCOME, *tip)


def _marker(canvas: Canvas, seat: int, sharing: list[int], cell: Box, op: Op, *tip: str) -> None:
    """Markers that share a space are small, in two rows."""
    x, y, radius = cell.cx, cell.cy, 7.0
    if len(sharing) > 1:
        n, columns = sharing.index(seat), (len(sharing) + 1) // 2
        x += (n // 2 - (columns - 1) / 2) * (10 if columns < 3 else 8.5)
        y, radius = y + (n % 2 - 0.5) * 11, 4.4
    canvas.add(seats.mark(seat, x, y, radius, keyline=radius > 5))
    around = Box(x - radius - 2, y - radius - 2, 2 * radius + 4, 2 * radius + 4)
    canvas.spot(spots.holding(seat, op), around, *tip, radius=radius + 2)
