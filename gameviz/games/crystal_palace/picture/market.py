"""The Black Market."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.palette import WHITE
from gameviz.engine import Frame, Sketch, count, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.style import ART, BRASS, LAMPLIGHT, NIGHT
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

HEAD = 26


@lru_cache(maxsize=64)
def _plan(levels: int, frame: Frame) -> tuple[Box, list[Box], Box, float]:
    """The title, the levels, the gears and the height. Given a height, the levels are a ladder."""
    if frame.height:
        stock = Box(4, frame.height - 28, frame.width - 8, 24)
        pitch = (stock.y - 58) / levels
        rungs = Box(3, 58, frame.width - 6, pitch - 3).grid(levels, 1, 3)
        return Box(0, 0, frame.width, 56), rungs[::-1], stock, frame.height
    row = Box(4, HEAD, frame.width - 8, 32 if frame.compact else FINGER)
    boxes = row.grid(levels, levels if frame.compact else 4, 3)
    return Box(0, 0, 110, HEAD), boxes, Box(frame.width - 94, 1, 90, 24), boxes[-1].bottom + 4


def _stand(box: Box, frame: Frame) -> float:
    """The x of the assistant on a level."""
    return box.cx if frame.compact else box.x + 28


@lru_cache(maxsize=64)
def draw_fixed(config: Config, frame: Frame) -> str:
    head, boxes, _, height = _plan(len(config.levels), frame)
    parts = [
        svg.rect(0.5, 0.5, frame.width - 1, height - 1, NIGHT, 7, stroke=BRASS, stroke_width=1.2),
        ART.use("lantern", head.cx, 20, 0.8) if frame.height else "",
        svg.text(head.cx, head.bottom - 7, "Black Market", 12, WHITE, bold=True, serif=True),
    ]
    for number, (level, box) in enumerate(zip(config.levels, boxes, strict=True), 1):
        parts.append(box.fill("#2C3B44", 6))
        parts.append(svg.circle(_stand(box, frame), box.cy, 14, NIGHT, stroke="#5D707A"))
        if not frame.compact:
            bonus = Box(box.x + 43, box.y, box.width - 44, box.height)
            parts.append(svg.text(box.x + 7, box.cy + 4.3, number, 12, "#A9B6BD"))
            parts.append(
                glyphs.stacked(glyphs.signs(config.effects[level.bonus]), bonus, LAMPLIGHT)
            )
    return "".join(parts)


def draw(state: State, frame: Frame) -> Sketch:
    canvas, config = Canvas(), state.config
    head, boxes, stock, height = _plan(len(config.levels), frame)
    canvas.spot(
        spots.MARKET,
        head,
        "Black Market",
        "An assistant enters on the lowest empty level, earns its bonus in Phase 6, and slides "
        "down a level each round. A full market blows up.",
        f"The highest assistants score {series(config.parts.market.awards)} VP at the end.",
        stand_in(config, "market"),
        radius=8,
    )
    for number, (level, seat) in enumerate(zip(config.levels, state.market, strict=True), 1):
        box = boxes[number - 1]
        x = _stand(box, frame)
        if seat is None:
            canvas.add(svg.text(x, box.cy + 4.3, f"£{level.price}", 12, "#C5D0D5", bold=True))
        else:
            look = seats.LOOKS[seat]
            pawn = ART.use("pawn", 0, 0, 0.92, color=look.fill)
            pawn += seats.shape(seat, 0, 6.5, 3.2, look.ink)
            # Counted from the top, since it is the lowest that leaves as they slide down.
            key = f"assistant{seat}-{state.market[number:].count(seat)}"
            canvas.piece(key, pawn, x, box.cy, f"home{seat}")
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
    for index, box in enumerate(stock.row(config.gear_stock, 22)):
        colour = "#C5D0D5" if index < state.gear_stock else "#34444D"
        canvas.add(glyphs.picto("gear", box.cx, box.cy, 19, colour))
    lowest = config.parts.market.gear_level
    canvas.spot(
        spots.GEAR_STOCK,
        stock,
        f"{count(state.gear_stock, 'gear')} in stock",
        f"After placing a die, step down from level {lowest} or higher to take one.",
    )
    return canvas.sketch(height, draw_fixed(config, frame))
