"""The pieces, and what can be read off them."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gameviz import engine
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Counter
from gameviz.games.crystal_palace.components.terms import Phase, Pile, Site


class Fate(StrEnum):
    """What has become of a placed die in Phase 3."""

    PLACED = auto()
    ACTED = auto()
    SHIPPED = auto()
    DECLINED = auto()
    CROWDED = auto()


HAD_ACTION = (Fate.ACTED, Fate.SHIPPED)


class Die(Struct, frozen=True):
    seat: int
    value: int
    fate: Fate = Fate.PLACED


class Loan(Struct, frozen=True):
    penalty: int
    repaid: bool = False


class Player(Struct):
    """All that a nation owns (C1.7). Cards are in the order they came."""

    money: int
    energy: int
    gears: int
    income: int
    # Counts of dice (C1.6). The active ones are in the hand or on the board, once set.
    active: int
    reserve: int
    waiting: int = 0
    # The dice set and not yet placed, highest first. None is a value that is not known.
    hand: tuple[int | None, ...] = ()
    # The hand is still under the chest (C5.1).
    sealed: bool = False
    # The hand stays out of this round: it fits nowhere (C6.5), or its owner has passed (C6.1).
    idle: bool = False
    nation: str = ""
    objective: int = 0
    newspapers: int = 0
    buzz: int = 0
    westminster: int = 0
    posters: tuple[str, ...] = ()
    patents: tuple[str, ...] = ()
    prototypes: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    shares: tuple[str, ...] = ()
    research: tuple[str, ...] = ()
    loans: tuple[Loan, ...] = ()
    # Research spaces covered by leftover money in the final scoring (C19.7).
    covered: int = 0


class State(engine.State):
    config: Config
    players: list[Player]
    # By location, what lies on each dice slot.
    board: list[list[Die | None]]
    # From level 1 up, whose assistant stands there.
    market: list[int | None]
    gear_stock: int
    # A stack is a pool: its order is decided only when a card is drawn.
    stacks: dict[Pile, list[str]]
    displays: dict[Pile, list[str]]
    loan_stack: list[int]
    # The seats, in the order in which they reached their present buzz space.
    arrivals: list[int]
    flyers: dict[int, str]
    # The Times condition of each round.
    conditions: tuple[str, ...]
    discarded: tuple[str, ...] = ()
    berths: tuple[Die, ...] = ()
    # The Port and Waterloo options taken this round.
    chosen: tuple[tuple[Site, str], ...] = ()
    round: int = 1
    phase: Phase = Phase.SETUP
    # The start player. Positions have always called this seat `watch`.
    watch: int = 0
    # Who holds the pocket watch, and whether its money side is up (C20.4).
    pocket_watch: int | None = None
    watch_pays: bool = False
    # In Phase 3, the location being resolved.
    site: Site = Site.PATENT
    # In Phase 5, the prototypes built in the turn at hand.
    builds: int = 0
    # Research tiles drawn by effects, which numbers the next such draw.
    draws: int = 0

    def copy(self) -> Self:
        new = super().copy()
        new.players = [replace(player) for player in self.players]
        new.board = [slots[:] for slots in self.board]
        new.market, new.arrivals = self.market[:], self.arrivals[:]
        new.stacks = {pile: cards[:] for pile, cards in self.stacks.items()}
        new.displays = {pile: cards[:] for pile, cards in self.displays.items()}
        new.loan_stack, new.flyers = self.loan_stack[:], self.flyers.copy()
        return new

    @property
    def turn_order(self) -> tuple[int, ...]:
        return self.config.turn_orders[self.watch]

    def turns_from(self, seat: int) -> tuple[int, ...]:
        """This seat, and those after it in turn order."""
        order = self.turn_order
        return order[order.index(seat) :]

    @property
    def year(self) -> int:
        return self.config.parts.years[self.round - 1]

    def this_year(self, vp: tuple[int, ...]) -> int:
        return vp[self.config.year_index[self.round - 1]]

    def free_spaces(self, seat: int) -> int:
        """Research spaces with nothing on them. Further loans lie beside the board (C3.5)."""
        player = self.players[seat]
        taken = len(player.research) + len(player.loans) + player.covered
        return max(0, self.config.parts.research_spaces - taken)

    def levels_of(self, seat: int) -> list[int]:
        """The market levels with an assistant of this seat, from the bottom."""
        return [level for level, owner in enumerate(self.market, 1) if owner == seat]

    def recurring(self, seat: int) -> list[str]:
        tiles = self.config.parts.research
        return [tile for tile in self.players[seat].research if tiles[tile].recurring]

    def ranking(self, site: Site) -> list[tuple[int, Die]]:
        """The dice at a location with their slots: highest first, then from the left (C7.3)."""
        dice = [(slot, die) for slot, die in enumerate(self.board[site]) if die is not None]
        return sorted(dice, key=_falling_value) if len(dice) > 1 else dice

    def count(self, seat: int, counter: Counter) -> int:
        return _COUNTERS[counter](self, seat, self.players[seat])


def _falling_value(placed: tuple[int, Die]) -> int:
    return -placed[1].value


# C20.3
_COUNTERS: dict[Counter, Callable[[State, int, Player], int]] = {
    Counter.CHARACTERS: lambda state, seat, own: len(own.characters),
    Counter.PROTOTYPES: lambda state, seat, own: len(own.prototypes),
    Counter.RESEARCH_TILES: lambda state, seat, own: len(own.research),
    Counter.INSTANT_RESEARCH: lambda state, seat, own: (
        len(own.research) - len(state.recurring(seat))
    ),
    Counter.RECURRING_RESEARCH: lambda state, seat, own: len(state.recurring(seat)),
    Counter.SHARES: lambda state, seat, own: len(own.shares),
    Counter.WESTMINSTER: lambda state, seat, own: own.westminster,
    Counter.BUZZ: lambda state, seat, own: own.buzz,
    Counter.INCOME: lambda state, seat, own: own.income,
    Counter.DICE: lambda state, seat, own: own.active + own.waiting,
    Counter.MARKET_ASSISTANTS: lambda state, seat, own: state.market.count(seat),
    Counter.RESOURCES: lambda state, seat, own: own.energy + own.gears,
}
