"""The state. A hidden card, identity or allocation that is not known is None."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import Annotated, Self, TypeAlias, TypeVar

from msgspec import Meta, Struct

from gameviz import engine
from gameviz.games.krakow.components.config import Card, Config
from gameviz.games.krakow.components.terms import SEASONS, Box, Colour, District, Season

T = TypeVar("T")

Hand: TypeAlias = list[str | None]
# Gold by district, in the board's order and without zeros.
Allocation: TypeAlias = tuple[tuple[District, int], ...]


class Phase(StrEnum):
    DEAL = "deal"
    INTRIGUE = "intrigue"
    SPECIAL = "special"
    GOLD = "gold"
    SCORING = "scoring"
    FINAL = "final"


class Tally(Struct, frozen=True):
    """A colour's part of the ledger (K1.8, K11.2)."""

    count: Annotated[int, Meta(title="Successful intrigues", ge=0, le=999)] = 0
    points: Annotated[int, Meta(title="Faction points", ge=0, le=9999)] = 0


class Intrigue(Struct, frozen=True):
    """The cards of one trick, in playing order."""

    leader: int
    cards: tuple[str, ...] = ()
    blocker: int | None = None

    def seat_at(self, place: int) -> int:
        return (self.leader + place) % 4

    def contributions(self, config: Config) -> list[int]:
        """What each card adds to the sum: opposition is negative (K5.4, K5.6)."""
        cards = [config.cards[key] for key in self.cards]
        return [
            card.contribution(place, cards[0].colour) * (-1 if place % 2 else 1)
            for place, card in enumerate(cards)
        ]


class Reshuffle(Struct, frozen=True):
    """What the players know of a stock that was made from the discard pile (K8.6).

    `seen` went in face up, and `own` are the face-down discards that only their seat knows.
    `drawn` and `played` say, by seat, what has happened since.
    """

    seen: tuple[str, ...]
    own: tuple[tuple[str, ...], ...]
    drawn: tuple[int, ...]
    played: tuple[tuple[str, ...], ...]

    @property
    def known(self) -> set[str]:
        return set(self.seen).union(*self.own)

    def still_held(self, seat: int, among: Iterable[str]) -> int:
        """How many of the cards that a seat drew may still be some of these."""
        return max(0, self.drawn[seat] - len(set(among).intersection(self.played[seat])))


class State(engine.State):
    """The stock is no list: it is whatever is nowhere else, until a card is drawn."""

    config: Config
    # Both are empty until they are dealt.
    identities: list[Colour | None]
    season_cards: list[Season | None]
    hands: list[Hand]
    # White's and Black's cubes.
    board: dict[Box, tuple[int, int]]
    chests: list[int]
    # The gold allocations so far, in seat order, of which the first `opened` are revealed.
    sealed: list[Allocation | None]
    # The oldest is first.
    success_pile: list[str]
    # The discard pile: the cards that were played, and each seat's face-down ones.
    discards: list[str]
    face_down: list[Hand]
    ledger: dict[Colour, Tally]
    # The ledger as it was last read out (K10.7).
    announced: dict[Colour, Tally]
    intrigue: Intrigue = Intrigue(0)
    previous: Intrigue | None = None
    reshuffle: Reshuffle | None = None
    phase: Phase = Phase.DEAL
    year: int = 1
    season: Season = Season.SPRING
    # The number of the intrigue within its season, and the cards drawn in that season.
    number: int = 1
    draws: int = 0
    opened: int = 0
    # The scores as the final scoring found them.
    team_points: tuple[int, ...] = ()

    def copy(self) -> Self:
        new = super().copy()
        new.identities, new.season_cards = self.identities[:], self.season_cards[:]
        new.hands = [hand[:] for hand in self.hands]
        new.face_down = [cards[:] for cards in self.face_down]
        new.board, new.chests, new.sealed = self.board.copy(), self.chests[:], self.sealed[:]
        new.success_pile, new.discards = self.success_pile[:], self.discards[:]
        new.ledger, new.announced = self.ledger.copy(), self.announced.copy()
        return new

    @property
    def lead(self) -> Card | None:
        cards = self.intrigue.cards
        return self.config.cards[cards[0]] if cards else None

    @property
    def closing(self) -> bool:
        """Whether the year's last intrigue has been played."""
        return self.phase in (Phase.GOLD, Phase.SCORING, Phase.FINAL)

    @property
    def seasons_shown(self) -> tuple[Season, ...]:
        """The season cards that have been turned up this year (K4.5)."""
        return SEASONS[: SEASONS.index(self.season) + (self.phase != Phase.DEAL)]

    def placed(self) -> Iterator[str | None]:
        """Every card that is not in the stock."""
        open_cards = self.discards, self.success_pile, self.intrigue.cards
        return chain(*self.hands, *self.face_down, *open_cards)

    def unplaced(self) -> list[str]:
        """The cards whose place is not known: the stock, and whatever is behind a `?`."""
        placed = set(self.placed())
        return [key for key in self.config.cards if key not in placed]

    @property
    def stock_size(self) -> int:
        return self.config.deck_size - sum(1 for _ in self.placed())

    @property
    def discard_size(self) -> int:
        return len(self.discards) + sum(map(len, self.face_down))

    def cards_owed(self, seat: int) -> int:
        """How many cards a seat has yet to play this season."""
        later = self.config.parts.intrigues - self.number
        if self.phase != Phase.INTRIGUE:
            return later if self.phase == Phase.SPECIAL else 0
        return later + ((seat - self.intrigue.leader) % 4 >= len(self.intrigue.cards))

    def add_cubes(self, box: Box, team: int, number: int) -> None:
        white, black = self.board[box]
        self.board[box] = (white, black + number) if team else (white + number, black)


def in_order(cards: Iterable[str | None]) -> Hand:
    """Cards in one fixed order, unknowns last, so that the order tells nothing."""
    held = list(cards)
    known: Hand = [*sorted(key for key in held if key is not None)]
    return known + [None] * (len(held) - len(known))


def deduced(dealt: Sequence[T | None], pack: Sequence[T]) -> list[T | None]:
    """One card each from a pack of four: whoever knows three of them knows the last."""
    if dealt.count(None) != 1:
        return list(dealt)
    last = next(card for card in pack if card not in dealt)
    return [last if card is None else card for card in dealt]
