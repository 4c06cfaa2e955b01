"""The moves, in the order of a year."""

from gameviz.engine import Move, number_after
from gameviz.games.alba_longa.components.terms import Die, Good, Place, Weather


class Forecast(Move, frozen=True):
    verb = "weather"
    kind: Weather


class Sell(Move, frozen=True):
    verb = "sell"
    workers: int


class Put(Move, frozen=True):
    """A free placement, of a worker or a slave."""

    verb = "place"
    slave: bool
    place: Place


class Court(Move, frozen=True):
    """Hold court. Stalls count from 1, and 0 is no stall."""

    verb = "court"
    stall: int = 0

    def spell(self) -> str:
        return f"court {self.stall}" if self.stall else "court"


class Withdraw(Move, frozen=True):
    verb = "withdraw"


class Roll(Move, frozen=True):
    """Black, grey, white and brown."""

    verb = "roll"
    dice: tuple[int, ...]


class Send(Move, frozen=True):
    """Use a die for so many workers."""

    die: Die
    workers: int


class Take(Send, frozen=True):
    verb = "take"


class Farm(Send, frozen=True):
    verb = "farm"


class Buy(Send, frozen=True):
    verb = "buy"


class Pay(Move, frozen=True):
    verb = "pay"
    stall: int


class Attack(Move, frozen=True):
    verb = "attack"
    city: str | None


class Hero(Move, frozen=True):
    verb = "hero"
    strength: int | None


class Show(Move, frozen=True):
    """A sealed card that nobody noted is turned up."""

    verb = "reveal"
    seat: int
    card: Attack | Hero


class AssisiHero(Move, frozen=True):
    verb = "assisi"
    strength: int


class Sabotage(Move, frozen=True):
    verb = "sabotage"
    place: Place


class Loot(Move, frozen=True):
    verb = "loot"
    good: Good


class Collect(Move, frozen=True):
    verb = "collect"
    stall: int


class Price(Move, frozen=True):
    verb = "price"
    faith: int


class Offer(Move, frozen=True):
    verb = "offer"


class Bless(Move, frozen=True):
    verb = "bless"


class Gift(Move, frozen=True):
    verb = "blessing"
    card: str


class Name(Move, frozen=True):
    verb = "name"
    city: str


class Grow(Move, frozen=True):
    verb = "grow"
    workers: int


def amount_after(verb: str, words: tuple[str, ...]) -> int | None:
    """The number in `sell 2` or `pay stall 2`. None of them can be negative."""
    if "stall" in words:
        words = (words[0], *(word for word in words[1:] if word != "stall"))
    number = number_after(verb, words)
    return number if number is not None and number >= 0 else None
