"""The large hand along the bottom, and its owner's identity."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import INK, LINE, MUTED, WHITE
from gameviz.engine import Decision, Lens, Spot, signed
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.components.terms import ENEMY
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture import cards, players, year_end
from gameviz.games.krakow.picture.cards import CARD_HEIGHT, CARD_WIDTH
from gameviz.games.krakow.picture.style import (
    ART,
    CREAM,
    HAND_Y,
    HEIGHT,
    LEFT,
    LIVERIES,
    PLUM,
    WIDTH,
)
from gameviz.games.krakow.rules.dealing import DealHand
from gameviz.games.krakow.rules.intrigue import PlayCard
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases

CARDS_Y = HAND_Y + 30
ROOM = WIDTH - LEFT - 14


def backdrop() -> str:
    height = HEIGHT - HAND_Y - 1
    return (
        svg.rect(0.5, HAND_Y, LEFT - 6, height, WHITE, 12, stroke=LINE)
        + svg.rect(LEFT, HAND_Y, WIDTH - LEFT - 0.5, height, WHITE, 12, stroke=LINE)
        + icon("lock", 16, HAND_Y + 15, 13, INK)
        + svg.text(28, HAND_Y + 20, "Identity", 13, anchor="start", bold=True)
    )


def owner(state: State, lens: Lens) -> int:
    """Whose hand is large: the viewer's, else the one brought forward, else the actor's."""
    if isinstance(lens.seat, int):
        return lens.seat
    if lens.seat is None and lens.focus is not None:
        return lens.focus
    step = state.next_step
    return step.seat if isinstance(step, Decision | DealHand) else state.intrigue.leader


def draw(canvas: Canvas, state: State, lens: Lens) -> None:
    seat, config = owner(state, lens), state.config
    _identity(canvas, state, seat)
    if state.closing:
        year_end.draw(canvas, state, lens, seat)
        return
    place = (seat - state.intrigue.leader) % 4
    due = state.phase == Phase.INTRIGUE and place >= len(state.intrigue.cards)
    _heading(canvas, state, lens, seat, place if due else None)
    hand = players.by_colour(state, state.hands[seat])
    pitch = min(CARD_WIDTH + 12, (ROOM - CARD_WIDTH) / max(1, len(hand) - 1))
    marked = place if due and (state.lead or not place) else None
    width = pitch * max(0, len(hand) - 1) + CARD_WIDTH + 10
    about = f"@{seat}’s hand\nAny card may be played. Those left at the season’s end are discarded."
    canvas.spots["hand"] = Spot(LEFT + 2, CARDS_Y - 4, width, CARD_HEIGHT + 7, 10, about)
    for index, key in enumerate(hand):
        x = LEFT + 7 + pitch * index
        if key is None:
            canvas.add(cards.unknown(x, CARDS_Y))
            continue
        card = config.cards[key]
        canvas.add(cards.face(config, card, x, CARDS_Y, marked, (state.lead or card).colour))
        tip = cards.tip(config, card, _remark(state, seat, card, marked))
        canvas.spots[spots.card(key)] = Spot(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, 8, tip)
    if not hand:
        canvas.add(svg.text(LEFT + 7 + ROOM / 2, CARDS_Y + 80, "No cards yet.", 14, MUTED))


def _remark(state: State, seat: int, card: Card, place: int | None) -> str:
    if state.agenda and state.agenda[-1] == PlayCard(seat):
        return phrases.would_do(state, card)
    if not place or state.lead is None:
        return ""
    value = card.contribution(place, state.lead.colour)
    return f"It would count **{signed(value if place == 2 else -value)}** in this intrigue."


def _heading(canvas: Canvas, state: State, lens: Lens, seat: int, place: int | None) -> None:
    name = svg.clipped(lens.names[seat], 14, 110)
    title = "Your hand" if lens.seat == seat else f"{name}’s hand"
    hint = ""
    if place == 0:
        hint = "To lead, only the strength counts."
    elif place is not None and state.lead is not None:
        verb = "support" if place == 2 else "oppose"
        hint = f"To {verb} a {state.lead.colour} lead, only the marked number counts."
    key = "+ support, − opposition, by lead colour"
    shown = [*state.hands[seat], *state.intrigue.cards]
    known = [state.config.cards[card] for card in shown if card] or state.config.cards.values()
    y, right = HAND_Y + 20, WIDTH - 10
    if any(card.stand_in for card in known):
        canvas.add(svg.pill(right - 52, y - 4.5, "Stand-in cards", "#FBEFC9", "#6B4E00"))
        right -= 116
    canvas.add(
        seats.mark(seat, LEFT + 17, y - 5, 6.5),
        svg.text(LEFT + 31, y, title, 14, anchor="start", bold=True),
        svg.text(LEFT + 43 + svg.text_width(title, 14), y, hint, 13, MUTED, anchor="start"),
        svg.text(right, y, key, 12, MUTED, anchor="end"),
    )


def _identity(canvas: Canvas, state: State, seat: int) -> None:
    colour, x, width = players.identity_of(state, seat), 7, LEFT - 19
    middle = x + width / 2
    if colour is None:
        canvas.add(svg.rect(x, CARDS_Y, width, CARD_HEIGHT, PLUM, 8))
        canvas.add(players.shield(None, middle, CARDS_Y + 62, 2.6))
        canvas.add(svg.text(middle, CARDS_Y + 124, "Secret", 14, WHITE, bold=True, serif=True))
        tip = f"Secret identity\n@{seat}’s colour is not known."
    else:
        livery, enemy = LIVERIES[colour], ENEMY[colour]
        canvas.add(
            svg.rect(x, CARDS_Y, width, CARD_HEIGHT, livery.fill, 8),
            svg.rect(
                x + 4,
                CARDS_Y + 4,
                width - 8,
                CARD_HEIGHT - 8,
                "none",
                5,
                stroke=livery.tint,
                opacity=0.5,
            ),
            ART.use("shield", middle, CARDS_Y + 42, 2.7, color=CREAM),
            icon(
                livery.icon, middle, CARDS_Y + 41, 30, livery.fill if livery.ink == WHITE else INK
            ),
        )
        lines = svg.wrapped(phrases.FACTIONS[colour], 14, 90)
        for row, line in enumerate(lines):
            y = CARDS_Y + 102 + 15 * row - 7.5 * (len(lines) - 1)
            canvas.add(svg.text(middle, y, line, 13, livery.ink, bold=True, serif=True))
        canvas.add(
            svg.text(middle, CARDS_Y + 127, f"scores {colour}", 12, livery.ink),
            svg.rect(x + 9, CARDS_Y + 136, width - 18, 22, WHITE, 11),
            svg.text(middle - 9, CARDS_Y + 151, "Enemy", bold=True),
            cards.badge(enemy, middle + 24, CARDS_Y + 147),
        )
        scores = f"@{seat} scores every successful {colour} intrigue, whoever leads it."
        rival = f"Arch-enemy: {phrases.faction(enemy)}."
        tip = f"Secret identity: {phrases.FACTIONS[colour]}\n{scores}\n{rival}"
    canvas.spots["identity"] = Spot(x, CARDS_Y, width, CARD_HEIGHT, 8, tip)
