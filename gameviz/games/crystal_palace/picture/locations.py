"""The eight locations: their slots, the dice on them, and who would get an action."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import seats, svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.palette import GAIN, INK, LOSS, MUTED, WHITE
from gameviz.engine import Frame, Sketch, capital, ordinal
from gameviz.games.crystal_palace.components import DiceSlot
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import glyphs, offers
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.glyphs import Sign
from gameviz.games.crystal_palace.picture.style import (
    ART,
    BRASS,
    BROWN,
    LAMPLIGHT,
    MAROON,
    PAPER,
    SAND,
    SAND_EDGE,
)
from gameviz.games.crystal_palace.rules.actions import action_holders
from gameviz.games.crystal_palace.state import Die, Fate, State
from gameviz.games.crystal_palace.words import phrases

SKIES = ("#D9E0DC", "#C9DEE6", "#D6E1CC", "#D8D9E8", "#E3D4D6", "#E4DECB", "#C9DEE6", "#D7DEDB")
MOTTOES = (
    "Take a patent", "Take research", "Take a share", "Go up one step",
    "Hire a character", "Gain buzz", "Gears, dice, berths", "Energy or buzz",
)  # fmt: skip
FATES = {
    Fate.ACTED: "It has taken its action.",
    Fate.SHIPPED: "It has acted, and has been shipped.",
    Fate.DECLINED: "It declined its action slot.",
    Fate.CROWDED: "It was crowded out.",
}


class Plan(NamedTuple):
    """Where the parts of a location lie."""

    head: Box
    dice: list[Box]
    actions: list[Box]


@lru_cache(maxsize=256)
def frame(config: Config, site: Site, room: Frame) -> Plan:
    layout = config.layouts[site]
    most = max(len(config.layouts[each].dice) for each in Site)
    # Where slots take two rows, the mottoes give way, so that a phone shows all eight tiles.
    low = 0 < room.height < 220 or (room.touch and room.compact and most * FINGER > room.width)
    head = Box(0, 0, room.width, 22 if low else 38)
    dice = dice_boxes(len(layout.dice), head, room.touch)
    top = dice[-1].bottom + (2 if room.touch else 4)
    height = FINGER if room.touch and not room.compact else 18 if head.height < 30 else 20
    actions = action_boxes(len(layout.actions), Box(2, top, room.width - 4, height))
    return Plan(head, dice, actions)


def counter(plan: Plan, room: Frame) -> Box:
    """Where a location shows what it has to offer. A height of 0 leaves that to the offers."""
    top = plan.actions[0].bottom + 4
    return Box(4, top, room.width - 8, room.height and room.height - top - 4)


def dice_boxes(slots: int, head: Box, touch: bool) -> list[Box]:
    """Slots that are too many for a finger in one row take two."""
    if not touch:
        side = 29 if head.height < 30 else 34
        return Box(4, head.bottom + 5, head.width - 8, side).row(slots, side, 10)
    row = Box(0, head.bottom + 3, head.width, FINGER)
    first = slots if slots * FINGER <= head.width else (slots + 1) // 2
    gap = min(10, head.width / first - FINGER)
    second = row._replace(y=row.bottom)
    return row.row(first, FINGER, gap) + second.row(slots - first, FINGER, gap)


def action_boxes(slots: int, row: Box) -> list[Box]:
    return row.row(slots, 62, 6 if slots < 4 else 2)


def _path(config: Config, site: Site) -> str:
    return f"locations.{site.word}.{config.players}"


@lru_cache(maxsize=256)
def draw_fixed(config: Config, site: Site, room: Frame, height: float) -> str:
    canvas, layout = Canvas(), config.layouts[site]
    box, (head, _, boxes) = Box(0.5, 0.5, room.width - 1, height - 1), frame(config, site, room)
    tall = head.height > 30
    scale = 0.26 if room.width < 210 else 0.55 if tall else 0.36
    view = Box(head.right - 120 * scale, 0, 120 * scale, head.height)
    canvas.add(
        box.fill(PAPER, 7),
        head.fill(MAROON, 7),
        svg.rect(0, 10, head.width, head.height - 10, MAROON),
        view.fill(SKIES[site], 6),
        svg.rect(view.x, 10, view.width, head.height - 10, SKIES[site]),
        ART.use(site.title.lower().replace(" ", "-"), view.cx, view.bottom, scale),
        svg.label(6, 16, site + 1, 12, LAMPLIGHT, bold=True),
        svg.label(18, 16, site.title, 13, WHITE, serif=True),
        svg.label(6, 32, MOTTOES[site], 12, LAMPLIGHT) if tall else "",
        box.fill("none", 7, stroke=BRASS, stroke_width=1.2),
        svg.line(boxes[0].cx, boxes[0].cy, boxes[-1].cx, boxes[0].cy, "#9C7F3A"),
    )
    for action, at in zip(layout.actions, boxes, strict=True):
        terms = [glyphs.sign(Op.MONEY, -action.cost)] if action.cost else []
        terms += glyphs.signs(config.effects[action.bonus])
        canvas.add(
            at.fill(WHITE, at.height / 2, stroke="#9C7F3A"),
            glyphs.inline(terms or [Sign("check", "", "#9C7F3A")], at.cx, at.cy, at.width - 4),
        )
    return "".join(canvas.parts)


def draw(state: State, site: Site, acting: bool, room: Frame) -> Sketch:
    """The compact form leaves out what the location offers. `acting`: a player chooses here."""
    canvas, plan = Canvas(), frame(state.config, site, room)
    action = f"An action here: {phrases.ACTIONS[site]}."
    canvas.spot(site.word, plan.head, site.title, action, radius=7)
    _slots(canvas, state, site, plan, 3 if room.touch else 0)
    if room.compact:
        # Two tiles share a row on a phone, and are equally high.
        beside = frame(state.config, Site(site ^ 1), room)
        height = max(plan.actions[0].bottom, beside.actions[0].bottom) + 5
    else:
        bottom = offers.draw(canvas, state, site, counter(plan, room), room.touch, acting)
        height = room.height or bottom + 4
    return canvas.sketch(height, draw_fixed(state.config, site, room, height))


def _slots(canvas: Canvas, state: State, site: Site, plan: Plan, margin: float) -> None:
    config, layout = state.config, state.config.layouts[site]
    holders = action_holders(state, site)
    places = {slot: place for place, (slot, _) in enumerate(holders, 1)}
    note = stand_in(config, _path(config, site))
    for index, at in enumerate(plan.dice):
        die, place, face = state.board[site][index], places.get(index), at.grown(-margin)
        if die:
            _placed_die(canvas, die, spots.dice_slot(site, index + 1), place, face)
        else:
            canvas.add(_empty_slot(layout.dice[index], face))
        if layout.dice[index].assistant:
            x, y = face.right - 1, face.bottom - 4
            canvas.top += (
                svg.circle(x, y, 6.5, WHITE, stroke=SAND_EDGE),
                glyphs.picto("hat", x, y, 10, INK),
            )
        heading = f"Dice slot {index + 1} at {site.phrase}"
        lines = _slot_words(layout.dice[index]), _die_words(die, place) if die else "", note
        # A mark's ring covers the badge, so its tag says the same.
        rank = str(place or "×")
        tag = rank if die and die.fate == Fate.PLACED else ""
        canvas.spot(spots.dice_slot(site, index + 1), at, heading, *lines, radius=6, tag=tag)
    for index, at in enumerate(plan.actions):
        terms = phrases.slot_terms(config, layout.actions[index])
        lines = f"{capital(terms) or 'No cost and no bonus'}.", "", note
        if index < len(holders):
            die = holders[index][1]
            canvas.add(seats.mark(die.seat, at.x + 3, at.y + 3, 4.5, keyline=True))
            verb = "As things stand it goes to" if die.fate == Fate.PLACED else "Taken by"
            lines = lines[0], f"{verb} @{die.seat}’s {die.value}.", note
        heading = f"Action slot {index + 1} at {site.phrase}"
        canvas.spot(spots.action_slot(site, index + 1), at, heading, *lines, radius=at.height / 2)


@lru_cache(maxsize=512)
def _empty_slot(slot: DiceSlot, at: Box) -> str:
    least = svg.text(at.cx, at.cy + (-2 if slot.fee else 4.6), f"{slot.min}+", 13, BROWN, bold=True)
    fee = svg.text(at.cx - 1, at.cy + 11, f"£{slot.fee}", 12, LOSS, bold=True) if slot.fee else ""
    return at.fill(SAND, 6, stroke=SAND_EDGE) + least + fee


def _placed_die(canvas: Canvas, die: Die, slot: str, place: int | None, at: Box) -> None:
    """Its badge is the action slot that it would get, a tick once it has acted, or a cross."""
    if place is None:
        content, fill = "x", LOSS
    else:
        content, fill = (str(place), GAIN) if die.fate == Fate.PLACED else ("check", MUTED)
    box = at.centred()
    face = box.fill(WHITE, 6) if place is None else ""
    face += glyphs.die(die.seat, die.value, box, faded=place is None)
    face += glyphs.badge(box.right - 2, box.y + 3, content, fill)
    canvas.piece(f"die{die.seat}-{slot}", face, at.cx, at.cy, spots.dice(die.seat))


def _slot_words(slot: DiceSlot) -> str:
    words = "Takes any die." if slot.min == 1 else f"Takes a die of {slot.min} or more."
    words += f" Fee: £{slot.fee}." if slot.fee else ""
    return words + (" Gives an assistant action." if slot.assistant else "")


def _die_words(die: Die, place: int | None) -> str:
    if die.fate != Fate.PLACED:
        outcome = FATES[die.fate]
    elif place is None:
        outcome = "As things stand it gets no action, unless a better die declines."
    else:
        outcome = f"As things stand it gets the {ordinal(place)} action slot."
    return f"**@{die.seat}’s {die.value}.** {outcome}"
