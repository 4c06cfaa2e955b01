"""A player's place at the table: name, team, chest, hand and secret cards."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.names import shortened
from gameviz.draw.palette import ACTION, MUTED, WHITE
from gameviz.engine import Decision, Frame, Lens, Sketch, Spot, count
from gameviz.games.krakow.components.terms import Colour
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture.style import (
    ART,
    GOLD,
    LIVERIES,
    PLUM,
    SEASON_ICONS,
    cube,
)
from gameviz.games.krakow.state import Hand, State
from gameviz.games.krakow.words import phrases

HEIGHT = 46


def identity_of(state: State, seat: int) -> Colour | None:
    return state.identities[seat] if state.identities else None


def shield(colour: Colour | None, x: float, y: float, scale: float = 1) -> str:
    """An identity, or the back of one."""
    outline = ART.use("shield", x, y, scale + 0.12, color=WHITE)
    if colour is None:
        mark = svg.text(x, y + 4.6 * scale, "?", max(12, 13 * scale), WHITE, bold=True)
        return outline + ART.use("shield", x, y, scale, color=PLUM) + mark
    livery = LIVERIES[colour]
    mark = icon(livery.icon, x, y, 13 * scale, livery.ink)
    return outline + ART.use("shield", x, y, scale, color=livery.fill) + mark


def draw(state: State, lens: Lens, seat: int, frame: Frame) -> Sketch:
    """The full form adds the identity and the season card in words."""
    canvas, width, step = Canvas(), frame.width, state.next_step
    hand, season = state.hands[seat], state.season_cards[seat] if state.season_cards else None
    colour, height = identity_of(state, seat), HEIGHT if frame.compact else HEIGHT + 20
    edge = seats.mat_edge(isinstance(step, Decision) and step.seat == seat)
    team = phrases.team(seat) if width > 220 else ""
    cube_x = width - 56 - 37 * bool(team)
    canvas.add(
        svg.rect(1, 1, width - 2, height - 2, WHITE, 8, **edge),
        seats.mark(seat, 14, 13, 6),
        svg.label(26, 18, shortened(lens.names, seat, 13, cube_x - 35), 13, bold=True),
        cube(seat % 2, cube_x, 13, 0.8),
        svg.label(cube_x + 9, 17.5, team, 12, MUTED),
        shield(colour, width - 35, 13.5, 0.8),
        svg.rect(width - 22, 4, 16, 18, ACTION if season == state.season else PLUM, 3),
        icon(SEASON_ICONS[season], width - 14, 13, 12, WHITE)
        if season
        else svg.text(width - 14, 17.5, "?", 12, WHITE, bold=True),
        icon("chest", 14, 33, 15, GOLD),
        svg.label(25, 37.5, f"{state.chests[seat]}{' gold' * (width > 220)}"),
    )
    left = 74 if width > 220 else 42
    room = width - 6 - left
    chips = _open_hand(state, hand, room) if any(hand) else _backs(len(hand), room)
    canvas.add(svg.group(chips, x=left, y=24))
    if not frame.compact:
        secrets = (
            f"Identity: {phrases.FACTIONS[colour] if colour else 'secret'}. "
            f"Season card: {season or 'face down'}."
        )
        canvas.add(svg.label(8, 57, secrets, 12, MUTED, fit=width - 14))
    focus = seat if lens.seat is None else None
    tip = _tip(state, seat) + (
        "\nClick to see this hand large." if any(hand) and focus is not None else ""
    )
    canvas.spots[spots.mat(seat)] = Spot(1, 1, width - 2, height - 2, 8, tip, focus=focus)
    return canvas.sketch(height)


def _backs(cards: int, room: float) -> str:
    if not cards:
        return ""
    pitch = min(9, (room - 70) / cards)
    backs = "".join(ART.use("back", 7 + pitch * n, 17, 0.55) for n in range(cards))
    return backs + svg.text(room, 13.5, count(cards, "card"), 12, MUTED, anchor="end")


def _open_hand(state: State, hand: Hand, room: float) -> str:
    """Each card as a chip of its colour, with its strength."""
    pitch, chips = min(17, room / len(hand)), []
    for index, key in enumerate(by_colour(state, hand)):
        left = pitch * index
        card = state.config.cards[key] if key else None
        fill, ink = (
            (LIVERIES[card.colour].fill, LIVERIES[card.colour].ink) if card else (PLUM, WHITE)
        )
        chips.append(svg.rect(left, 0, pitch - 1.5, 17, fill, 3))
        number = card.strength if card else "?"
        middle = svg.n(left + pitch / 2 - 0.7)
        chips.append(f'<text x="{middle}" y="13" fill="{ink}">{number}</text>')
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
