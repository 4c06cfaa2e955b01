"""From a state to a position, and back."""

from collections.abc import Iterable
from typing import Any

from gameviz.engine import UNKNOWN, PositionError, check_per_seat, count, split_move
from gameviz.games.krakow.components.terms import COLOURS, SEASONS, SEATS, Box, Colour, Season
from gameviz.games.krakow.moves import read_allocation, spell_allocation
from gameviz.games.krakow.position.shape import LARGEST_HAND, STARTS, Cubes, Position
from gameviz.games.krakow.rules import calendar
from gameviz.games.krakow.rules.intrigue import can_block
from gameviz.games.krakow.state import Hand, Intrigue, Phase, State, Tally, deduced, in_order


def describe(state: State) -> Position:
    return Position(
        score=state.score,
        year=state.year,
        season=state.season,
        phase=state.phase,
        intrigue=state.number,
        table=list(state.intrigue.cards),
        blocker=state.intrigue.blocker,
        identities=_spelled(state.identities),
        season_cards=_spelled(state.season_cards),
        hands=[_spelled(hand) for hand in state.hands],
        white=_cubes(state, 0),
        black=_cubes(state, 1),
        chests=state.chests,
        sealed=[spell_allocation(allocation) for allocation in state.sealed],
        ledger=state.ledger,
        announced=state.announced,
        success_pile=state.success_pile,
        discards=state.discards,
        face_down=[_spelled(cards) for cards in state.face_down],
        draws=state.draws,
        reshuffle=state.reshuffle,
    )


def _spelled(cards: Iterable[str | None]) -> list[Any]:
    return [card or UNKNOWN for card in cards]


def _cubes(state: State, team: int) -> Cubes:
    return {
        district: {box.kind: state.board[box][team] for box in boxes}
        for district, boxes in state.config.boxes.items()
    }


def restore(state: State, position: Position) -> None:
    if position.phase not in STARTS:
        raise PositionError("A position starts in the phase “intrigue” or “gold”.")
    if position.year > state.config.years:
        years = count(state.config.years, "year")
        raise PositionError(f"The position is in year {position.year} of a game of {years}.")
    if position.intrigue > state.config.parts.intrigues:
        raise PositionError(f"A season has only {state.config.parts.intrigues} intrigues.")
    check_per_seat(len(SEATS), chests=position.chests)
    state.phase, state.year, state.chests = position.phase, position.year, position.chests[:]
    state.season = Season.WINTER if state.phase == Phase.GOLD else position.season
    for seat, points in enumerate(position.score):
        state.carry_over(seat, points)
    _restore_secrets(state, position)
    _restore_board(state, position)
    _restore_piles(state, position)
    if state.phase == Phase.GOLD:
        _restore_gold(state, position)
    else:
        _restore_intrigue(state, position)


def _restore_secrets(state: State, position: Position) -> None:
    identities = position.identities or [UNKNOWN] * len(SEATS)
    seasons = position.season_cards or [UNKNOWN] * len(SEATS)
    check_per_seat(len(SEATS), identities=identities, season_cards=seasons)
    state.identities = deduced([None if c == UNKNOWN else Colour(c) for c in identities], COLOURS)
    state.season_cards = deduced([None if s == UNKNOWN else Season(s) for s in seasons], SEASONS)


def _restore_board(state: State, position: Position) -> None:
    for team, districts in enumerate((position.white, position.black)):
        for district, boxes in districts.items():
            for kind, cubes in boxes.items():
                if Box(district, kind) in state.board:
                    state.add_cubes(Box(district, kind), team, cubes)
                elif cubes:
                    raise PositionError(f"The {district.title()} district has no {kind} box.")


def _cards(state: State, names: Iterable[str]) -> list[str]:
    cards = []
    for name in names:
        if (key := state.config.find_card(split_move(name))) is None:
            if name == UNKNOWN:
                raise PositionError("A card that was played face up cannot be “?”.")
            raise PositionError(f"The deck has no card “{name[:40]}”.")
        cards.append(key)
    return cards


def _hands(state: State, key: str, hands: list[list[str]]) -> list[Hand]:
    check_per_seat(len(SEATS), **{key: hands})
    if max(map(len, hands)) > LARGEST_HAND:
        raise PositionError(f"In the position's {key}, a seat has over {LARGEST_HAND} cards.")
    known = [_cards(state, (name for name in hand if name != UNKNOWN)) for hand in hands]
    return [in_order([*known[s], *[None] * hands[s].count(UNKNOWN)]) for s in SEATS]


def _restore_piles(state: State, position: Position) -> None:
    state.success_pile = _cards(state, position.success_pile)
    state.discards = _cards(state, position.discards)
    state.draws = position.draws
    if position.face_down:
        state.face_down = _hands(state, "face_down", position.face_down)
    if position.hands:
        state.hands = _hands(state, "hands", position.hands)
    if (shuffled := position.reshuffle) is not None:
        check_per_seat(len(SEATS), own=shuffled.own, drawn=shuffled.drawn, played=shuffled.played)
        _cards(state, shuffled.known.union(*shuffled.played))
        state.reshuffle = shuffled
    piled = [state.config.cards[key] for key in state.success_pile]
    for colour in COLOURS:
        points = [card.points for card in piled if card.colour == colour]
        tally = position.ledger.get(colour, Tally(len(points), sum(points)))
        if tally.count < len(points):
            raise PositionError(f"The success pile has more {colour} cards than the ledger.")
        state.ledger[colour] = tally
    if position.announced:
        state.announced = {colour: position.announced.get(colour, Tally()) for colour in COLOURS}


def _restore_intrigue(state: State, position: Position) -> None:
    if position.sealed:
        raise PositionError("Gold is sealed only in the gold phase.")
    config, table = state.config, tuple(_cards(state, position.table))
    leader = (position.to_move - len(table)) % len(SEATS)
    cards = [config.cards[key] for key in table]
    able = (leader + 1) % 4 if len(cards) > 1 and can_block(config, cards[1], cards[0]) else None
    if position.blocker not in (None, able):
        raise PositionError(f"Seat {position.blocker} has played no card that blocks this lead.")
    state.number = position.intrigue
    state.intrigue = Intrigue(leader, table, position.blocker if config.summary else able)
    if not position.hands:
        spare = config.parts.hand_size - config.parts.intrigues
        state.hands = [[None] * (state.cards_owed(seat) + spare) for seat in SEATS]
    calendar.play_intrigue(state)


def _restore_gold(state: State, position: Position) -> None:
    if position.table:
        raise PositionError("In the gold phase there are no cards on the table.")
    for seat in SEATS:  # K4.7
        state.face_down[seat] = in_order(state.face_down[seat] + state.hands[seat])
        state.hands[seat] = []
    if len(position.sealed) > position.to_move:
        raise PositionError("Gold is sealed in seat order, so only by the seats before to_move.")
    unnoted = [UNKNOWN] * (position.to_move - len(position.sealed))
    for seat, text in enumerate(position.sealed + unnoted):
        allocation = read_allocation(split_move(text))
        if allocation is None and text != UNKNOWN:
            raise PositionError(
                f"“{text[:40]}” is no allocation. Write one as “castle 1 market 2”."
            )
        state.sealed.append(allocation if allocation or state.chests[seat] else ())
    calendar.close_year(state, insist=True)
