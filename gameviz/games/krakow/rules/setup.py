"""The empty table, and the secret identities and season cards (K3, K4.5)."""

from collections.abc import Sequence
from itertools import permutations
from typing import TypeVar

from gameviz.engine import UNKNOWN, Chance, Onlooker, Refusal, Reveal
from gameviz.games.krakow.components.config import Config
from gameviz.games.krakow.components.terms import COLOURS, SEASONS, SEATS
from gameviz.games.krakow.events import IdentitiesDealt, SeasonCardsDealt, SeasonOpened, own_only
from gameviz.games.krakow.moves import Identities, SeasonCards, ShowSeason
from gameviz.games.krakow.state import Intrigue, Phase, State, Tally, deduced

T = TypeVar("T", bound=str)

IDENTITIES = [Identities(order) for order in permutations(COLOURS)]
SEASON_CARDS = [SeasonCards(order) for order in permutations(SEASONS)]

SAME_IDENTITY = Refusal("K3.3", "Each player has a different colour.")
SAME_SEASON = Refusal("K3.4", "There is one card for each season.")
HOLDS_ANOTHER = Refusal("K4.5", "That player is known to hold another season's card.")


def blank(config: Config) -> State:
    return State(
        config,
        identities=[],
        season_cards=[],
        hands=[[] for _ in SEATS],
        board={box: (0, 0) for boxes in config.boxes.values() for box in boxes},
        chests=[0] * len(SEATS),
        sealed=[],
        success_pile=[],
        discards=[],
        face_down=[[] for _ in SEATS],
        ledger=dict.fromkeys(COLOURS, Tally()),
        announced={},
        agenda=[],
        score=[0] * len(SEATS),
    )


def one_each(words: tuple[str, ...], pack: Sequence[T]) -> tuple[T | None, ...] | None:
    """A card of the pack or `?` for each seat. A single `?` stands for all four."""
    cards: dict[str, T | None] = {UNKNOWN: None, **{card: card for card in pack}}
    if words == (UNKNOWN,):
        words *= len(SEATS)
    if len(words) != len(SEATS) or not cards.keys() >= set(words):
        return None
    return tuple(deduced([cards[word] for word in words], pack))


def repeats(dealt: Sequence[str | None]) -> bool:
    known = [card for card in dealt if card is not None]
    return len(set(known)) < len(known)


class DealIdentities(Chance[State, Identities], frozen=True):
    rule = "K3.3"

    def key(self, state: State) -> str:
        return "identities"

    def candidates(self, state: State) -> Sequence[Identities]:
        return IDENTITIES

    def read(self, state: State, words: tuple[str, ...]) -> Identities | None:
        colours = one_each(words[1:], COLOURS) if words[0] == Identities.verb else None
        return Identities(colours) if colours else None

    def refusal(self, state: State, move: Identities) -> Refusal | None:
        return SAME_IDENTITY if repeats(move.colours) else None

    def mask(self, state: State, move: Identities, seat: Onlooker) -> Identities:
        return Identities(own_only(move.colours, seat))

    def resolve(self, state: State, move: Identities) -> None:
        state.identities = list(move.colours)
        state.emit("K3.3", IdentitiesDealt, move.colours)


class DealSeasonCards(Chance[State, SeasonCards], frozen=True):
    rule = "K3.4"

    def key(self, state: State) -> str:
        return f"seasons/year{state.year}"

    def candidates(self, state: State) -> Sequence[SeasonCards]:
        return SEASON_CARDS

    def read(self, state: State, words: tuple[str, ...]) -> SeasonCards | None:
        seasons = one_each(words[1:], SEASONS) if words[0] == SeasonCards.verb else None
        return SeasonCards(seasons) if seasons else None

    def refusal(self, state: State, move: SeasonCards) -> Refusal | None:
        return SAME_SEASON if repeats(move.seasons) else None

    def mask(self, state: State, move: SeasonCards, seat: Onlooker) -> SeasonCards:
        return SeasonCards(own_only(move.seasons, seat))

    def resolve(self, state: State, move: SeasonCards) -> None:
        state.season_cards = list(move.seasons)
        state.emit("K3.4", SeasonCardsDealt, move.seasons)


class TurnUpSeason(Reveal[State, ShowSeason], frozen=True):
    """The holder of the season's card shows it and leads."""

    rule = "K4.5"

    def key(self, state: State) -> str:
        return f"opener/year{state.year}/{state.season}"

    def held(self, state: State) -> ShowSeason | None:
        if state.season not in state.season_cards:
            return None
        return ShowSeason(state.season_cards.index(state.season), state.season)

    def candidates(self, state: State) -> Sequence[ShowSeason]:
        return [ShowSeason(seat, state.season) for seat in SEATS]

    def refusal(self, state: State, move: ShowSeason) -> Refusal | None:
        return None if state.season_cards[move.seat] is None else HOLDS_ANOTHER

    def resolve(self, state: State, move: ShowSeason) -> None:
        state.season_cards[move.seat] = move.season
        state.season_cards = deduced(state.season_cards, SEASONS)
        state.phase, state.intrigue = Phase.INTRIGUE, Intrigue(move.seat)
        state.emit("K4.5", SeasonOpened, move.seat, move.season)
