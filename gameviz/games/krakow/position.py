"""A state as plain data and back, and the checks on it. `?` stands for what is not known."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from gameviz.engine import UNKNOWN, PositionError, check_per_seat, count, listed
from gameviz.engine.moves import split_move
from gameviz.games.krakow.components import (
    COLOURS,
    SEASONS,
    SEATS,
    Box,
    Colour,
    District,
    Kind,
    Season,
)
from gameviz.games.krakow.moves import read_allocation, spell_allocation
from gameviz.games.krakow.rules import calendar
from gameviz.games.krakow.rules.gold import refuse_allocation
from gameviz.games.krakow.rules.intrigue import can_block
from gameviz.games.krakow.rules.setup import repeats
from gameviz.games.krakow.state import (
    Hand,
    Intrigue,
    Phase,
    Reshuffle,
    State,
    Tally,
    deduced,
    in_order,
)

MOST_GOLD = 999
MOST_CUBES = 999
LARGEST_HAND = 24

Seat = Annotated[int, Meta(ge=0, le=3, extra={"seat": True})]
CardId = Annotated[str, Meta(extra={"table": "cards"})]
Points = Annotated[int, Meta(ge=-9999, le=9999)]
Chest = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
Cubes = dict[District, dict[Kind, Annotated[int, Meta(ge=0, le=MOST_CUBES)]]]
Identity = Literal["green", "blue", "red", "yellow", "?"]
SeasonCard = Literal["spring", "summer", "autumn", "winter", "?"]

# Hints for the set-up form.
PER_SEAT = {"per_seat": True}
ADVANCED = {"advanced": True}
STARTS = {"intrigue": "Intrigues", "gold": "Gold and scoring"}


class Position(Struct, kw_only=True):
    """Only `to_move` and `score` must be given. Secrets that are left out are unknown."""

    to_move: Annotated[Seat, Meta(title="To move")] = 0
    score: Annotated[list[Points], Meta(title="Points so far", extra=PER_SEAT)]
    year: Annotated[int, Meta(title="Year", ge=1, le=3)] = 1
    season: Annotated[Season, Meta(title="Season")] = Season.SPRING
    phase: Annotated[Phase, Meta(title="Phase", extra={"choices": STARTS})] = Phase.INTRIGUE
    intrigue: Annotated[int, Meta(title="Intrigue", ge=1, le=12)] = 1
    identities: Annotated[list[Identity], Meta(title="Identities", extra=PER_SEAT)] = []
    white: Annotated[Cubes, Meta(title="White's cubes")] = {}
    black: Annotated[Cubes, Meta(title="Black's cubes")] = {}
    chests: Annotated[list[Chest], Meta(title="Gold in the chests", extra=PER_SEAT)] = field(
        default_factory=lambda: [0] * len(SEATS)
    )
    ledger: Annotated[dict[Colour, Tally], Meta(title="Each colour's successes")] = {}
    season_cards: Annotated[
        list[SeasonCard], Meta(title="Season cards", extra=PER_SEAT | ADVANCED)
    ] = []
    hands: Annotated[list[list[CardId]], Meta(title="Hands", extra=PER_SEAT | ADVANCED)] = []
    table: Annotated[
        list[CardId], Meta(title="Cards played to this intrigue", max_length=3, extra=ADVANCED)
    ] = []
    blocker: Annotated[Seat | None, Meta(title="Who has blocked it", extra=ADVANCED)] = None
    sealed: Annotated[list[str], Meta(title="Gold sealed so far", extra=ADVANCED)] = []
    announced: Annotated[
        dict[Colour, Tally], Meta(title="Colour count last announced", extra=ADVANCED)
    ] = {}
    success_pile: Annotated[
        list[CardId], Meta(title="Success pile, oldest first", extra=ADVANCED)
    ] = []
    discards: Annotated[list[CardId], Meta(title="Played and discarded", extra=ADVANCED)] = []
    face_down: Annotated[
        list[list[CardId]], Meta(title="Discarded face down", extra=PER_SEAT | ADVANCED)
    ] = []
    draws: Annotated[int, Meta(title="Cards drawn this season", ge=0, le=12, extra=ADVANCED)] = 0
    reshuffle: Annotated[Reshuffle | None, Meta(title="Reshuffled stock", extra=ADVANCED)] = None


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
    if position.intrigue > state.config.values.intrigues:
        raise PositionError(f"A season has only {state.config.values.intrigues} intrigues.")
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
        spare = config.values.hand_size - config.values.intrigues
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


def faults(state: State) -> list[str]:
    return list(_faults(state))


def _faults(state: State) -> Iterator[str]:
    placed = Counter(state.placed())
    if twice := [key for key, times in placed.items() if key and times > 1]:
        yield f"A card can be in only one place: {listed(twice)}."
    if state.stock_size < 0:
        yield f"It has {placed.total()} cards, and the deck only {state.config.deck_size}."
    if repeats(state.identities):
        yield "Two players have the same identity."
    if repeats(state.season_cards):
        yield "Two players have the same season card."
    for seat in SEATS:
        if len(state.hands[seat]) < (owed := state.cards_owed(seat)):
            yield f"Seat {seat} needs {count(owed, 'card')} for the rest of the season."
    for seat, allocation in list(enumerate(state.sealed))[state.opened :]:
        if refusal := refuse_allocation(state, seat, allocation or ()):
            yield f"Seat {seat}'s allocation is not allowed. {refusal.reason}"
    if min(state.chests) < 0 or min(map(min, state.board.values())) < 0:
        yield "No chest or box can hold less than nothing."
