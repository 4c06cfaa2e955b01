"""The keys of a position. The stacks are left out: they hold whatever is nowhere else."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameviz.engine.hints import ADVANCED, PER_SEAT, SEAT, key_of
from gameviz.games.crystal_palace.components.terms import Phase
from gameviz.games.crystal_palace.state import Fate

MOST = 9999


Seat = Annotated[int, Meta(title="Player", ge=0, le=4), SEAT]
Amount = Annotated[int, Meta(ge=0, le=MOST)]
Face = Annotated[int, Meta(title="Pips", ge=1, le=6)]
DiceCount = Annotated[int, Meta(ge=0, le=6)]
Location = Literal["patent", "museum", "bank", "westminster", "club", "times", "port", "waterloo"]
Patents = list[Annotated[str, key_of("patents")]]
Characters = list[Annotated[str, key_of("characters")]]
Tiles = list[Annotated[str, key_of("research")]]
Shares = list[Annotated[str, key_of("shares")]]


class PlacedDie(Struct):
    location: Annotated[Location, Meta(title="Location")]
    slot: Annotated[int, Meta(title="Dice slot", ge=1, le=5)]
    seat: Seat
    value: Face
    fate: Annotated[Fate, Meta(title="In Phase 3")] = Fate.PLACED


class ShippedDie(Struct):
    seat: Seat
    value: Face


class Assistant(Struct):
    level: Annotated[int, Meta(title="Level", ge=1, le=10)]
    seat: Seat


class LoanHeld(Struct):
    penalty: Annotated[int, Meta(title="Penalty", ge=0, le=99)]
    repaid: Annotated[bool, Meta(title="Repaid")] = False


class LaidFlyer(Struct):
    space: Annotated[int, Meta(title="Buzz space", ge=1, le=60)]
    flyer: Annotated[str, Meta(title="Flyer"), key_of("flyers")]


class Cards(Struct):
    patents: Annotated[Patents, Meta(title="Patents")] = []
    research: Annotated[Tiles, Meta(title="Research tiles")] = []
    shares: Annotated[Shares, Meta(title="Shares")] = []
    characters: Annotated[Characters, Meta(title="Characters")] = []


class Chosen(Struct):
    port: Annotated[list[Annotated[str, key_of("port")]], Meta(title="Port of London")] = []
    waterloo: Annotated[list[Annotated[str, key_of("waterloo")]], Meta(title="Waterloo")] = []


class Position(Struct):
    round: Annotated[int, Meta(title="Round", ge=1, le=8)]
    phase: Annotated[Phase, Meta(title="Phase")]
    to_move: Annotated[Seat | None, Meta(title="To move")]
    watch: Annotated[int, Meta(title="Start player", ge=0, le=4), SEAT]
    score: Annotated[list[Annotated[int, Meta(ge=-(10**7), le=10**7)]], Meta(title="VP"), PER_SEAT]
    nation: Annotated[list[Annotated[str, key_of("nations")]], Meta(title="Nation"), PER_SEAT]
    objective: Annotated[
        list[Annotated[int, Meta(ge=0, le=3)]], Meta(title="Objective step"), PER_SEAT
    ]
    money: Annotated[list[Amount], Meta(title="Money"), PER_SEAT]
    energy: Annotated[list[Amount], Meta(title="Energy"), PER_SEAT]
    gears: Annotated[list[Amount], Meta(title="Gears"), PER_SEAT]
    newspapers: Annotated[list[Amount], Meta(title="Newspapers"), PER_SEAT]
    income: Annotated[list[Annotated[int, Meta(ge=-9, le=30)]], Meta(title="Income"), PER_SEAT]
    buzz: Annotated[list[Amount], Meta(title="Buzz"), PER_SEAT]
    westminster: Annotated[list[Amount], Meta(title="Westminster"), PER_SEAT]
    posters: Annotated[
        list[list[Annotated[str, key_of("posters")]]], Meta(title="Poster markers"), PER_SEAT
    ]
    patents: Annotated[list[Patents], Meta(title="Unbuilt patents"), PER_SEAT]
    prototypes: Annotated[list[Patents], Meta(title="Prototypes"), PER_SEAT]
    characters: Annotated[list[Characters], Meta(title="Characters"), PER_SEAT]
    shares: Annotated[list[Shares], Meta(title="Shares"), PER_SEAT]
    research: Annotated[list[Tiles], Meta(title="Research tiles"), PER_SEAT]
    loans: Annotated[
        list[Annotated[list[LoanHeld], Meta(max_length=999)]], Meta(title="Loans"), PER_SEAT
    ]
    market: Annotated[list[Assistant], Meta(title="Assistants in the Black Market")]
    active_dice: Annotated[list[DiceCount], Meta(title="Active dice"), PER_SEAT, ADVANCED]
    waiting_dice: Annotated[list[DiceCount], Meta(title="Dice for next round"), PER_SEAT, ADVANCED]
    dice: Annotated[
        list[list[Face | None]], Meta(title="Dice set, not yet placed"), PER_SEAT, ADVANCED
    ]
    idle: Annotated[list[bool], Meta(title="Places no more dice"), PER_SEAT, ADVANCED]
    placed: Annotated[list[PlacedDie], Meta(title="Dice on the board"), ADVANCED]
    shipped: Annotated[list[ShippedDie], Meta(title="Shipped dice, by berth"), ADVANCED]
    buzz_order: Annotated[list[Seat], Meta(title="Order of arrival on the buzz track"), ADVANCED]
    gear_stock: Annotated[Amount, Meta(title="Gears in the Black Market"), ADVANCED]
    display: Annotated[Cards, Meta(title="On display"), ADVANCED]
    discarded: Annotated[Cards, Meta(title="Out of the game"), ADVANCED]
    flyers: Annotated[list[LaidFlyer], Meta(title="Flyers"), ADVANCED]
    times: Annotated[
        list[Annotated[str, key_of("times")]], Meta(title="Times condition by round"), ADVANCED
    ]
    location: Annotated[Location, Meta(title="Location being resolved"), ADVANCED]
    chosen: Annotated[Chosen, Meta(title="Options chosen this round"), ADVANCED]
    builds: Annotated[Amount, Meta(title="Prototypes built in this turn"), ADVANCED]
    draws: Annotated[Amount, Meta(title="Research tiles drawn by effects"), ADVANCED]
    pocket_watch: Annotated[Seat | None, Meta(title="Holder of the pocket watch"), ADVANCED] = None
    watch_pays: Annotated[bool, Meta(title="The watch pays in Phase 6"), ADVANCED] = False
