"""The game's terms, its component values, and the config that a state shares with its copies."""

import re
from enum import StrEnum
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from gameviz.engine import ComponentError, Setup

SEATS: Final = range(4)
# K1.1: a seat's team is `seat % 2`.
TEAMS: Final = ("White", "Black")
CARD_ID: Final = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,15}")
OTHER_EFFECT: Final = "Choose “other” for any further effect, and enter it as a correction."


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


class District(StrEnum):
    CASTLE = "castle"
    HARBOUR = "harbour"
    MARKET = "market"
    CHURCHES = "churches"
    COUNTRYSIDE = "countryside"
    BARRACKS = "barracks"
    SLUMS = "slums"


class Kind(StrEnum):
    FAME = "fame"
    FOLLOWERS = "followers"
    POWER = "power"
    GOLD = "gold"


class Function(StrEnum):
    NONE = "none"
    BLOCK = "block"
    REMOVE = "remove"
    REPLACE = "replace"
    DRAW = "draw"
    DISCARD = "discard"
    OTHER = "other"


COLOURS: Final = tuple(Colour)
SEASONS: Final = tuple(Season)
DISTRICTS: Final = tuple(District)
# K1.4
ENEMY: Final = {colour: COLOURS[index - 2] for index, colour in enumerate(COLOURS)}


class Box(NamedTuple):
    district: District
    kind: Kind

    @property
    def id(self) -> str:
        return f"{self.district}-{self.kind}"


class ByColour(Struct, frozen=True, forbid_unknown_fields=True):
    green: Annotated[int, Meta(title="Green", ge=0, le=20)]
    blue: Annotated[int, Meta(title="Blue", ge=0, le=20)]
    red: Annotated[int, Meta(title="Red", ge=0, le=20)]
    yellow: Annotated[int, Meta(title="Yellow", ge=0, le=20)]


class CardValues(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    colour: Annotated[Colour, Meta(title="Colour")]
    strength: Annotated[int, Meta(title="Strength", ge=0, le=20)]
    points: Annotated[int, Meta(title="Victory points", ge=0, le=9)]
    support: Annotated[ByColour, Meta(title="Support")]
    opposition: Annotated[ByColour, Meta(title="Opposition")]
    district: Annotated[District, Meta(title="District")]
    fame: Annotated[int, Meta(title="Fame cubes", ge=0, le=9)] = 0
    followers: Annotated[int, Meta(title="Follower cubes", ge=0, le=9)] = 0
    power: Annotated[int, Meta(title="Power cubes", ge=0, le=9)] = 0
    gold: Annotated[int, Meta(title="Gold coins", ge=0, le=9)] = 0
    function: Annotated[Function, Meta(title="Function", description=OTHER_EFFECT)] = Function.NONE


class DistrictValues(Struct, frozen=True, forbid_unknown_fields=True):
    points: Annotated[int, Meta(title="Points", ge=0, le=20)]
    boxes: Annotated[tuple[Kind, ...], Meta(title="Boxes", min_length=1, max_length=4)]


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    deck_size: Annotated[int, Meta(title="Cards in the deck", ge=4, le=500)]
    hand_size: Annotated[int, Meta(title="Cards in a hand", ge=1, le=12)]
    intrigues: Annotated[int, Meta(title="Intrigues in a season", ge=1, le=12)]
    blockable: Annotated[int, Meta(title="Lowest strength that can be blocked", ge=0, le=20)]
    bonus: Annotated[int, Meta(title="Bonus for most intrigues", ge=0, le=20)]
    penalty: Annotated[int, Meta(title="Arch-enemy penalty", ge=0, le=20)]
    cubes_removed: Annotated[int, Meta(title="Cubes that a special removes", ge=1, le=9)]
    cubes_replaced: Annotated[int, Meta(title="Cubes that a special replaces", ge=1, le=9)]
    districts: Annotated[dict[District, DistrictValues], Meta(title="Districts")]
    cards: Annotated[dict[str, CardValues], Meta(title="Intrigue cards", max_length=500)]


class Card(Struct, frozen=True):
    """An intrigue card as the rules use it (K2.3)."""

    id: str
    name: str
    colour: Colour
    strength: int
    points: int
    support: dict[Colour, int]
    opposition: dict[Colour, int]
    district: District
    cubes: tuple[tuple[Box, int], ...]
    gold: int
    function: Function
    stand_in: bool

    @property
    def special(self) -> bool:
        return self.function not in (Function.NONE, Function.BLOCK)

    def contribution(self, place: int, lead: Colour) -> int:
        """The one number that counts, for the first to the fourth card of an intrigue (K5.4)."""
        if place == 0:
            return self.strength
        return self.support[lead] if place == 2 else self.opposition[lead]


class Config(Struct, frozen=True):
    """All that never changes during a game."""

    values: Components
    cards: dict[str, Card]
    boxes: dict[District, tuple[Box, ...]]
    gold_districts: tuple[District, ...]
    deck_size: int
    years: int
    by_boxes: bool
    yearly_tally: bool
    summary: bool
    stand_in_districts: frozenset[District]
    stand_in_effects: frozenset[Function]

    def find_card(self, words: tuple[str, ...]) -> str | None:
        """The id of the card that these lower-case words name, by its id or by its name."""
        text = " ".join(words)
        by_id = (key for key in self.cards if key.casefold() == text)
        by_name = (key for key, card in self.cards.items() if card.name.casefold() == text)
        return next(by_id, None) or next(by_name, None)


def configure(setup: Setup) -> Config:
    """Raises ComponentError."""
    values, is_stand_in = setup.values.typed(Components), setup.values.is_stand_in
    _check(values)
    guessed = frozenset(d for d in DISTRICTS if is_stand_in(f"districts.{d}.boxes"))
    stand_ins = {key for key in values.cards if is_stand_in(f"cards.{key}")}
    boxes = {d: _boxes(values, d, d in guessed, stand_ins) for d in DISTRICTS}
    effects = {Function.REMOVE: "cubes_removed", Function.REPLACE: "cubes_replaced"}
    return Config(
        values,
        {k: _card(k, c, boxes[c.district], k in stand_ins) for k, c in values.cards.items()},
        boxes,
        gold_districts=tuple(d for d in DISTRICTS if Box(d, Kind.GOLD) in boxes[d]),
        deck_size=min(values.deck_size, len(values.cards)),
        years=int(setup.options["years"]),
        by_boxes=setup.options["majority"] == "boxes",
        yearly_tally=setup.options["faction_tally"] == "yearly",
        summary=setup.options["reading"] == "summary",
        stand_in_districts=guessed,
        stand_in_effects=frozenset(kind for kind, path in effects.items() if is_stand_in(path)),
    )


def _check(values: Components) -> None:
    if values.intrigues > values.hand_size:
        cause = f"a hand of {values.hand_size} cards cannot play {values.intrigues} intrigues"
        raise ComponentError("intrigues", cause)
    needed = len(SEATS) * values.hand_size
    for key, size in ("cards", len(values.cards)), ("deck_size", values.deck_size):
        if size < needed:
            raise ComponentError(key, f"a deal needs {needed} cards, and the deck has {size}")
    for district in DISTRICTS:
        if district not in values.districts:
            raise ComponentError(f"districts.{district}", "the city needs all seven districts")
        kinds = values.districts[district].boxes
        if len(set(kinds)) < len(kinds) or kinds == (Kind.GOLD,):
            cause = "name each box once, and at least one besides gold"
            raise ComponentError(f"districts.{district}.boxes", cause)
    spellings: dict[str, str] = {}
    for key in values.cards:
        if not CARD_ID.fullmatch(key):
            raise ComponentError(f"cards.{key}", "an id is one word of up to 16 letters and digits")
        if (other := spellings.setdefault(key.casefold(), key)) != key:
            raise ComponentError(f"cards.{key}", f"this id differs from {other} only in its case")


def _placed(card: CardValues) -> dict[Kind, int]:
    cubes = {Kind.FAME: card.fame, Kind.FOLLOWERS: card.followers, Kind.POWER: card.power}
    return {kind: number for kind, number in cubes.items() if number}


def _boxes(
    values: Components, district: District, guessed: bool, stand_ins: set[str]
) -> tuple[Box, ...]:
    """A district's boxes. Where they are only our guess, a real card adds those it shows."""
    kinds = set(values.districts[district].boxes)
    for key, card in values.cards.items():
        if card.district != district:
            continue
        for kind in _placed(card).keys() - kinds:
            if guessed:
                kinds.add(kind)
            elif key not in stand_ins:
                cause = f"the {district.title()} district has no {kind} box"
                raise ComponentError(f"cards.{key}.{kind}", cause)
    return tuple(Box(district, kind) for kind in Kind if kind in kinds)


def _card(key: str, values: CardValues, boxes: tuple[Box, ...], stand_in: bool) -> Card:
    cubes = dict.fromkeys(boxes, 0)
    for kind, number in _placed(values).items():
        # A stand-in card may show a box that the owner's real board lacks.
        box = Box(values.district, kind)
        cubes[box if box in cubes else boxes[0]] += number
    return Card(
        key,
        values.name,
        values.colour,
        values.strength,
        values.points,
        {colour: getattr(values.support, colour) for colour in COLOURS},
        {colour: getattr(values.opposition, colour) for colour in COLOURS},
        values.district,
        tuple((box, number) for box, number in cubes.items() if number),
        values.gold,
        values.function,
        stand_in,
    )
