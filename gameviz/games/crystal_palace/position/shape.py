"""The keys of a position. The stacks are left out: they hold whatever is nowhere else."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameviz.games.crystal_palace.components.places import Phase
from gameviz.games.crystal_palace.state import Fate

MOST = 9999
FOR_A_SCORE = "To add up a finished game, pick the nations, the last round and “Closing”."


def _each(title: str, advanced: bool = False) -> Meta:
    return Meta(title=title, extra={"per_seat": True, "advanced": advanced})


def _advanced(title: str) -> Meta:
    return Meta(title=title, extra={"advanced": True})


def _key_of(table: str) -> Meta:
    return Meta(extra={"table": table})


Seat = Annotated[int, Meta(title="Player", ge=0, le=4, extra={"seat": True})]
Amount = Annotated[int, Meta(ge=0, le=MOST)]
Face = Annotated[int, Meta(title="Pips", ge=1, le=6)]
DiceCount = Annotated[int, Meta(ge=0, le=6)]
Location = Literal["patent", "museum", "bank", "westminster", "club", "times", "port", "waterloo"]
Patents = list[Annotated[str, _key_of("patents")]]
Characters = list[Annotated[str, _key_of("characters")]]
Tiles = list[Annotated[str, _key_of("research")]]
Shares = list[Annotated[str, _key_of("shares")]]


class Record(Struct, forbid_unknown_fields=True):
    """A misspelt key is an error."""


class PlacedDie(Record):
    location: Annotated[Location, Meta(title="Location")]
    slot: Annotated[int, Meta(title="Dice slot", ge=1, le=5)]
    seat: Seat
    value: Face
    fate: Annotated[Fate, Meta(title="In Phase 3")] = Fate.PLACED


class ShippedDie(Record):
    seat: Seat
    value: Face


class Assistant(Record):
    level: Annotated[int, Meta(title="Level", ge=1, le=10)]
    seat: Seat


class LoanHeld(Record):
    penalty: Annotated[int, Meta(title="Penalty", ge=0, le=99)]
    repaid: Annotated[bool, Meta(title="Repaid")] = False


class LaidFlyer(Record):
    space: Annotated[int, Meta(title="Buzz space", ge=1, le=60)]
    flyer: Annotated[str, Meta(title="Flyer", extra={"table": "flyers"})]


class Cards(Record):
    patents: Annotated[Patents, Meta(title="Patents")] = []
    research: Annotated[Tiles, Meta(title="Research tiles")] = []
    shares: Annotated[Shares, Meta(title="Shares")] = []
    characters: Annotated[Characters, Meta(title="Characters")] = []


class Chosen(Record):
    port: Annotated[list[Annotated[str, _key_of("port")]], Meta(title="Port of London")] = []
    waterloo: Annotated[list[Annotated[str, _key_of("waterloo")]], Meta(title="Waterloo")] = []


class Position(Record):
    round: Annotated[int, Meta(title="Round", ge=1, le=8)]
    phase: Annotated[Phase, Meta(title="Phase", description=FOR_A_SCORE)]
    to_move: Annotated[Seat | None, Meta(title="To move")]
    watch: Annotated[int, Meta(title="Start player", ge=0, le=4, extra={"seat": True})]
    score: Annotated[list[Annotated[int, Meta(ge=-(10**7), le=10**7)]], _each("VP")]
    nation: Annotated[list[Annotated[str, _key_of("nations")]], _each("Nation")]
    objective: Annotated[list[Annotated[int, Meta(ge=0, le=3)]], _each("Objective step")]
    money: Annotated[list[Amount], _each("Money")]
    energy: Annotated[list[Amount], _each("Energy")]
    gears: Annotated[list[Amount], _each("Gears")]
    newspapers: Annotated[list[Amount], _each("Newspapers")]
    income: Annotated[list[Annotated[int, Meta(ge=-9, le=30)]], _each("Income")]
    buzz: Annotated[list[Amount], _each("Buzz")]
    westminster: Annotated[list[Amount], _each("Westminster")]
    posters: Annotated[list[list[Annotated[str, _key_of("posters")]]], _each("Poster markers")]
    patents: Annotated[list[Patents], _each("Unbuilt patents")]
    prototypes: Annotated[list[Patents], _each("Prototypes")]
    characters: Annotated[list[Characters], _each("Characters")]
    shares: Annotated[list[Shares], _each("Shares")]
    research: Annotated[list[Tiles], _each("Research tiles")]
    loans: Annotated[list[Annotated[list[LoanHeld], Meta(max_length=999)]], _each("Loans")]
    market: Annotated[list[Assistant], Meta(title="Assistants in the Black Market")]
    active_dice: Annotated[list[DiceCount], _each("Active dice", advanced=True)]
    waiting_dice: Annotated[list[DiceCount], _each("Dice for next round", advanced=True)]
    dice: Annotated[list[list[Face | None]], _each("Dice set, not yet placed", advanced=True)]
    idle: Annotated[list[bool], _each("Dice fit nowhere", advanced=True)]
    placed: Annotated[list[PlacedDie], _advanced("Dice on the board")]
    shipped: Annotated[list[ShippedDie], _advanced("Shipped dice, by berth")]
    buzz_order: Annotated[list[Seat], _advanced("Order of arrival on the buzz track")]
    gear_stock: Annotated[Amount, _advanced("Gears in the Black Market")]
    display: Annotated[Cards, _advanced("On display")]
    discarded: Annotated[Cards, _advanced("Out of the game")]
    flyers: Annotated[list[LaidFlyer], _advanced("Flyers")]
    times: Annotated[list[Annotated[str, _key_of("times")]], _advanced("Times condition by round")]
    location: Annotated[Location, _advanced("Location being resolved")]
    chosen: Annotated[Chosen, _advanced("Options chosen this round")]
    builds: Annotated[Amount, _advanced("Prototypes built in this turn")]
    draws: Annotated[Amount, _advanced("Research tiles drawn by effects")]
