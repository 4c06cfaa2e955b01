"""The leaders on display, the event cards and the century."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Box, Canvas
from gameviz.draw.fonts import Face
from gameviz.draw.palette import INK, MUTED
from gameviz.engine import Frame, Sketch, Spot, listed
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.events.spots import leader_card
from gameviz.games.quebec.picture.style import CREAM, SHADES, WALL
from gameviz.games.quebec.picture.tiles import architect
from gameviz.games.quebec.state import NEUTRAL, State
from gameviz.games.quebec.words import phrases

LEADER_ICONS = {
    Leader.RELIGION: "cross",
    Leader.POLITICS: "flag",
    Leader.CULTURE: "col",
    Leader.CITADEL: "fort",
}


def century(state: State, frame: Frame) -> Sketch:
    """The century's numeral."""
    canvas, box = Canvas(), Box(0.5, 0.5, frame.width - 1, (frame.height or 60) - 1)
    began = 1508 + 100 * state.century
    tip = (
        f"{phrases.century_name(state.century)}\n{began}–{began + 100}, round {state.century} of 4."
    )
    canvas.spots["century"] = Spot(*box, 9, tip)
    canvas.add(
        box.fill(CREAM, 9, stroke=WALL),
        svg.text(box.cx, box.cy - 9, "Century", 12, MUTED),
        svg.text(box.cx, box.cy + 17, phrases.NUMERALS[state.century], 24, bold=True, serif=True),
    )
    return canvas.sketch(box.height + 1)


def draw(state: State, frame: Frame) -> Sketch:
    """The leaders: a column in a narrow frame, and otherwise a row."""
    canvas, leaders = Canvas(), state.config.leaders
    if frame.width < frame.height:
        top = frame.height / 2 - 20.5 * len(leaders) + 9
        canvas.add(svg.text(frame.width / 2, top - 5, "Leaders", 13, bold=True, serif=True))
        boxes = Box(0, top, frame.width, 38).grid(len(leaders), 1, 3)
    else:
        boxes = Box(1, 1, frame.width - 2, 46).row(len(leaders), gap=4)
    for leader, box in zip(leaders, boxes, strict=True):
        _leader(canvas, state, leader, box)
    return canvas.sketch(48)


def _leader(canvas: Canvas, state: State, leader: Leader, box: Box) -> None:
    shades, holder = SHADES[Zone(leader)], state.holder(leader)
    where = "On display." if holder is None else f"@{holder} holds it until the century ends."
    effect = phrases.sentence(phrases.leader_text(state.config, leader))
    tip = f"{leader.capitalize()} leader\n{effect}\n{where}"
    canvas.spots[leader_card(leader)] = Spot(*box, 7, tip)
    x, y, glyph = box.cx, box.cy, LEADER_ICONS.get(leader)
    if holder is not None:
        canvas.add(
            box.fill(CREAM, 7, stroke=WALL, stroke_dasharray="3 3", fill_opacity=0.5),
            seats.mark(holder, x, y - 7, 6.5),
            svg.text(x, y + 14, leader.capitalize(), 12, MUTED),
        )
        return
    canvas.add(
        box.fill(shades.pale, 7, stroke=shades.dark, stroke_width=1.2),
        icon(glyph, x, y - 7, 17, shades.dark) if glyph else architect(NEUTRAL, x, y + 2, 0.75),
        svg.text(x, y + 14, leader.capitalize(), 12, shades.dark, bold=True),
    )


def event(state: State, spot: str, year: str, frame: Frame) -> Sketch:
    """The goal of the game, or the event of this century."""
    canvas, box = Canvas(), Box(0.5, 0.5, frame.width - 1, 59)
    effect = phrases.event_text(state.config, state.config.parts.events[year])
    lasts = "for the whole game (house rule)" if spot == "goal" else "in this century"
    tip = f"Event {phrases.card_name(state.config, year)}\n{effect}.\nIt applies {lasts}."
    heading = f"{spot.capitalize()} {year.replace('-', '–')}"
    canvas.add(box.fill(CREAM, 8, stroke=INK), svg.label(7, 15, heading, 13, serif=True))
    lines = svg.wrapped(effect, 12, box.width - 12, Face.REGULAR)
    for row, line in enumerate([*lines[:2], " ".join(lines[2:])]):
        canvas.add(line and svg.label(7, 29 + 13 * row, line, fit=box.width - 12))
    if spot == "goal" and state.race:
        tip += f"\nReached by {listed(f'@{seat}' for seat in state.race)}."
        for place, seat in enumerate(state.race):
            x = box.right - 18 * (len(state.race) - place) + 6
            canvas.add(seats.mark(seat, x, 11, 7, place + 1))
    canvas.spots[spot] = Spot(*box, 8, tip)
    return canvas.sketch(60)
