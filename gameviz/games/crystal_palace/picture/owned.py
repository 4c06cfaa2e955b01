"""The cards on a player's mat."""

from collections.abc import Iterator
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.palette import MUTED, WHITE
from gameviz.engine import Frame
from gameviz.games.crystal_palace.components.terms import Pile
from gameviz.games.crystal_palace.picture import cards, glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.style import PATENT_BLUE
from gameviz.games.crystal_palace.rules.salaries import salary
from gameviz.games.crystal_palace.state import State

UNBUILT = "Unbuilt patent"
# A card that is wider than this shows its name.
NAMED = 64


class Held(NamedTuple):
    card: str
    pile: Pile
    kind: str
    icon: str


def _held(state: State, seat: int, with_research: bool) -> Iterator[Held]:
    player = state.players[seat]
    for held, pile, kind, icon in (
        (player.patents, Pile.PATENTS, UNBUILT, "bulb"),
        (player.prototypes, Pile.PATENTS, "Prototype", "gear"),
        (player.characters, Pile.CHARACTERS, "Character", "fig"),
        (player.shares, Pile.SHARES, "Share", "up"),
        (player.research * with_research, Pile.RESEARCH, "Research tile", "bulb"),
    ):
        yield from (Held(card, pile, kind, icon) for card in held)


def draw(canvas: Canvas, state: State, seat: int, room: Box, frame: Frame) -> float:
    """One row if the frame has a height, else a list with names. Gives the y at which it ends."""
    held = list(_held(state, seat, with_research=frame.touch))
    if not held:
        canvas.add(svg.label(room.x + 2, room.y + 12.5, "No cards yet", 12, MUTED))
        return room.y + 16
    if frame.height:
        boxes = _row(room._replace(height=17), len(held), len(state.players[seat].patents))
    else:
        boxes = room._replace(height=FINGER if frame.touch else 20).grid(len(held), 2)
    for each, box in zip(held, boxes, strict=True):
        face = _face(state, each, box.centred())
        if each.pile == Pile.RESEARCH:  # The piece is the tile on its research space.
            canvas.add(svg.group(face, x=box.cx, y=box.cy))
        else:
            canvas.piece(cards.key(each.card), face, box.cx, box.cy)
        wage = ""
        if each.pile == Pile.CHARACTERS:
            wage = f"@{seat} pays a salary of £{salary(state, seat, each.card)} now."
        tip = cards.tip(state.config, each.pile, each.card, each.kind)
        canvas.spot(each.card, box, tip, wage, radius=3)
    return boxes[-1].bottom


def _row(room: Box, count: int, unbuilt: int) -> list[Box]:
    """Where not all names fit, the unbuilt patents get the room, since they are still to play."""
    boxes = room.row(count, 170, 1.5, centred=False)
    left = room.width - 17.5 * (count - unbuilt)
    if boxes[0].width > NAMED or not unbuilt or left / unbuilt <= NAMED + 1.5:
        return boxes
    patents = room._replace(width=left).row(unbuilt, 170, 1.5, centred=False)
    start = patents[-1].right + 1.5
    rest = Box(start, room.y, room.right - start, room.height)
    return patents + rest.row(count - unbuilt, 28, 1.5, centred=False)


def _face(state: State, held: Held, box: Box) -> str:
    """An unbuilt patent is a blueprint. Without room for its name, it shows this year's VP."""
    unbuilt, name = held.kind == UNBUILT, cards.name(state.config, held.pile, held.card)
    ink, ground = WHITE, box.fill(cards.COLOURS[held.pile], 3)
    if unbuilt:
        ink, ground = (
            PATENT_BLUE,
            box.fill("#DCE8F4", 3, stroke=PATENT_BLUE, stroke_dasharray="3 2"),
        )
    if box.height >= FINGER:
        title = svg.text(0, -3, name, 12, ink, bold=True, fit=box.width - 6)
        kind = held.kind
        if held.pile == Pile.SHARES:
            share = state.config.parts.shares[held.card]
            kind = f"{share.income} income, {share.vp} VP"
        return ground + title + svg.text(0, 13, kind, 12, ink)
    if box.width > NAMED:
        return ground + svg.text(0, 4.3, name.removeprefix("The "), 12, ink, fit=box.width - 6)
    if unbuilt and box.width > 15:
        vp = state.this_year(state.config.parts.patents[held.card].vp)
        return ground + svg.text(0, 4.3, vp, 12, ink, bold=True)
    return ground + glyphs.picto(held.icon, 0, 0, min(14, box.width - 1), ink)
