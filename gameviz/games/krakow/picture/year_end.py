"""What takes the place of an empty hand: the chest, the year, or the result."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Box, Canvas
from gameviz.draw.names import shortened
from gameviz.draw.palette import ACTION, CHANGED, GAIN, INK, LINE, LOSS, MUTED, PAGE, WHITE
from gameviz.engine import Frame, Lens, Spot, listed, numeral, signed
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.picture.cards import badge
from gameviz.games.krakow.picture.style import GOLD, SEASON_ICONS, cube
from gameviz.games.krakow.rules import final
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases

STAGES = {
    **{season.title(): name for season, name in SEASON_ICONS.items()},
    "Gold": "chest",
    "Scoring": "scales",
}
# In full, and for a narrow frame.
COLUMNS = {
    "Team points": "Team", "Faction points": "Faction", "Bonus": "Bonus", "Arch-enemy": "Enemy",
    "Total": "Total",
}  # fmt: skip
MOST_CUBES_DRAWN = 20


def draw(canvas: Canvas, state: State, lens: Lens, seat: int, frame: Frame) -> float:
    """Gives the height."""
    width, tip = frame.width, "The year\nFour seasons, then the gold phase, then the scoring."
    if not state.agenda:
        height = _result(canvas, state, lens, width)
        tip = "The result\nTeam points, plus faction points and bonus, less the penalty."
    elif state.phase == Phase.GOLD:
        top = 4 if frame.compact else _year(canvas, state, width, 54)
        height = _chest(canvas, state, lens, seat, Box(4, top, width - 8, 76))
    else:
        height = _year(canvas, state, width, 92 if frame.height else 54)
    canvas.spots["hand"] = Spot(0, 0, width, frame.height or height, 10, tip)
    return frame.height or height


def _year(canvas: Canvas, state: State, width: float, y: float) -> float:
    canvas.add(svg.label(12, 20, f"Year {state.year} of {state.config.years}", 14, bold=True))
    now = "Gold" if state.phase == Phase.GOLD else "Scoring"
    stops = [box.cx for box in Box(4, 0, width - 8, 0).row(len(STAGES), 120)]
    canvas.add(svg.line(stops[0], y, stops[-1], y, LINE, stroke_width=3))
    for x, (stage, name) in zip(stops, STAGES.items(), strict=True):
        here = stage == now
        canvas.add(
            svg.circle(x, y, 21, ACTION if here else PAGE, stroke=LINE),
            icon(name, x, y, 22, WHITE if here else MUTED),
            svg.text(x, y + 38, stage, 13, INK if here else MUTED, bold=here),
        )
    return y + 54


def _chest(canvas: Canvas, state: State, lens: Lens, seat: int, box: Box) -> float:
    gold, x, y = state.chests[seat], box.x + 60, box.y + 24
    whose = "Your" if lens.seat == seat else f"{shortened(lens.names, seat, 15, 120)}’s"
    places = listed((district.title() for district in state.config.gold_districts), "or")
    hint = f"Gold can go to the {places}. Any that is kept is lost." if places else ""
    drawn = min(gold, MOST_CUBES_DRAWN, int((box.width - 340) // 24))
    canvas.add(
        box.fill("#FBF3D5", 8),
        icon("chest", box.x + 30, box.cy, 40, GOLD),
        svg.label(x, y - 3, f"{whose} chest: {gold} gold", 15, bold=True),
        *(cube(seat % 2, x + 280 + 24 * n, y - 7, 1.2) for n in range(drawn)),
        svg.paragraph(x, y + 15, hint, box.width - 66, 3, 12, MUTED),
    )
    return box.bottom + 4


def _result(canvas: Canvas, state: State, lens: Lens, width: float) -> float:
    wide = width > 800
    start = 380 if wide else width - 240
    columns = Box(start, 0, width - start - (90 if wide else 6), 0).row(len(COLUMNS), gap=0)
    canvas.add(svg.label(12, 20, "The result", 14, bold=True))
    for title, column in zip(COLUMNS if wide else COLUMNS.values(), columns, strict=True):
        canvas.add(svg.text(column.cx, 41, title, 12, MUTED))
    for seat, colour in zip(SEATS, state.identities, strict=True):
        assert colour is not None
        y, won = 68 + 36 * seat, seat in final.winners(state)
        bonus, behind = (
            final.bonus(state, colour),
            final.is_behind(state, colour, state.team_points),
        )
        cells = (
            (numeral(state.team_points[seat]), INK),
            (signed(state.ledger[colour].points), INK),
            (signed(bonus), GAIN) if bonus else ("–", MUTED),
            (signed(-state.config.parts.penalty), LOSS) if behind else ("–", MUTED),
            (numeral(state.score[seat]), INK),
        )
        badge_x = 190 if wide else start - 8
        canvas.add(
            svg.rect(5, y - 21, width - 10, 32, "#F3FAD0" if won else PAGE, 8),
            seats.mark(seat, 19, y - 5),
            svg.label(32, y, shortened(lens.names, seat, 14, badge_x - 44), 14, bold=True),
            badge(colour, badge_x, y - 5, 18),
            svg.label(205, y - 0.5, phrases.FACTIONS[colour], 13, MUTED) if wide else "",
            svg.pill(width - 50, y - 5, "Winner", CHANGED, INK) if won and wide else "",
        )
        for title, column, (text, ink) in zip(COLUMNS, columns, cells, strict=True):
            canvas.add(svg.text(column.cx, y, text, 16, ink, bold=title == "Total"))
    return 192
