"""The moves, and the spelling of a gold allocation."""

from functools import lru_cache
from typing import Final

from gameviz.engine import UNKNOWN, Move, whole_number
from gameviz.games.krakow.components.terms import DISTRICTS, Box, Colour, District, Kind, Season
from gameviz.games.krakow.state import Allocation


class Identities(Move, frozen=True):
    verb = "identities"
    colours: tuple[Colour | None, ...]


class SeasonCards(Move, frozen=True):
    verb = "seasons"
    seasons: tuple[Season | None, ...]


class Deal(Move, frozen=True):
    """A hand, or the one card of a draw."""

    verb = "deal"
    seat: int
    cards: tuple[str | None, ...]


class ShowSeason(Move, frozen=True):
    verb = "reveal"
    seat: int
    season: Season


class Play(Move, frozen=True):
    verb = "play"
    card: str


class Block(Move, frozen=True):
    verb = "block"


class BoxMove(Move, frozen=True):
    district: District
    kind: Kind

    @property
    def box(self) -> Box:
        return Box(self.district, self.kind)


class Remove(BoxMove, frozen=True):
    verb = "remove"


class Replace(BoxMove, frozen=True):
    verb = "replace"


class Draw(Move, frozen=True):
    verb = "draw"


class Name(Move, frozen=True):
    verb = "name"
    seat: int


class Discard(Move, frozen=True):
    verb = "discard"
    card: str | None


class Gold(Move, frozen=True):
    verb = "gold"
    allocation: Allocation | None

    def spell(self) -> str:
        return f"gold {spell_allocation(self.allocation)}"


class ShowGold(Move, frozen=True):
    verb = "reveal"
    seat: int
    allocation: Allocation

    def spell(self) -> str:
        return f"reveal {self.seat} gold {spell_allocation(self.allocation)}"


class ShowIdentities(Move, frozen=True):
    verb = "reveal identities"
    colours: tuple[Colour, ...]


BLOCK: Final = Block()
DRAW: Final = Draw()
play: Final = lru_cache(maxsize=1024)(Play)


def spell_allocation(allocation: Allocation | None) -> str:
    if allocation is None:
        return UNKNOWN
    return " ".join(f"{district} {gold}" for district, gold in allocation) or "none"


def read_allocation(words: tuple[str, ...]) -> Allocation | None:
    """`castle 1 market 2` or `2 market 1 castle`, in any order, or `none`. Else None."""
    if words == ("none",):
        return ()
    if not words or len(words) % 2:
        return None
    sent = dict.fromkeys(DISTRICTS, 0)
    for first, second in zip(words[::2], words[1::2], strict=True):
        name, gold = (
            (first, whole_number(second)) if first in sent else (second, whole_number(first))
        )
        if name not in sent or gold is None or gold < 0:
            return None
        sent[District(name)] += gold
    return tuple((district, gold) for district, gold in sent.items() if gold)
