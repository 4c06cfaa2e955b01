"""What never changes in one game: its checked components and its options."""

import re
from typing import Final

from msgspec import Struct

from gameviz.engine import ComponentError, Setup, cache_shipped
from gameviz.games.krakow.components import CardValues, Components
from gameviz.games.krakow.components.terms import (
    COLOURS,
    DISTRICTS,
    SEATS,
    Box,
    Colour,
    District,
    Function,
    Kind,
)

CARD_ID: Final = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,15}")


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

    parts: Components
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
    # Each card's id under its lower-case id and name.
    spellings: dict[str, str]

    def find_card(self, words: tuple[str, ...]) -> str | None:
        """The id of the card that these lower-case words name, by its id or by its name."""
        return self.spellings.get(" ".join(words))


@cache_shipped
def config_for(setup: Setup) -> Config:
    """Raises ComponentError."""
    parts, is_stand_in = setup.values.typed(Components), setup.values.is_stand_in
    _check(parts)
    guessed = frozenset(d for d in DISTRICTS if is_stand_in(f"districts.{d}.boxes"))
    stand_ins = {key for key in parts.cards if is_stand_in(f"cards.{key}")}
    boxes = {d: _boxes(parts, d, d in guessed, stand_ins) for d in DISTRICTS}
    effects = {Function.REMOVE: "cubes_removed", Function.REPLACE: "cubes_replaced"}
    cards = {k: _card(k, c, boxes[c.district], k in stand_ins) for k, c in parts.cards.items()}
    # An id goes before a name, and the first of two namesakes before the second.
    spelt = [*((key, key) for key in cards), *((card.name, key) for key, card in cards.items())]
    return Config(
        parts,
        cards,
        boxes,
        gold_districts=tuple(d for d in DISTRICTS if Box(d, Kind.GOLD) in boxes[d]),
        deck_size=min(parts.deck_size, len(parts.cards)),
        years=int(setup.options["years"]),
        by_boxes=setup.options["majority"] == "boxes",
        yearly_tally=setup.options["faction_tally"] == "yearly",
        summary=setup.options["reading"] == "summary",
        stand_in_districts=guessed,
        stand_in_effects=frozenset(kind for kind, path in effects.items() if is_stand_in(path)),
        spellings={text.casefold(): key for text, key in reversed(spelt)},
    )


def _check(parts: Components) -> None:
    if parts.intrigues > parts.hand_size:
        cause = f"a hand of {parts.hand_size} cards cannot play {parts.intrigues} intrigues"
        raise ComponentError("intrigues", cause)
    needed = len(SEATS) * parts.hand_size
    for key, size in ("cards", len(parts.cards)), ("deck_size", parts.deck_size):
        if size < needed:
            raise ComponentError(key, f"a deal needs {needed} cards, and the deck has {size}")
    for district in DISTRICTS:
        if district not in parts.districts:
            raise ComponentError(f"districts.{district}", "the city needs all seven districts")
        kinds = parts.districts[district].boxes
        if len(set(kinds)) < len(kinds) or kinds == (Kind.GOLD,):
            cause = "name each box once, and at least one besides gold"
            raise ComponentError(f"districts.{district}.boxes", cause)
    spellings: dict[str, str] = {}
    for key in parts.cards:
        if not CARD_ID.fullmatch(key):
            raise ComponentError(f"cards.{key}", "an id is one word of up to 16 letters and digits")
        if (other := spellings.setdefault(key.casefold(), key)) != key:
            raise ComponentError(f"cards.{key}", f"this id differs from {other} only in its case")


def _placed(card: CardValues) -> dict[Kind, int]:
    cubes = {Kind.FAME: card.fame, Kind.FOLLOWERS: card.followers, Kind.POWER: card.power}
    return {kind: number for kind, number in cubes.items() if number}


def _boxes(
    parts: Components, district: District, guessed: bool, stand_ins: set[str]
) -> tuple[Box, ...]:
    """A district's boxes. Where they are only our guess, a real card adds those it shows."""
    kinds = set(parts.districts[district].boxes)
    for key, card in parts.cards.items():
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
