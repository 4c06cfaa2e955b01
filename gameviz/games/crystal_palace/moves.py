"""The moves and their notation. Slots, levels and options count from 1, seats from 0."""

from typing import Final

from gameviz.engine import Move
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Site

# Chance


class Deal(Move, frozen=True):
    verb = "deal"
    cards: tuple[str, ...]


class Publish(Move, frozen=True):
    verb = "times"
    condition: str


class LoanTile(Move, frozen=True):
    verb = "loan"
    penalty: int


class Draw(Move, frozen=True):
    verb = "draw"
    tile: str


class Show(Move, frozen=True):
    verb = "reveal"
    seat: int
    values: tuple[int, ...]

    def spell(self) -> str:
        return f"reveal {self.seat} {Dice(self.values)}"


# Free actions (C3.8)


class Exchange(Move, frozen=True):
    verb, free = "exchange", True
    good: Op


class Borrow(Move, frozen=True):
    verb, free = "borrow", True


class Repay(Move, frozen=True):
    verb, free = "repay", True
    penalty: int


# Decisions


class Lead(Move, frozen=True):
    verb = "nation"
    nation: str


class Dice(Move, frozen=True):
    verb = "dice"
    values: tuple[int | None, ...]


class Cash(Move, frozen=True):
    verb = "cash"
    newspapers: int


class Place(Move, frozen=True):
    verb = "place"
    value: int
    site: Site
    slot: int

    def spell(self) -> str:
        return f"place {self.value} {self.site.word} {self.slot}"


class StepDown(Move, frozen=True):
    verb = "gear"
    level: int


class Climb(Move, frozen=True):
    verb = "objective"


class Enter(Move, frozen=True):
    verb = "market"


class Accept(Move, frozen=True):
    """Say yes: to an action slot, a poster or a trade."""

    verb = "accept"


class Take(Move, frozen=True):
    verb = "take"
    card: str


class TakeBlind(Move, frozen=True):
    verb = "take blind"


class Hire(Move, frozen=True):
    verb = "hire"
    card: str


class Choose(Move, frozen=True):
    verb = "choose"
    option: str


class Pick(Move, frozen=True):
    verb = "pick"
    number: int


class UseTile(Move, frozen=True):
    verb = "use"
    tile: str


class UseLevel(Move, frozen=True):
    verb = "use level"
    level: int


class Ship(Move, frozen=True):
    verb = "ship"


class Build(Move, frozen=True):
    verb = "build"
    card: str


class Keep(Move, frozen=True):
    verb = "keep"


class Give(Move, frozen=True):
    verb = "give"
    seat: int


class Done(Move, frozen=True):
    verb = "done"


EXCHANGES: Final = tuple(map(Exchange, (Op.MONEY, Op.ENERGY, Op.GEAR, Op.INCOME, Op.DIE)))
BORROW: Final = Borrow()
CLIMB: Final = Climb()
ENTER: Final = Enter()
ACCEPT: Final = Accept()
TAKE_BLIND: Final = TakeBlind()
SHIP: Final = Ship()
KEEP: Final = Keep()
DONE: Final = Done()
