"""What can happen, with the spots that it concerns."""

from gameviz.engine import Event, Onlooker
from gameviz.games.crystal_palace.components.effects import Cost, Counter, Effect, Op
from gameviz.games.crystal_palace.components.terms import SITE_OF, Pile, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.events.remarks import Remark as Remark
from gameviz.games.crystal_palace.events.remarks import StartReason as StartReason
from gameviz.games.crystal_palace.events.sources import Source
from gameviz.games.crystal_palace.state import Die, Loan

Pieces = tuple[str, ...]


class OfSeat(Event, frozen=True):
    seat: int


class OfCard(OfSeat, frozen=True):
    card: str

    def pieces(self) -> Pieces:
        return (self.card,)


class OfDie(OfSeat, frozen=True):
    value: int
    site: Site
    slot: int

    def pieces(self) -> Pieces:
        return (spots.dice_slot(self.site, self.slot),)


# Setting up, and between rounds


class StarterDrawn(OfSeat, frozen=True):
    pass


class Dealt(Event, frozen=True):
    """Flyers have no pile."""

    pile: Pile | None
    cards: tuple[str, ...]

    def pieces(self) -> Pieces:
        return self.cards if self.pile is None else (spots.display(SITE_OF[self.pile]),)


class Published(Event, frozen=True):
    round: int
    condition: str


class NationPicked(OfSeat, frozen=True):
    nation: str

    def pieces(self) -> Pieces:
        return (spots.nation(self.nation), spots.objective(self.seat))


class RoundBegun(Event, frozen=True):
    round: int


class Slid(Event, frozen=True):
    """`leaver` owned the assistant on level 1."""

    leaver: int | None

    def pieces(self) -> Pieces:
        return (spots.MARKET,)


class Cleared(Event, frozen=True):
    pass


# Gains and payments


class Gained(OfSeat, frozen=True):
    op: Op
    n: int
    source: Source

    def pieces(self) -> Pieces:
        return tuple(filter(None, (self.source.spot, spots.holding(self.seat, self.op))))


class Paid(OfSeat, frozen=True):
    cost: Cost
    source: Source

    def pieces(self) -> Pieces:
        amounts = {Op.MONEY: self.cost.money, Op.ENERGY: self.cost.energy, Op.GEAR: self.cost.gear}
        return tuple(spots.holding(self.seat, op) for op, n in amounts.items() if n)


class FellShort(OfSeat, frozen=True):
    owed: int
    held: int
    source: Source


class Exchanged(OfSeat, frozen=True):
    newspapers: int
    good: Op
    n: int

    def pieces(self) -> Pieces:
        return (spots.holding(self.seat, Op.NEWSPAPER), spots.holding(self.seat, self.good))


class OfLoan(OfSeat, frozen=True):
    number: int
    loan: Loan

    def pieces(self) -> Pieces:
        return (spots.loan(self.seat, self.number),)


class Borrowed(OfLoan, frozen=True):
    pass


class Repaid(OfLoan, frozen=True):
    pass


class Noted(OfSeat, frozen=True):
    remark: Remark


class Picked(OfSeat, frozen=True):
    effect: Effect


class WatchTaken(OfSeat, frozen=True):
    """`loser` held the pocket watch before, and `pays` says that its money side is up."""

    loser: int | None
    pays: bool

    def pieces(self) -> Pieces:
        return (spots.name(self.seat),)


class Traded(OfSeat, frozen=True):
    source: Source
    accepted: bool


class Triggered(OfSeat, frozen=True):
    source: Source

    def pieces(self) -> Pieces:
        return (self.source.spot,)


# Dice


class DiceShown(OfSeat, frozen=True):
    values: tuple[int | None, ...]

    def pieces(self) -> Pieces:
        return (spots.dice(self.seat),)


class DiceSealed(DiceShown, frozen=True):
    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else DiceSealed(self.seat, (None,) * len(self.values))


class Starts(OfSeat, frozen=True):
    total: int
    reason: StartReason

    @property
    def tied(self) -> bool:
        return self.reason != StartReason.HIGHEST_TOTAL

    def pieces(self) -> Pieces:
        return (spots.name(self.seat),)


class Placed(OfDie, frozen=True):
    """`rank` is its place among the dice there, from 1."""

    rank: int


class Ranked(Event, frozen=True):
    site: Site
    dice: tuple[Die, ...]


class Accepted(OfDie, frozen=True):
    action: int

    def pieces(self) -> Pieces:
        return (*super().pieces(), spots.action_slot(self.site, self.action))


class Declined(OfDie, frozen=True):
    pass


class CrowdedOut(OfDie, frozen=True):
    pass


# Assistants


class Climbed(OfSeat, frozen=True):
    step: int
    vp: int

    def pieces(self) -> Pieces:
        return (spots.objective(self.seat),)


class OfLevel(OfSeat, frozen=True):
    level: int

    def pieces(self) -> Pieces:
        return (spots.level(self.level),)


class Entered(OfLevel, frozen=True):
    free: bool


class BlownUp(OfLevel, frozen=True):
    pass


class SteppedDown(OfLevel, frozen=True):
    """Level 0 is home."""

    to: int

    def pieces(self) -> Pieces:
        return (spots.level(self.to or self.level), spots.GEAR_STOCK)


# Actions


class Took(OfCard, frozen=True):
    pile: Pile


class Drew(OfCard, frozen=True):
    pass


class Hired(OfCard, frozen=True):
    pass


class Built(OfCard, frozen=True):
    pass


class CardScored(OfCard, frozen=True):
    vp: int
    year: int


class Linked(OfCard, frozen=True):
    other: str

    def pieces(self) -> Pieces:
        return (self.card, self.other)


class HandedOver(OfCard, frozen=True):
    to: int


class Measured(OfSeat, frozen=True):
    counter: Counter
    value: int
    buzz: int

    def pieces(self) -> Pieces:
        return (spots.CONDITION,)


class Chose(OfSeat, frozen=True):
    site: Site
    option: str

    def pieces(self) -> Pieces:
        return (spots.option(self.site, self.option),)


class Shipped(OfSeat, frozen=True):
    berth: int
    base: int
    pips: int

    def pieces(self) -> Pieces:
        return (spots.berth(self.berth),)


class PosterMarked(OfCard, frozen=True):
    pass


# Final scoring


class BuzzRanked(OfSeat, frozen=True):
    rank: int
    space: int
    vp: int

    def pieces(self) -> Pieces:
        return (spots.holding(self.seat, Op.BUZZ),)


class MarketRanked(OfLevel, frozen=True):
    rank: int
    vp: int


class ObjectiveScored(Climbed, frozen=True):
    pass


class LeftoversSold(OfSeat, frozen=True):
    """`total` is the player's money afterwards."""

    energy: int
    gears: int
    newspapers: int
    total: int

    def pieces(self) -> Pieces:
        return (spots.holding(self.seat, Op.MONEY),)


class SpacesCovered(OfSeat, frozen=True):
    spaces: int
    money: int

    def pieces(self) -> Pieces:
        return (spots.covered(self.seat),)


class SpacesCharged(OfSeat, frozen=True):
    spaces: int
    vp: int

    def pieces(self) -> Pieces:
        return (spots.spaces(self.seat),)


class LoanCharged(OfLoan, frozen=True):
    vp: int


class Won(Event, frozen=True):
    seats: tuple[int, ...]
    vp: int
    tie_broken: bool


# The released name, from when the pocket watch was taken to mark the start player.
WatchGiven = StarterDrawn
