"""From a state to a position, and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast

from gameviz.engine import Decision, PositionError, check_faults, check_per_seat, flow, listed
from gameviz.games.crystal_palace.components.terms import SITE_BY_WORD, Phase, Pile, Site
from gameviz.games.crystal_palace.position import checks
from gameviz.games.crystal_palace.position.shape import (
    Assistant,
    Cards,
    Chosen,
    LaidFlyer,
    LoanHeld,
    Location,
    PlacedDie,
    Position,
    ShippedDie,
)
from gameviz.games.crystal_palace.rules.rounds import play_phase
from gameviz.games.crystal_palace.rules.setup import NextNation
from gameviz.games.crystal_palace.state import Die, Fate, Loan, State

# Position keys with an entry per seat, and the player's field for each.
VALUES = {
    key: key
    for key in (
        "nation", "objective", "money", "energy", "gears", "newspapers", "income", "buzz",
        "westminster", "idle",
    )
} | {"active_dice": "active", "waiting_dice": "waiting"}  # fmt: skip
HELD = ("posters", "patents", "prototypes", "characters", "shares", "research")
STARTS = (Phase.SETUP, Phase.SETTING, Phase.PLACING, Phase.ACTIONS, Phase.BUILDING, Phase.CLOSING)


def describe(state: State) -> Position:
    players = state.players
    per_seat: dict[str, Any] = {
        key: [getattr(player, name) for player in players] for key, name in VALUES.items()
    }
    per_seat |= {key: [list(getattr(player, key)) for player in players] for key in HELD}
    discarded = {
        pile.value: [card for card in cards if card in state.discarded]
        for pile, cards in state.config.cards.items()
    }
    actor = flow.actor(state)
    return Position(
        round=state.round,
        phase=state.phase,
        to_move=actor if isinstance(actor, int) else None,
        watch=state.watch,
        score=state.score,
        loans=[[LoanHeld(loan.penalty, loan.repaid) for loan in p.loans] for p in players],
        market=[Assistant(n, seat) for n, seat in enumerate(state.market, 1) if seat is not None],
        dice=[list(player.hand) for player in players],
        placed=[
            PlacedDie(cast(Location, site.word), slot, die.seat, die.value, die.fate)
            for site in Site
            for slot, die in enumerate(state.board[site], 1)
            if die is not None
        ],
        shipped=[ShippedDie(die.seat, die.value) for die in state.berths],
        buzz_order=state.arrivals,
        gear_stock=state.gear_stock,
        display=Cards(**{pile.value: cards for pile, cards in state.displays.items()}),
        discarded=Cards(**discarded),
        flyers=[LaidFlyer(space, flyer) for space, flyer in sorted(state.flyers.items())],
        times=list(state.conditions),
        location=cast(Location, state.site.word),
        chosen=Chosen(
            port=[key for site, key in state.chosen if site == Site.PORT],
            waterloo=[key for site, key in state.chosen if site == Site.WATERLOO],
        ),
        builds=state.builds,
        draws=state.draws,
        pocket_watch=state.pocket_watch,
        watch_pays=state.watch_pays,
        **per_seat,
    )


def restore(state: State, position: Position) -> None:
    seats = len(state.players)
    check_per_seat(seats, **{key: getattr(position, key) for key in (*VALUES, *HELD)})
    check_per_seat(seats, dice=position.dice, loans=position.loans)
    _check_names(state, position)
    state.round, state.phase, state.watch = position.round, position.phase, position.watch
    state.builds, state.draws = position.builds, position.draws
    state.pocket_watch, state.watch_pays = position.pocket_watch, position.watch_pays
    _restore_players(state, position)
    _restore_board(state, position)
    _restore_cards(state, position)
    check_faults([*checks.faults(state), *checks.start_faults(state, position.to_move or 0)])
    for seat, points in enumerate(position.score):
        state.carry_over(seat, points)
    _resume(state, position.to_move or 0)


def _check_names(state: State, position: Position) -> None:
    """All that is looked up by a name or a number, before anything is."""
    parts = state.config.parts
    if position.phase not in STARTS:
        raise PositionError(f"A position starts in the phase {listed(STARTS, 'or')}.")
    if position.round > state.config.rounds:
        raise PositionError(f"The game has only {state.config.rounds} rounds.")
    pieces: list[Assistant | PlacedDie | ShippedDie]
    pieces = [*position.market, *position.placed, *position.shipped]
    seats = position.watch, position.pocket_watch or 0, *position.buzz_order
    for seat in (*seats, *(piece.seat for piece in pieces)):
        if seat not in state.seats:
            raise PositionError(f"The position names seat {seat}, which this game does not have.")
    _known("nations", parts.nations, filter(None, position.nation))
    _known("flyers", parts.flyers, (laid.flyer for laid in position.flyers))
    _known("Times conditions", parts.times, position.times)
    _known("Port options", parts.port, position.chosen.port)
    _known("Waterloo options", parts.waterloo, position.chosen.waterloo)
    for key in HELD:
        table = "patents" if key == "prototypes" else key
        for held in getattr(position, key):
            _known(table, getattr(parts, table), held)
    for pile in Pile:
        for cards in (position.display, position.discarded):
            _known(pile, getattr(parts, pile), getattr(cards, pile))


def _known(kind: str, table: Mapping[str, object], keys: Iterable[str]) -> None:
    for key in keys:
        if key not in table:
            raise PositionError(f"There is no {key[:40]!r} among the {kind}.")


def _restore_players(state: State, position: Position) -> None:
    state.berths = tuple(Die(die.seat, die.value, Fate.SHIPPED) for die in position.shipped)
    for seat, player in enumerate(state.players):
        for key, name in VALUES.items():
            setattr(player, name, getattr(position, key)[seat])
        for key in HELD:
            setattr(player, key, tuple(getattr(position, key)[seat]))
        player.hand = tuple(sorted(position.dice[seat], key=lambda value: -(value or 0)))
        player.sealed = bool(player.hand) and position.phase == Phase.SETTING
        shipped = sum(die.seat == seat for die in state.berths)
        player.reserve = state.config.parts.dice - player.active - player.waiting - shipped
        player.loans = tuple(Loan(loan.penalty, loan.repaid) for loan in position.loans[seat])
        for loan in player.loans:
            if loan.penalty in state.loan_stack:
                state.loan_stack.remove(loan.penalty)


def _restore_board(state: State, position: Position) -> None:
    for die in position.placed:
        site = SITE_BY_WORD[die.location]
        slots = state.board[site]
        if die.slot > len(slots) or slots[die.slot - 1] is not None:
            raise PositionError(f"Dice slot {die.slot} at {site.phrase} is taken or missing.")
        slots[die.slot - 1] = Die(die.seat, die.value, die.fate)
    for assistant in position.market:
        if assistant.level > len(state.market) or state.market[assistant.level - 1] is not None:
            raise PositionError(f"Black Market level {assistant.level} is taken or missing.")
        state.market[assistant.level - 1] = assistant.seat
    state.site = SITE_BY_WORD[position.location]
    state.chosen = (
        *((Site.PORT, key) for key in position.chosen.port),
        *((Site.WATERLOO, key) for key in position.chosen.waterloo),
    )
    state.gear_stock, state.arrivals = position.gear_stock, list(position.buzz_order)
    state.flyers = {laid.space: laid.flyer for laid in position.flyers}
    state.conditions = tuple(position.times)


def _restore_cards(state: State, position: Position) -> None:
    state.displays = {pile: list(getattr(position.display, pile)) for pile in Pile}
    state.discarded = tuple(card for pile in Pile for card in getattr(position.discarded, pile))
    state.stacks = {pile: [] for pile in Pile}
    seen = set(checks.all_cards(state))
    for pile, cards in state.config.cards.items():
        state.stacks[pile] = [card for card in cards if card not in seen]


def _resume(state: State, seat: int) -> None:
    if state.phase == Phase.SETUP:
        state.then(NextNation())
    else:
        play_phase(state, state.phase, seat)
    # A finished setup runs into round 1, and a player with nothing to decide is passed over.
    set_up = state.phase == Phase.SETUP and all(player.nation for player in state.players)
    if not set_up and state.phase not in (Phase.BUILDING, Phase.CLOSING):
        ahead = state.copy()
        flow.advance(ahead)
        step = flow.step_at_hand(ahead)
        if ahead.phase != state.phase or not isinstance(step, Decision):
            raise PositionError(f"Nobody has a move left in the phase {state.phase}.")
        if step.seat != seat:
            raise PositionError(f"In this position seat {step.seat} is to move, not seat {seat}.")
