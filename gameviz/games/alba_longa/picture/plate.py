"""What both forms of a city share: the name on top, and the heroes at the foot."""

from gameviz.draw import palette, seats, svg
from gameviz.draw.fonts import Face
from gameviz.draw.names import shortened
from gameviz.engine import flow
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture import tips
from gameviz.games.alba_longa.picture.canvas import Canvas, emblem, glyph, rect, text
from gameviz.games.alba_longa.picture.style import BROWN, GOLD, TAN
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.soldiers import ChooseTarget


def head(canvas: Canvas, seat: int, high: float) -> None:
    """The city's outline and name, its ruler, and the markers that it holds."""
    state, wide = canvas.state, canvas.width
    name = state.config.names[seat]
    edge = seats.mat_edge(True) if flow.actor(state) == seat else {"stroke": TAN}
    canvas.spot(spots.city(seat), (1, 1, wide - 2, high - 2), tips.summary(state, seat), 10)
    canvas.add(
        rect(1, 1, wide - 2, high - 2, "none", 10, **edge),
        emblem(seat, 15, 12.5, 6.5),
        svg.label(27, 17.5, name, 14, serif=True),
    )
    end = 29 + svg.text_width(name, 14, Face.SERIF)
    for held, part, icon, tip in (
        (state.start_player, "crown", "crown", tips.CROWN),
        (state.piety, "piety", "flame", tips.PIETY),
    ):
        if held == seat:
            canvas.piece(part, glyph(icon, 0, 0, 15, GOLD), end + 9, 12)
            canvas.spot(f"{part}{seat}", (end - 1, 2, 20, 20), tip, 10)
            end += 16
    room, lens = wide - 12 - end, canvas.lens
    ruler = "You" if seat == lens.seat else shortened(lens.names, seat, 12, room, Face.REGULAR)
    canvas.add(text(wide - 8, 17, ruler, 12, palette.MUTED, anchor="end", fit=room))


def foot(canvas: Canvas, seat: int, y: float) -> None:
    state = canvas.state
    heroes(canvas, y, state.cities[seat].heroes, tips.standing(state, seat))
    canvas.spot(f"heroes{seat}", (4, y - 9, 104, 18), tips.heroes(state, seat), 6)
    as_target(canvas, seat)


def heroes(canvas: Canvas, y: float, hand: tuple[int, ...], standing: str) -> None:
    """The heroes in hand, unless what the city is doing needs their room."""
    numbers = " ".join(map(str, hand)) or "–"
    room = canvas.width - 22 - svg.text_width(standing, 12)
    forms = f"Heroes {numbers}", numbers
    words = next((each for each in forms if svg.text_width(each, 12, Face.REGULAR) <= room), "")
    canvas.add(
        svg.label(9, y + 3, words, 12, BROWN),
        text(canvas.width - 8, y + 3, standing, 12, palette.INK, anchor="end", bold=True),
    )


def as_target(canvas: Canvas, city: int) -> None:
    """While a city is to be chosen, a click anywhere on its card must reach it."""
    if isinstance(canvas.state.next_step, ChooseTarget | NameSuccessor):
        canvas.spots[spots.city(city)] = canvas.spots.pop(spots.city(city))
