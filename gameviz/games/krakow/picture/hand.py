"""The hand that is shown large."""

from gameviz.draw import seats, svg
from gameviz.draw.canvas import Box, Canvas
from gameviz.draw.fonts import Face
from gameviz.draw.names import shortened
from gameviz.draw.palette import LINE, MUTED, WHITE
from gameviz.engine import Decision, Frame, Lens, Sketch, Spot, signed
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture import cards, players, year_end
from gameviz.games.krakow.picture.cards import CARD_HEIGHT, CARD_WIDTH
from gameviz.games.krakow.picture.style import (
    PLUM,
)
from gameviz.games.krakow.rules.dealing import DealHand
from gameviz.games.krakow.rules.intrigue import PlayCard
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases

CARDS_Y = 26
HEIGHT = CARDS_Y + CARD_HEIGHT + 2
# On the desktop, the identity lies over the right end of the heading.
IDENTITY_WIDTH = 250


def backdrop(width: float, height: float) -> str:
    return svg.rect(0.5, 0.5, width - 1, height - 1, WHITE, 10, stroke=LINE)


def owner(state: State, lens: Lens) -> int:
    """Whose hand is large: the viewer's, else the one brought forward, else the actor's."""
    if isinstance(lens.seat, int):
        return lens.seat
    if lens.seat is None and lens.focus is not None:
        return lens.focus
    step = state.next_step
    return step.seat if isinstance(step, Decision | DealHand) else state.intrigue.leader


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    """The compact form has small cards."""
    canvas, seat, config = Canvas(), owner(state, lens), state.config
    if state.closing:
        height = year_end.draw(canvas, state, lens, seat, frame)
        return canvas.sketch(height, backdrop(frame.width, height))
    place = (seat - state.intrigue.leader) % 4
    due = state.phase == Phase.INTRIGUE and place >= len(state.intrigue.cards)
    right = frame.width - (IDENTITY_WIDTH + 8 if frame.height else 8)
    _heading(canvas, state, lens, seat, place if due else None, right)
    hand = players.by_colour(state, state.hands[seat])
    boxes = _places(max(1, len(hand)), frame)
    marked = place if due and (state.lead or not place) else None
    height = frame.height or boxes[-1].bottom + 4
    about = f"@{seat}’s hand\nAny card may be played. Those left at the season’s end are discarded."
    width = max(box.right for box in boxes) - boxes[0].x
    canvas.spots["hand"] = Spot(boxes[0].x, CARDS_Y, width, boxes[-1].bottom - CARDS_Y, 8, about)
    for key, box in zip(hand, boxes, strict=False):
        if key is None:
            canvas.add(box.fill(PLUM, 7) if frame.compact else cards.unknown(box.x, box.y))
            continue
        card = config.cards[key]
        lead = (state.lead or card).colour
        if frame.compact:
            face = cards.small(config, card, box.width, marked, lead)
        else:
            face = cards.piece(config, key, marked, lead)
        # It has no origin: when another hand is brought forward, no card has moved.
        canvas.piece(cards.key(key), face, box.cx, box.cy)
        tip = cards.tip(config, card, _remark(state, seat, card, marked))
        canvas.spots[spots.card(key)] = Spot(*box, 8, tip)
    if not hand:
        canvas.add(svg.text(frame.width / 2, boxes[0].cy, "No cards yet.", 14, MUTED))
    return canvas.sketch(height, backdrop(frame.width, height))


def _places(count: int, frame: Frame) -> list[Box]:
    """In rows. A frame with a height has one row, whose cards overlap if they must."""
    room = frame.width - 6
    if frame.compact:
        return Box(3, CARDS_Y, room, cards.SMALL_HEIGHT).grid(count, int(room // 116), 3)
    across = count if frame.height else min(count, int(room // CARD_WIDTH))
    pitch = min(CARD_WIDTH + 7, (room - CARD_WIDTH) / max(1, across - 1))
    rows = (divmod(index, across) for index in range(count))
    return [
        Box(3 + pitch * column, CARDS_Y + (CARD_HEIGHT + 3) * row, CARD_WIDTH, CARD_HEIGHT)
        for row, column in rows
    ]


def _remark(state: State, seat: int, card: Card, place: int | None) -> str:
    if state.agenda and state.agenda[-1] == PlayCard(seat):
        return phrases.would_do(state, card)
    if not place or state.lead is None:
        return ""
    value = card.contribution(place, state.lead.colour)
    return f"It would count **{signed(value if place == 2 else -value)}** in this intrigue."


def _heading(
    canvas: Canvas, state: State, lens: Lens, seat: int, place: int | None, right: float
) -> None:
    name = shortened(lens.names, seat, 14, 110)
    title = "Your hand" if lens.seat == seat else f"{name}’s hand"
    hint = "The rows show support (+) and opposition (−), by lead colour."
    if place == 0:
        hint = "To lead, only the strength counts."
    elif place is not None and state.lead is not None:
        verb = "support" if place == 2 else "oppose"
        hint = f"To {verb} a {state.lead.colour} lead, only the marked number counts."
    shown = [*state.hands[seat], *state.intrigue.cards]
    known = [state.config.cards[card] for card in shown if card] or state.config.cards.values()
    if any(card.stand_in for card in known):
        canvas.add(svg.pill(right - 52, 13, "Stand-in cards", "#FBEFC9", "#6B4E00"))
        right -= 108
    left = 38 + svg.text_width(title, 14)
    canvas.add(seats.mark(seat, 14, 13, 6), svg.label(26, 18, title, 14, bold=True))
    if svg.text_width(hint, 12, Face.REGULAR) <= right - left:
        canvas.add(svg.label(left, 18, hint, 12, MUTED))
