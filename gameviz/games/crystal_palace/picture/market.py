"""The Black Market."""

from __future__ import annotations

from gameviz.draw import seats, svg
from gameviz.draw.palette import WHITE
from gameviz.engine import count, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.style import ART, BRASS, LAMPLIGHT, NIGHT
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

FRAME = Box(767, 7, 116, 402)
STOCK = Box(FRAME.x + 8, FRAME.y + FRAME.height - 31, FRAME.width - 16, 25)


def _level_box(config: Config, level: int) -> Box:
    pitch = min(58, 302 / len(config.levels))
    return Box(FRAME.x + 6, STOCK.y - level * pitch, FRAME.width - 12, pitch - 4)


def draw_fixed(canvas: Canvas, config: Config) -> None:
    canvas.add(
        FRAME.fill(NIGHT, 8, stroke=BRASS, stroke_width=1.5),
        ART.use("lantern", FRAME.cx, FRAME.y + 25),
        svg.text(FRAME.cx, FRAME.y + 60, "Black Market", 13, WHITE, bold=True, serif=True),
    )
    canvas.spot(
        spots.MARKET,
        Box(FRAME.x, FRAME.y, FRAME.width, 66),
        "Black Market",
        "An assistant enters on the lowest empty level, earns its bonus in Phase 6, and slides "
        "down a level each round. A full market blows up.",
        f"The highest assistants score {series(config.parts.market.awards)} VP at the end.",
        stand_in(config, "market"),
        radius=8,
    )
    for number, level in enumerate(config.levels, 1):
        box = _level_box(config, number)
        bonus = Box(box.x + 54, box.y, box.width - 56, box.height)
        canvas.add(
            box.fill("#2C3B44", 6),
            svg.text(box.x + 10, box.cy + 4.3, number, 12, "#A9B6BD"),
            svg.circle(box.x + 35, box.cy, min(15, box.height / 2 - 1), NIGHT, stroke="#5D707A"),
            glyphs.stacked(glyphs.signs(config.effects[level.bonus]), bonus, LAMPLIGHT),
        )


def draw(canvas: Canvas, state: State) -> None:
    config = state.config
    for number, (level, seat) in enumerate(zip(config.levels, state.market, strict=True), 1):
        box = _level_box(config, number)
        x = box.x + 35
        if seat is None:
            canvas.add(svg.text(x, box.cy + 4.3, f"£{level.price}", 12, "#C5D0D5", bold=True))
        else:
            look = seats.LOOKS[seat]
            canvas.add(
                ART.use("pawn", x, box.cy, 0.92, color=look.fill),
                seats.shape(seat, x, box.cy + 6.5, 3.2, look.ink),
            )
        canvas.spot(
            spots.level(number),
            box,
            f"Black Market level {number}",
            f"Entering here costs £{level.price}.",
            f"In every Phase 6: {phrases.does_what(config, level.bonus)}.",
            "" if seat is None else f"**@{seat}’s assistant** stands here.",
            stand_in(config, "market.levels"),
            radius=6,
        )
    for index, box in enumerate(STOCK.row(config.gear_stock, 22)):
        colour = "#C5D0D5" if index < state.gear_stock else "#34444D"
        canvas.add(glyphs.picto("gear", box.cx, box.cy, 19, colour))
    lowest = config.parts.market.gear_level
    canvas.spot(
        spots.GEAR_STOCK,
        STOCK,
        f"{count(state.gear_stock, 'gear')} in stock",
        f"After placing a die, step down from level {lowest} or higher to take one.",
    )
