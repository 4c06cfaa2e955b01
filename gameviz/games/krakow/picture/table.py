"""The card table: the intrigue with its running sum, the gold allocations, or the identities."""

from itertools import accumulate

from gameviz.draw import svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import CHANGED, INK, LINE, MUTED, WHITE
from gameviz.engine import Decision, Lens, Spot, count, numeral, plain, signed
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture import cards, players
from gameviz.games.krakow.picture.cards import CARD_HEIGHT, CARD_WIDTH
from gameviz.games.krakow.picture.style import (
    BROWN,
    CHALK,
    CITY_HEIGHT,
    CREAM,
    FELT,
    FELT_LIGHT,
    GOLD,
    LIVERIES,
    PLUM,
    TABLE_WIDTH,
    TABLE_X,
)
from gameviz.games.krakow.state import Intrigue, Phase, State
from gameviz.games.krakow.words import phrases

PITCH, CARDS_Y, SUM_Y, FOOT_Y = 95.3, 153, 364, 390


def backdrop() -> str:
    return (
        svg.rect(TABLE_X, 0, TABLE_WIDTH, CITY_HEIGHT - 20, FELT, 12)
        + svg.rect(TABLE_X, FOOT_Y, TABLE_WIDTH, CITY_HEIGHT - FOOT_Y, WHITE, 12, stroke=LINE)
        + svg.rect(TABLE_X, FOOT_Y - 1, TABLE_WIDTH, 14, WHITE)
    )


def column(place: int) -> float:
    """The left edge of a card's place."""
    return TABLE_X + 8 + PITCH * place


def draw(canvas: Canvas, state: State, lens: Lens) -> None:
    """Until the next lead, the finished intrigue stays on the table."""
    shown = state.intrigue if state.intrigue.cards else state.previous or state.intrigue
    last_card_played = state.phase == Phase.GOLD and not any(state.chests[: len(state.sealed)])
    cards_out = not state.closing or (last_card_played and state.previous is not None)
    step = state.next_step
    for place in SEATS:
        seat = shown.seat_at(place) if cards_out else place
        acting = isinstance(step, Decision) and step.seat == seat
        players.draw(canvas, state, lens, seat, column(place) - 2, acting)
    if cards_out:
        title, foot = _intrigue(canvas, state, shown)
    elif state.phase == Phase.GOLD or state.sealed:
        title, foot = _allocations(canvas, state)
    else:
        title, foot = _identities(canvas, state)
    piles = f"Stock {state.stock_size} · Discards {state.discard_size}"
    canvas.add(
        svg.text(TABLE_X + 12, 22, title, 14, WHITE, anchor="start", bold=True),
        svg.text(TABLE_X + TABLE_WIDTH - 12, 22, piles, 12, CHALK, anchor="end"),
    )
    _foot(canvas, state, plain(foot, [svg.clipped(name, 13, 76) for name in lens.names]))


def _foot(canvas: Canvas, state: State, text: str) -> None:
    """Under an intrigue in progress there is room to say how the one before it ended."""
    lines = [(line, INK) for line in svg.wrapped(text, 13, TABLE_WIDTH)[:2]]
    if state.intrigue.cards and (before := state.previous) is not None:
        name, team = state.config.cards[before.cards[0]].name, phrases.team(before.leader)
        result = "succeeded" if sum(before.contributions(state.config)) > 0 else "failed"
        result = result if before.blocker is None else "was blocked"
        lines[1:] = [(f"Before: {team}’s {svg.clipped(name, 13, 150)} {result}.", MUTED)]
        played = phrases.card_names(state.config, before.cards)
        tip = f"The intrigue before\n{played}.\n{_outcome(state, before)}"
        canvas.spots["previous"] = Spot(TABLE_X, FOOT_Y, TABLE_WIDTH, CITY_HEIGHT - FOOT_Y, 12, tip)
    for row, (line, ink) in enumerate(lines):
        y = FOOT_Y + 29 + 17 * row - 8.5 * (len(lines) - 1)
        canvas.add(svg.text(TABLE_X + 12, y, line, 13, ink, anchor="start"))


def _slot(canvas: Canvas, place: int, tip: str) -> None:
    canvas.spots[spots.slot(place)] = Spot(column(place), CARDS_Y, CARD_WIDTH, CARD_HEIGHT, 8, tip)


def _empty(canvas: Canvas, place: int, first: str, second: str, due: bool) -> None:
    x, edge = column(place), {"stroke": CHALK, "stroke_dasharray": "5 4"} if due else {}
    canvas.add(
        svg.rect(x, CARDS_Y, CARD_WIDTH, CARD_HEIGHT, FELT_LIGHT, 8, **edge),
        svg.text(x + 44, CARDS_Y + 80, first, 13, WHITE if due else CHALK, bold=True),
        svg.text(x + 44, CARDS_Y + 97, second, 12, CHALK),
    )


def _intrigue(canvas: Canvas, state: State, shown: Intrigue) -> tuple[str, str]:
    config = state.config
    played = [config.cards[key] for key in shown.cards]
    parts = shown.contributions(config)
    for place, card in enumerate(played):
        canvas.add(cards.face(config, card, column(place), CARDS_Y, place, played[0].colour))
        role = "blocks" if shown.blocker == shown.seat_at(place) else phrases.ROLES[place]
        caption = role if role == "blocks" else f"{role} {signed(parts[place])}"
        canvas.add(svg.text(column(place) + 44, CARDS_Y + 185, caption, 13, WHITE))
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


def _running_sum(canvas: Canvas, parts: list[int], blocked: bool) -> None:
    totals = list(accumulate(parts))
    canvas.add(svg.text(TABLE_X + 7, SUM_Y + 4, "Sum", 12, CHALK, anchor="start"))
    for place in SEATS:
        x = column(place) + 44
        if place:
            canvas.add(svg.line(x - PITCH + 22, SUM_Y, x - 26, SUM_Y, "#93A19C", stroke_width=1.5))
            canvas.add(icon("next", x - 27, SUM_Y, 12, "#93A19C"))
        if place >= len(totals):
            canvas.add(svg.circle(x, SUM_Y, 16, "none", stroke=CHALK, stroke_dasharray="4 3"))
            continue
        latest = place == len(totals) - 1 and not blocked
        canvas.add(svg.circle(x, SUM_Y, 17, CHANGED if latest else "#93A19C" if blocked else WHITE))
        canvas.add(svg.text(x, SUM_Y + 6, numeral(totals[place]), 17, bold=True))
    tip = "The running sum\nStrength, less opposition, plus support, less opposition."
    canvas.spots["sum"] = Spot(TABLE_X, SUM_Y - 20, TABLE_WIDTH, 42, 12, tip)


def _outcome(state: State, intrigue: Intrigue) -> str:
    lead = state.config.cards[intrigue.cards[0]]
    total = sum(intrigue.contributions(state.config))
    if intrigue.blocker is not None:
        taken = f"{phrases.team(intrigue.blocker)} took {phrases.reward(lead)}"
        return f"Blocked by @{intrigue.blocker}: {taken}."
    if total > 0:
        return f"Success: {phrases.team(intrigue.leader)} took {phrases.reward(lead)}."
    return f"It failed{'' if total else ', since zero is not enough'}. Nobody gained anything."


def _allocations(canvas: Canvas, state: State) -> tuple[str, str]:
    for seat in SEATS:
        x, allocation = column(seat), state.sealed[seat] if seat < len(state.sealed) else None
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


def _totals(canvas: Canvas, state: State) -> None:
    for seat in SEATS:
        x = column(seat) + 44
        canvas.add(svg.circle(x, SUM_Y - 9, 19, WHITE))
        canvas.add(svg.text(x, SUM_Y - 3, numeral(state.score[seat]), 17, INK, bold=True))
    canvas.add(svg.text(TABLE_X + 10, SUM_Y - 5, "VP", 12, CHALK, anchor="start"))


def _identities(canvas: Canvas, state: State) -> tuple[str, str]:
    for seat in SEATS:
        x, colour = column(seat), players.identity_of(state, seat)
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
