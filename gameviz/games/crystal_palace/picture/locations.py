"""The eight locations: their slots, the dice on them, and who would get an action."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.palette import GAIN, INK, LOSS, MUTED, WHITE
from gameviz.engine import capital, ordinal
from gameviz.games.crystal_palace.components import DiceSlot
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.glyphs import Sign
from gameviz.games.crystal_palace.picture.style import (
    ART,
    BRASS,
    BROWN,
    MAROON,
    PAPER,
    SAND,
    SAND_EDGE,
    TABLE,
)
from gameviz.games.crystal_palace.rules.actions import action_holders
from gameviz.games.crystal_palace.state import Die, Fate, State
from gameviz.games.crystal_palace.words import phrases

SKIES = ("#D9E0DC", "#C9DEE6", "#D6E1CC", "#D8D9E8", "#E3D4D6", "#E4DECB", "#C9DEE6", "#D7DEDB")
RANKS = ("1st", "2nd", "3rd", "4th")
FATES = {
    Fate.ACTED: "It has taken its action.",
    Fate.SHIPPED: "It has acted, and has been shipped.",
    Fate.DECLINED: "It declined its action slot.",
    Fate.CROWDED: "It was crowded out.",
}


def frame(site: Site) -> Box:
    return Box(7 + site % 4 * 190, 7 + site // 4 * 204, 184, 198)


def counter(site: Site) -> Box:
    """Where a location shows what it has to offer."""
    box = frame(site)
    return Box(box.x + 5, box.y + 144, box.width - 10, 49)


@lru_cache(maxsize=256)
def dice_boxes(site: Site, slots: int) -> list[Box]:
    box = frame(site)
    return Box(box.x + 5, box.y + 66, box.width - 10, 31).row(slots, 31, 9 if slots < 5 else 4.5)


@lru_cache(maxsize=256)
def action_boxes(site: Site, slots: int) -> list[Box]:
    box = frame(site)
    return Box(box.x + 6, box.y + 114, box.width - 12, 24).row(slots, 44, 9 if slots < 4 else 4)


def _path(config: Config, site: Site) -> str:
    return f"locations.{site.word}.{config.players}"


def draw_fixed(canvas: Canvas, config: Config, site: Site) -> None:
    box, layout = frame(site), config.layouts[site]
    head = Box(box.x, box.y, box.width, 59)
    canvas.add(
        box.fill(PAPER, 8),
        head.fill(SKIES[site], 8),
        ART.use("skyline", box.cx, box.y + 41),
        ART.use(site.title.lower().replace(" ", "-"), box.cx, box.y + 41, 0.74),
        svg.rect(box.x, box.y + 40, box.width, 19, MAROON),
        svg.text(box.cx, box.y + 54, site.title, 13, WHITE, bold=True, serif=True),
        box.fill("none", 8, stroke=BRASS, stroke_width=1.5),
        svg.circle(box.x + 16, box.y + 16, 10.5, TABLE, stroke=BRASS, stroke_width=1.5),
        svg.text(box.x + 16, box.y + 20.5, site + 1, 13, WHITE, bold=True),
    )
    canvas.spot(site.word, head, site.title, f"An action here: {phrases.ACTIONS[site]}.", radius=8)
    for slot, at in zip(layout.dice, dice_boxes(site, len(layout.dice)), strict=True):
        extras = [Sign("", f"£{slot.fee}", LOSS)] if slot.fee else []
        extras += [Sign("hat", "", INK)] if slot.assistant else []
        canvas.add(
            at.fill(SAND, 6, stroke=SAND_EDGE),
            svg.text(at.cx, at.cy + 4.6, f"{slot.min}+", 13, BROWN, bold=True),
            glyphs.inline(extras, at.cx, at.y + 39, 36),
        )
    boxes = action_boxes(site, len(layout.actions))
    canvas.add(svg.line(boxes[0].cx, boxes[0].cy, boxes[-1].cx, boxes[0].cy, "#9C7F3A"))
    for action, at in zip(layout.actions, boxes, strict=True):
        terms = [glyphs.sign(Op.MONEY, -action.cost)] if action.cost else []
        terms += glyphs.signs(config.effects[action.bonus])
        canvas.add(
            at.fill(WHITE, 12, stroke="#9C7F3A"),
            glyphs.inline(terms or [Sign("check", "", "#9C7F3A")], at.cx, at.cy, at.width - 4),
        )


def draw(canvas: Canvas, state: State, site: Site) -> None:
    config, layout = state.config, state.config.layouts[site]
    holders = action_holders(state, site)
    places = {slot: place for place, (slot, _) in enumerate(holders, 1)}
    note = stand_in(config, _path(config, site))
    for index, at in enumerate(dice_boxes(site, len(layout.dice))):
        die, place = state.board[site][index], places.get(index)
        if die:
            canvas.add(_placed_die(die, place, at))
        heading = f"Dice slot {index + 1} at {site.phrase}"
        lines = _slot_words(layout.dice[index]), _die_words(die, place) if die else "", note
        # A mark's ring covers the badge, so its tag says the same.
        rank = RANKS[place - 1] if place else "out"
        tag = rank if die and die.fate == Fate.PLACED else ""
        canvas.spot(spots.dice_slot(site, index + 1), at, heading, *lines, radius=6, tag=tag)
    for index, at in enumerate(action_boxes(site, len(layout.actions))):
        terms = phrases.slot_terms(config, layout.actions[index])
        lines = f"{capital(terms) or 'No cost and no bonus'}.", "", note
        if index < len(holders):
            die = holders[index][1]
            canvas.add(seats.mark(die.seat, at.right - 4, at.y + 2, 4.5, keyline=True))
            verb = "As things stand it goes to" if die.fate == Fate.PLACED else "Taken by"
            lines = lines[0], f"{verb} @{die.seat}’s {die.value}.", note
        heading = f"Action slot {index + 1} at {site.phrase}"
        canvas.spot(spots.action_slot(site, index + 1), at, heading, *lines, radius=12)


def _placed_die(die: Die, place: int | None, at: Box) -> str:
    """Its badge is the action slot that it would get, a tick once it has acted, or a cross."""
    if place is None:
        content, fill = "x", LOSS
    else:
        content, fill = (str(place), GAIN) if die.fate == Fate.PLACED else ("check", MUTED)
    face = at.fill(WHITE, 6) if place is None else ""
    face += glyphs.die(die.seat, die.value, at, faded=place is None)
    return face + glyphs.badge(at.right - 3, at.y + 1, content, fill)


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
