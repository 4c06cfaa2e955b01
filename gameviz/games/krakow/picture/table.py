"""The card table: the intrigue with its running sum, the gold allocations, or the identities."""

from dataclasses import dataclass
from itertools import accumulate

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.fonts import Face
from gameviz.draw.names import short_names, shortened
from gameviz.draw.palette import CHANGED, INK, LINE, MUTED, WHITE
from gameviz.engine import Frame, Lens, Sketch, Spot, count, numeral, plain, signed
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture import cards, players
from gameviz.games.krakow.picture.cards import CARD_HEIGHT, CARD_WIDTH
from gameviz.games.krakow.picture.style import (
    BROWN,
    CHALK,
    CREAM,
    FELT,
    FELT_LIGHT,
    GOLD,
    LIVERIES,
    PLUM,
)
from gameviz.games.krakow.state import Intrigue, Phase, State
from gameviz.games.krakow.words import phrases

CARDS_Y, SUM_Y, FOOT_Y, HEIGHT = 46, 240, 264, 310


@dataclass
class Felt(Canvas):
    """The table as it is being drawn."""

    width: float

    def left(self, place: int) -> float:
        return column(place, self.width)


def backdrop(width: float) -> str:
    return (
        svg.rect(0, 0, width, HEIGHT - 20, FELT, 10)
        + svg.rect(0.5, FOOT_Y, width - 1, HEIGHT - FOOT_Y - 0.5, WHITE, 10, stroke=LINE)
        + svg.rect(0, FOOT_Y - 1, width, 12, WHITE)
    )


def column(place: int, width: float) -> float:
    """The left edge of a card's place."""
    gap = (width - 4 * CARD_WIDTH) / 5
    return gap + (CARD_WIDTH + gap) * place


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    """Until the next lead, the finished intrigue stays. The compact form has only the words."""
    canvas, width = Felt(frame.width), frame.width
    shown = state.intrigue if state.intrigue.cards else state.previous or state.intrigue
    last_card_played = state.phase == Phase.GOLD and not any(state.chests[: len(state.sealed)])
    cards_out = not state.closing or (last_card_played and state.previous is not None)
    for place in SEATS:
        seat, x = shown.seat_at(place) if cards_out else place, canvas.left(place)
        canvas.add(seats.mark(seat, x + 8, 36, 5, keyline=True))
        room = 48 if cards_out and place < len(shown.cards) else 70
        name = shortened(lens.names, seat, 12, room)
        canvas.add(svg.label(x + 17, 40.5, name, 12, WHITE, bold=True))
    if cards_out:
        title, foot = _intrigue(canvas, state, shown)
    elif state.phase == Phase.GOLD or state.sealed:
        title, foot = _allocations(canvas, state)
    else:
        title, foot = _identities(canvas, state)
    piles = f"Stock {state.stock_size} · Discards {state.discard_size}"
    heading = svg.label(10, 19, title, 14, WHITE, bold=True)
    heading += svg.text(width - 10, 19, piles, 12, CHALK, anchor="end")
    foot = plain(foot, short_names(lens.names, 13, 76))
    if frame.compact:
        words = svg.paragraph(10, 37, foot, width - 20, 2, 12, CHALK)
        return Canvas(parts=[svg.rect(0, 0, width, 60, FELT, 10), heading, words]).sketch(60)
    canvas.add(heading)
    _foot(canvas, state, foot)
    return canvas.sketch(HEIGHT, backdrop(width))


def _foot(canvas: Felt, state: State, text: str) -> None:
    """Under an intrigue in progress there is room to say how the one before it ended."""
    room = canvas.width - 20
    first, *rest = svg.wrapped(text, 13, room, Face.REGULAR)
    lines = [(line, INK) for line in (first, " ".join(rest)) if line]
    if state.intrigue.cards and (before := state.previous) is not None:
        name, team = state.config.cards[before.cards[0]].name, phrases.team(before.leader)
        result = "succeeded" if sum(before.contributions(state.config)) > 0 else "failed"
        result = result if before.blocker is None else "was blocked"
        lines[1:] = [(f"Before: {team}’s {svg.clipped(name, 13, 150)} {result}.", MUTED)]
        played = phrases.card_names(state.config, before.cards)
        tip = f"The intrigue before\n{played}.\n{_outcome(state, before)}"
        canvas.spots["previous"] = Spot(0, FOOT_Y, canvas.width, HEIGHT - FOOT_Y, 10, tip)
    for row, (line, ink) in enumerate(lines):
        y = FOOT_Y + 27 + 17 * row - 8.5 * (len(lines) - 1)
        canvas.add(svg.label(10, y, line, 13, ink, fit=room))


def _slot(canvas: Felt, place: int, tip: str) -> None:
    canvas.spots[spots.slot(place)] = Spot(
        canvas.left(place), CARDS_Y, CARD_WIDTH, CARD_HEIGHT, 8, tip
    )


def _empty(canvas: Felt, place: int, first: str, second: str, due: bool) -> None:
    x, edge = canvas.left(place), {"stroke": CHALK, "stroke_dasharray": "5 4"} if due else {}
    canvas.add(
        svg.rect(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, FELT_LIGHT, 8, **edge),
        svg.text(x + 44, CARDS_Y + 80, first, 13, WHITE if due else CHALK, bold=True),
        svg.text(x + 44, CARDS_Y + 97, second, 12, CHALK),
    )


def _intrigue(canvas: Felt, state: State, shown: Intrigue) -> tuple[str, str]:
    config = state.config
    played = [config.cards[key] for key in shown.cards]
    parts = shown.contributions(config)
    for place, card in enumerate(played):
        x, face = canvas.left(place), cards.piece(config, card.id, place, played[0].colour)
        # The last intrigue can still lie here when its cards have been dealt again.
        dealt_again = any(card.id in hand for hand in state.hands)
        key, origin = cards.key(card.id) + "-played" * dealt_again, spots.mat(shown.seat_at(place))
        canvas.piece(key, face, x + CARD_WIDTH / 2, CARDS_Y + CARD_HEIGHT / 2, origin)
        role = "blocks" if shown.blocker == shown.seat_at(place) else phrases.ROLES[place]
        caption = role if role == "blocks" else f"{role} {signed(parts[place])}"
        brief = "✗" if role == "blocks" else signed(parts[place])
        canvas.add(svg.text(x + CARD_WIDTH - 2, 40.5, brief, 12, CHANGED, anchor="end", bold=True))
        _slot(canvas, place, cards.tip(config, card, f"@{shown.seat_at(place)} {caption}."))
    for place in SEATS[len(played) :]:
        due = place == len(played) and state.phase == Phase.INTRIGUE
        role = ("Lead", "Oppose", "Support", "Oppose")[place]
        _empty(canvas, place, role, f"a {played[0].colour} lead" if played else "", due)
        _slot(canvas, place, f"{role}\nThe place for card {place + 1} of the intrigue.")
    _running_sum(canvas, parts, shown.blocker is not None)
    if len(played) == len(SEATS):
        return "Last intrigue", _outcome(state, shown)
    if state.phase == Phase.DEAL:
        return state.season.title(), "The cards are being dealt."
    title = f"{state.season.title()} · Intrigue {state.number} of {config.parts.intrigues}"
    if shown.blocker is not None:
        return title, f"@{shown.blocker} has blocked it. No number counts now."
    return title, f"@{shown.leader}’s lead succeeds if the sum ends above 0."


def _running_sum(canvas: Felt, parts: list[int], blocked: bool) -> None:
    totals = list(accumulate(parts))
    canvas.add(svg.text(3, SUM_Y + 4, "Sum", 12, CHALK, anchor="start"))
    for place in SEATS:
        x = canvas.left(place) + 47
        if place:
            canvas.add(
                svg.line(
                    canvas.left(place - 1) + 69, SUM_Y, x - 26, SUM_Y, "#93A19C", stroke_width=1.5
                )
            )
            canvas.add(icon("next", x - 27, SUM_Y, 12, "#93A19C"))
        if place >= len(totals):
            canvas.add(svg.circle(x, SUM_Y, 16, "none", stroke=CHALK, stroke_dasharray="4 3"))
            continue
        latest = place == len(totals) - 1 and not blocked
        canvas.add(svg.circle(x, SUM_Y, 17, CHANGED if latest else "#93A19C" if blocked else WHITE))
        canvas.add(svg.text(x, SUM_Y + 6, numeral(totals[place]), 17, bold=True))
    tip = "The running sum\nStrength, less opposition, plus support, less opposition."
    canvas.spots["sum"] = Spot(0, SUM_Y - 21, canvas.width, 42, 12, tip)


def _outcome(state: State, intrigue: Intrigue) -> str:
    lead = state.config.cards[intrigue.cards[0]]
    total = sum(intrigue.contributions(state.config))
    if intrigue.blocker is not None:
        taken = f"{phrases.team(intrigue.blocker)} took {phrases.reward(lead)}"
        return f"Blocked by @{intrigue.blocker}: {taken}."
    if total > 0:
        return f"Success: {phrases.team(intrigue.leader)} took {phrases.reward(lead)}."
    return f"It failed{'' if total else ', since zero is not enough'}. Nobody gained anything."


def _allocations(canvas: Felt, state: State) -> tuple[str, str]:
    for seat in SEATS:
        x, allocation = canvas.left(seat), state.sealed[seat] if seat < len(state.sealed) else None
        if seat >= len(state.sealed):
            gold = f"{state.chests[seat]} gold"
            _empty(canvas, seat, "To allocate", gold, seat == len(state.sealed))
            _slot(canvas, seat, f"Gold allocation\n@{seat} has yet to share out {gold}.")
        elif allocation is None:
            canvas.add(
                svg.rect(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, PLUM, 8, stroke=CHALK),
                icon("lock", x + 44, CARDS_Y + 70, 28, WHITE),
                svg.text(x + 44, CARDS_Y + 106, "Sealed", 13, WHITE, bold=True),
            )
            _slot(canvas, seat, f"Gold allocation\n@{seat}’s choice is sealed.")
        else:
            canvas.add(svg.rect(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, CREAM, 8))
            canvas.add(
                icon("chest" if seat < state.opened else "lock", x + 44, CARDS_Y + 18, 20, GOLD)
            )
            pitch = min(26, 128 / max(1, len(allocation)))
            for row, (district, sent) in enumerate(allocation):
                y = CARDS_Y + 48 + pitch * row
                canvas.add(svg.text(x + 4, y, district.title(), 12, BROWN, anchor="start"))
                canvas.add(svg.text(x + 85, y, sent, anchor="end", bold=True))
            if not allocation:
                canvas.add(svg.text(x + 44, CARDS_Y + 88, "No gold", 12, BROWN))
            _slot(
                canvas,
                seat,
                f"Gold allocation\n@{seat}: {phrases.shares(allocation) or 'no gold'}.",
            )
    _totals(canvas, state)
    if state.phase == Phase.GOLD:
        return (
            "Gold phase",
            "Each player shares out their gold in secret. All are revealed together.",
        )
    return (
        "Scoring",
        "The gold is on the board. Each district now scores for the team that holds it.",
    )


def _totals(canvas: Felt, state: State) -> None:
    for seat in SEATS:
        x = canvas.left(seat) + 44
        canvas.add(svg.circle(x, SUM_Y, 19, WHITE))
        canvas.add(svg.text(x, SUM_Y + 6, numeral(state.score[seat]), 17, INK, bold=True))
    canvas.add(svg.text(5, SUM_Y + 4, "VP", 12, CHALK, anchor="start"))


def _identities(canvas: Felt, state: State) -> tuple[str, str]:
    for seat in SEATS:
        x, colour = canvas.left(seat), players.identity_of(state, seat)
        if colour is None:
            canvas.add(cards.unknown(x, CARDS_Y))
            _slot(canvas, seat, f"Identity\n@{seat} has yet to show it.")
            continue
        livery, tally = LIVERIES[colour], state.ledger[colour]
        canvas.add(svg.rect(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, livery.tint, 8))
        canvas.add(players.shield(colour, x + 44, CARDS_Y + 38, 2.3))
        for row, line in enumerate(svg.wrapped(phrases.FACTIONS[colour], 12, 80)):
            canvas.add(svg.text(x + 44, CARDS_Y + 90 + 14 * row, line, bold=True, serif=True))
        tip = f"Identity\n@{seat} plays for {phrases.faction(colour)}."
        if state.phase == Phase.FINAL:
            canvas.add(svg.text(x + 44, CARDS_Y + 134, count(tally.count, "intrigue"), 12, MUTED))
            canvas.add(svg.text(x + 44, CARDS_Y + 153, f"{tally.points} VP", 14, bold=True))
            tip += f"\n{phrases.tally(tally)}."
        _slot(canvas, seat, tip)
    _totals(canvas, state)
    return (
        "Final scoring",
        "Each player adds their colour’s points, then the bonus and the penalty.",
    )
