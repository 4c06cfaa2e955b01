"""The buzz and income tracks."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.palette import LOSS, WHITE
from gameviz.engine import listed, numeral, ordinal, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.style import ART, BRASS, BROWN, MAROON, PAPER, SAND
from gameviz.games.crystal_palace.rules.scoring import buzz_ranking
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

FRAME = Box(7, 415, 876, 81)
BUZZ = Box(FRAME.x + 66, FRAME.y + 28, FRAME.width - 73, 22)
INCOME = Box(BUZZ.x, FRAME.y + 54, BUZZ.width, 22)
MILESTONE = "#D9C595"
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
        canvas.add(cell.fill(SAND if space % 5 else MILESTONE, 3))
        if not space % 5:
            canvas.add(svg.text(cell.cx, cell.cy + 4.3, space, 12, BROWN, bold=True))
    for income in range(parts.income.lowest, parts.income.highest + 1):
        cell, low = _income_cell(config, income), income < 0
        label, ink = numeral(income), LOSS if low else "#3D5A2C"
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
        f"Those furthest along score {series(parts.buzz.awards)} VP at the end.",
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
    _buzz_markers(canvas, state)
    _income_markers(canvas, state)


def _buzz_markers(canvas: Canvas, state: State) -> None:
    ranking = buzz_ranking(state)
    for space in sorted({player.buzz for player in state.players}):
        here = [seat for seat in state.arrivals if state.players[seat].buzz == space]
        cell = _buzz_cell(state.config, space)
        canvas.add("" if space % 5 else cell.fill(MILESTONE, 3), _markers(here, cell))
        ranks = [
            f"@{seat} is {ordinal(ranking.index(seat) + 1)} in the ranking."
            if seat in ranking
            else f"@{seat} is not ranked yet."
            for seat in here
        ]
        for seat in here:
            canvas.spot(spots.holding(seat, Op.BUZZ), cell.grown(3), f"Buzz {space}", *ranks)


def _income_markers(canvas: Canvas, state: State) -> None:
    for income in sorted({player.income for player in state.players}):
        here = [seat for seat, player in enumerate(state.players) if player.income == income]
        cell = _income_cell(state.config, income)
        canvas.add(_markers(here, cell._replace(width=cell.width - 17)))
        tip = f"Income {phrases.pounds(income)}", f"Here: {listed(f'@{seat}' for seat in here)}."
        for seat in here:
            canvas.spot(spots.holding(seat, Op.INCOME), cell.grown(2), *tip)


def _markers(here: list[int], cell: Box) -> str:
    """Markers that share a space are small, in two rows."""
    if len(here) == 1:
        return seats.mark(here[0], cell.cx, cell.cy, 7, keyline=True)
    columns = (len(here) + 1) // 2
    pitch = 10 if columns < 3 else 8.5
    left = cell.cx - pitch * (columns - 1) / 2
    return "".join(
        seats.mark(seat, left + n // 2 * pitch, cell.cy + (n % 2 - 0.5) * 11, 4.4)
        for n, seat in enumerate(here)
    )
