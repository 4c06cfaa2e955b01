"""The strip along the bottom once the hands are empty: the chest, the year, or the result."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import ACTION, CHANGED, GAIN, INK, LINE, LOSS, MUTED, PAGE, WHITE
from gameviz.engine import Lens, Spot, listed, numeral, signed
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.picture.cards import badge
from gameviz.games.krakow.picture.style import GOLD, HAND_Y, HEIGHT, LEFT, SEASON_ICONS, WIDTH, cube
from gameviz.games.krakow.rules import final
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases

STAGES = {
    **{season.title(): name for season, name in SEASON_ICONS.items()},
    "Gold": "chest",
    "Scoring": "scales",
}
COLUMNS = {"Team points": 480, "Faction points": 600, "Bonus": 700, "Arch-enemy": 800, "Total": 900}
MOST_CUBES_DRAWN = 20


def draw(canvas: Canvas, state: State, lens: Lens, seat: int) -> None:
    if not state.agenda:
        _result(canvas, state, lens)
        tip = "The result\nTeam points, plus faction points and bonus, less the penalty."
    else:
        _year(canvas, state)
        if state.phase == Phase.GOLD:
            _chest(canvas, state, lens, seat)
        tip = "The year\nFour seasons, then the gold phase, then the scoring."
    canvas.spots["hand"] = Spot(LEFT, HAND_Y, WIDTH - LEFT, HEIGHT - HAND_Y, 12, tip)


def _year(canvas: Canvas, state: State) -> None:
    title = f"Year {state.year} of {state.config.years}"
    canvas.add(svg.text(LEFT + 16, HAND_Y + 22, title, 14, anchor="start", bold=True))
    now, y = ("Gold", HAND_Y + 56) if state.phase == Phase.GOLD else ("Scoring", HAND_Y + 96)
    canvas.add(svg.line(LEFT + 156, y, LEFT + 756, y, LINE, stroke_width=3))
    for index, (stage, name) in enumerate(STAGES.items()):
        x, here = LEFT + 156 + 120 * index, stage == now
        canvas.add(
            svg.circle(x, y, 22, ACTION if here else PAGE, stroke=LINE),
            icon(name, x, y, 22, WHITE if here else MUTED),
            svg.text(x, y + 40, stage, 13, INK if here else MUTED, bold=here),
        )


def _chest(canvas: Canvas, state: State, lens: Lens, seat: int) -> None:
    gold, y = state.chests[seat], HAND_Y + 140
    whose = "Your" if lens.seat == seat else f"{svg.clipped(lens.names[seat], 15, 120)}’s"
    places = listed((district.title() for district in state.config.gold_districts), "or")
    hint = f"Gold can go to the {places}. Any that is kept is lost." if places else ""
    canvas.add(
        svg.rect(LEFT + 16, y - 24, WIDTH - LEFT - 32, 74, "#FBF3D5", 10),
        icon("chest", LEFT + 56, y + 12, 44, GOLD),
        svg.text(LEFT + 96, y + 5, f"{whose} chest: {gold} gold", 15, anchor="start", bold=True),
        *(cube(seat % 2, LEFT + 370 + 24 * n, y, 1.3) for n in range(min(gold, MOST_CUBES_DRAWN))),
        svg.text(LEFT + 96, y + 32, hint, 13, MUTED, anchor="start"),
    )


def _result(canvas: Canvas, state: State, lens: Lens) -> None:
    canvas.add(svg.text(LEFT + 16, HAND_Y + 24, "The result", 14, anchor="start", bold=True))
    canvas.add(*(svg.text(x, HAND_Y + 24, title, 13, MUTED) for title, x in COLUMNS.items()))
    for seat, colour in zip(SEATS, state.identities, strict=True):
        assert colour is not None
        y, won = HAND_Y + 60 + 40 * seat, seat in final.winners(state)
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
        canvas.add(
            svg.rect(LEFT + 10, y - 23, WIDTH - LEFT - 20, 35, "#F3FAD0" if won else PAGE, 8),
            seats.mark(seat, LEFT + 30, y - 5.5),
            svg.text(LEFT + 46, y, lens.names[seat], 15, anchor="start", bold=True, fit=120),
            badge(colour, LEFT + 184, y - 5.5, 18),
            svg.text(LEFT + 199, y - 0.5, phrases.FACTIONS[colour], 13, MUTED, anchor="start"),
            svg.pill(970, y - 5.5, "Winner", CHANGED, INK) if won else "",
        )
        for (title, x), (text, ink) in zip(COLUMNS.items(), cells, strict=True):
            canvas.add(svg.text(x, y, text, 16, ink, bold=title == "Total"))
