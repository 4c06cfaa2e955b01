"""A player's place at the table: name, team, chest, hand and secret cards."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import ACTION, WHITE
from gameviz.engine import Lens, Spot, count
from gameviz.games.krakow.components.terms import Colour
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture.style import (
    ART,
    CHALK,
    FELT_LIGHT,
    LIVERIES,
    PLUM,
    SEASON_ICONS,
    cube,
)
from gameviz.games.krakow.state import Hand, State
from gameviz.games.krakow.words import phrases

TOP, SEAT_WIDTH, SEAT_HEIGHT = 34, 92, 112


def identity_of(state: State, seat: int) -> Colour | None:
    return state.identities[seat] if state.identities else None


def shield(colour: Colour | None, x: float, y: float, scale: float = 1) -> str:
    """An identity, or the back of one."""
    outline = ART.use("shield", x, y, scale + 0.12, color=WHITE)
    if colour is None:
        mark = svg.text(x, y + 4.6 * scale, "?", 13 * scale, WHITE, bold=True)
        return outline + ART.use("shield", x, y, scale, color=PLUM) + mark
    livery = LIVERIES[colour]
    mark = icon(livery.icon, x, y, 13 * scale, livery.ink)
    return outline + ART.use("shield", x, y, scale, color=livery.fill) + mark


def draw(canvas: Canvas, state: State, lens: Lens, seat: int, x: float, acting: bool) -> None:
    hand, season = state.hands[seat], state.season_cards[seat] if state.season_cards else None
    edge = {"stroke": "#9DBDFF", "stroke_width": 1.5} if acting else {}
    canvas.add(
        svg.rect(x, TOP, SEAT_WIDTH, SEAT_HEIGHT, FELT_LIGHT, 8, **edge),
        seats.mark(seat, x + 13, TOP + 14, 5.5, keyline=True),
        svg.text(x + 25, TOP + 19, lens.names[seat], 13, WHITE, anchor="start", bold=True, fit=62),
        cube(seat % 2, x + 13, TOP + 33, 0.8),
        svg.text(x + 23, TOP + 37, phrases.team(seat), 12, CHALK, anchor="start"),
        _open_hand(state, hand, x) if any(hand) else _fan(len(hand), x),
        shield(identity_of(state, seat), x + 76, TOP + 33, 0.85),
        icon("chest", x + 13, TOP + 100, 15, "#E9C350"),
        svg.text(x + 24, TOP + 104.5, f"{state.chests[seat]} gold", 12, WHITE, anchor="start"),
        svg.rect(
            x + 69, TOP + 90, 16, 19, ACTION if season == state.season else PLUM, 3, stroke=CHALK
        ),
        icon(SEASON_ICONS[season], x + 77, TOP + 99.5, 12, WHITE)
        if season
        else svg.text(x + 77, TOP + 104, "?", 12, WHITE, bold=True),
    )
    focus = seat if lens.seat is None else None
    tip = _tip(state, seat) + (
        "\nClick to see this hand large." if any(hand) and focus is not None else ""
    )
    canvas.spots[spots.mat(seat)] = Spot(x, TOP, SEAT_WIDTH, SEAT_HEIGHT, 8, tip, focus=focus)


def _fan(cards: int, x: float) -> str:
    if not cards:
        return ""
    shown = min(cards, 10)
    turns = (n - (shown - 1) / 2 for n in range(shown))
    backs = (
        f'<use href="#krakow-back" transform="rotate({svg.n(turn * 4.6)} 0 38)"/>' for turn in turns
    )
    size = svg.circle(0, -6, 9, WHITE) + svg.text(0, -1.7, cards, bold=True)
    return svg.group(*backs, size, x=x + SEAT_WIDTH / 2, y=TOP + 79)


def _open_hand(state: State, hand: Hand, x: float) -> str:
    """Each card as a chip of its colour, with its strength."""
    per_row = max(5, (len(hand) + 1) // 2)
    pitch, chips = 85 / per_row, []
    for index, key in enumerate(by_colour(state, hand)):
        left, top = x + 4 + pitch * (index % per_row), TOP + 47 + 20 * (index // per_row)
        card = state.config.cards[key] if key else None
        fill, ink = (
            (LIVERIES[card.colour].fill, LIVERIES[card.colour].ink) if card else (PLUM, WHITE)
        )
        chips.append(svg.rect(left, top, pitch - 1.5, 18, fill, 3))
        number = card.strength if card else "?"
        middle = svg.n(left + pitch / 2 - 0.7)
        chips.append(f'<text x="{middle}" y="{top + 13.5}" fill="{ink}">{number}</text>')
    return svg.group(*chips, font_size=12, font_weight=700, text_anchor="middle")


def by_colour(state: State, hand: Hand) -> Hand:
    """A hand as a player would sort it."""
    cards = (state.config.cards[key] for key in hand if key is not None)
    ordered = sorted(cards, key=lambda card: (list(Colour).index(card.colour), card.strength))
    return [*(card.id for card in ordered), *[None] * hand.count(None)]


def _tip(state: State, seat: int) -> str:
    colour, hand = identity_of(state, seat), state.hands[seat]
    season = state.season_cards[seat] if state.season_cards else None
    lines = [
        f"@{seat}, {phrases.team(seat)} team",
        f"Partner: @{(seat + 2) % 4}. Chest: {state.chests[seat]} gold.",
        f"Identity: {phrases.faction(colour) if colour else 'secret'}.",
        f"Season card: {season or 'face down'}.",
    ]
    for title, cards in ("Hand", hand), ("Discarded face down", state.face_down[seat]):
        if any(cards):
            lines.append(f"{title}: {phrases.card_names(state.config, by_colour(state, cards))}.")
        elif cards:
            lines.append(f"{title}: {count(len(cards), 'card')}.")
    return "\n".join(lines)
