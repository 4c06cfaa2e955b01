"""The shape of `components.toml`."""

from typing import Annotated

from msgspec import Meta

from gameviz.engine import Table
from gameviz.engine.hints import one_of
from gameviz.games.quebec.components.board import DISTRICTS, Zone
from gameviz.games.quebec.components.terms import EFFECT_RULE, Effect

Small = Annotated[int, Meta(ge=0, le=30)]
ByStars = tuple[Small, Small, Small]
TileCount = Annotated[int, Meta(ge=0, le=4)]
DistrictId = Annotated[str, one_of({d.id: d.name for d in DISTRICTS})]
CardId = Annotated[str, Meta(pattern=r"^[0-9a-z][0-9a-z-]{0,8}$")]


class EventCard(Table, frozen=True):
    century: Annotated[int, Meta(title="Century", ge=1, le=4)]
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=40)]
    effect: Annotated[Effect, Meta(title="Effect")]
    amount: Annotated[Small, Meta(title="The effect’s number")] = 0

    @property
    def rule(self) -> str:
        return EFFECT_RULE[self.effect]


class CulturePoints(Table, frozen=True):
    few: Annotated[ByStars, Meta(title="With 2 or 3 players")]
    many: Annotated[ByStars, Meta(title="With 4 or 5 players")]


class Components(Table, frozen=True):
    active_at_start: Annotated[Small, Meta(title="Active workers at the start")]
    activation: Annotated[int, Meta(title="Workers activated by starting a building", ge=1, le=30)]
    port_activation: Annotated[Small, Meta(title="Workers activated by the Port")]
    citadel_leader: Annotated[Small, Meta(title="Workers placed by the citadel leader")]
    cascade_cap: Annotated[Small, Meta(title="Largest cascade")]
    family_bonus_cap: Annotated[Small, Meta(title="Largest family bonus")]
    star_values: Annotated[ByStars, Meta(title="Marker values in the main group")]
    district_points: Annotated[
        tuple[Small, Small, Small, Small], Meta(title="Entertainment and Academic points")
    ]
    race_prizes: Annotated[tuple[Small, Small], Meta(title="Race prizes")]
    workers: Annotated[
        dict[int, Annotated[int, Meta(ge=1, le=60)]], Meta(title="Workers per player")
    ]
    culture_leader: Annotated[CulturePoints, Meta(title="Culture leader’s points")]
    tiles: Annotated[
        dict[Zone, tuple[TileCount, TileCount, TileCount, TileCount]],
        Meta(title="Tiles per century"),
    ]
    costs: Annotated[
        dict[DistrictId, Annotated[int, Meta(ge=1, le=4)]], Meta(title="Workers per spot")
    ]
    events: Annotated[dict[CardId, EventCard], Meta(title="Event cards")]
