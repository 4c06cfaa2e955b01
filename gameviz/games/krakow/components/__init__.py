"""The shape of `components.toml`."""

from typing import Annotated, Final

from msgspec import Meta

from gameviz.engine import Table
from gameviz.games.krakow.components.terms import Colour, District, Function, Kind

OTHER_EFFECT: Final = "Choose “other” for any further effect, and enter it as a correction."


class ByColour(Table, frozen=True):
    green: Annotated[int, Meta(title="Green", ge=0, le=20)]
    blue: Annotated[int, Meta(title="Blue", ge=0, le=20)]
    red: Annotated[int, Meta(title="Red", ge=0, le=20)]
    yellow: Annotated[int, Meta(title="Yellow", ge=0, le=20)]


class CardValues(Table, frozen=True):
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


class DistrictValues(Table, frozen=True):
    points: Annotated[int, Meta(title="Points", ge=0, le=20)]
    boxes: Annotated[tuple[Kind, ...], Meta(title="Boxes", min_length=1, max_length=4)]


class Components(Table, frozen=True):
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
