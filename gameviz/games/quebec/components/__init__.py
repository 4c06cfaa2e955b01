"""The component values as types, and all that stays the same throughout one game."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gameviz.engine import ComponentError, Setup
from gameviz.games.quebec.components.board import (
    CENTURIES,
    CORNERS,
    DISTRICT_AT,
    DISTRICTS,
    SITES_OF,
    Zone,
)


class Mode(StrEnum):
    FAMILY = "family"
    FULL = "full"
    FULL_EVENTS = "full_events"


class Leader(StrEnum):
    RELIGION = "religion"
    POLITICS = "politics"
    ECONOMY = "economy"
    CULTURE = "culture"
    CITADEL = "citadel"


class Effect(StrEnum):
    """What an event card does, in the order of Q10.5 to Q10.20."""

    LARGEST_GROUP = "largest_group"
    CULTURE_RACE = "culture_race"
    PAIRS_RACE = "pairs_race"
    STARS_RACE = "stars_race"
    OPEN_CITADEL = "open_citadel"
    NO_SINGLE_STARS = "no_single_stars"
    IDLE_LEADERS = "idle_leaders"
    NO_LEADERS = "no_leaders"
    MORE_WORKERS = "more_workers"
    FEWER_WORKERS = "fewer_workers"
    ACTIVATE_BY_RANK = "activate_by_rank"
    ACTIVE_LIMIT = "active_limit"
    ALL_ZONES_PRIZE = "all_zones_prize"
    CONSCRIPTION = "conscription"
    CORNERS_TO_CASCADE = "corners_to_cascade"
    COMPANY_TO_CASCADE = "company_to_cascade"


EFFECT_RULE = {effect: f"Q10.{number}" for number, effect in enumerate(Effect, start=5)}
RACES = (Effect.CULTURE_RACE, Effect.PAIRS_RACE, Effect.STARS_RACE)
GOALS = (Effect.LARGEST_GROUP, *RACES)

Small = Annotated[int, Meta(ge=0, le=30)]
ByStars = tuple[Small, Small, Small]
TileCount = Annotated[int, Meta(ge=0, le=4)]
DistrictId = Annotated[str, Meta(extra={"choices": {d.id: d.name for d in DISTRICTS}})]
CardId = Annotated[str, Meta(pattern=r"^[0-9a-z][0-9a-z-]{0,8}$")]


class EventCard(Struct, frozen=True, forbid_unknown_fields=True):
    century: Annotated[int, Meta(title="Century", ge=1, le=4)]
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=40)]
    effect: Annotated[Effect, Meta(title="Effect")]
    amount: Annotated[Small, Meta(title="The effect’s number")] = 0

    @property
    def rule(self) -> str:
        return EFFECT_RULE[self.effect]


class CulturePoints(Struct, frozen=True, forbid_unknown_fields=True):
    few: Annotated[ByStars, Meta(title="With 2 or 3 players")]
    many: Annotated[ByStars, Meta(title="With 4 or 5 players")]


class Components(Struct, frozen=True, forbid_unknown_fields=True):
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


class Config(Struct, frozen=True):
    parts: Components
    mode: Mode
    # With leaders, the cascade and the main group (Q1.1).
    full: bool
    summary: bool
    send_to_citadel: bool
    # The house variant of Q11.
    two_players: bool
    workers: int
    cost: dict[str, int]
    leaders: tuple[Leader, ...]
    culture_points: tuple[int, int, int]

    def deck(self, century: int) -> list[str]:
        return [year for year, card in self.parts.events.items() if card.century == century]


_shipped: dict[object, Config] = {}


def config_for(setup: Setup) -> Config:
    """Raises ComponentError."""
    if setup.values.changes:
        return _configured(setup)
    key = setup.players, *setup.options.items()
    if key not in _shipped:
        _shipped[key] = _configured(setup)
    return _shipped[key]


def _configured(setup: Setup) -> Config:
    parts, players = setup.values.typed(Components), setup.players
    _check(parts)
    mode, summary = Mode(str(setup.options["mode"])), setup.options["reading"] == "summary"
    # Q3.4, Q11.3
    leaders = [each for each in Leader if summary or players > 3 or each != Leader.RELIGION]
    return Config(
        parts=parts,
        mode=mode,
        full=mode != Mode.FAMILY,
        summary=summary,
        send_to_citadel=bool(setup.options["send_to_citadel"]),
        two_players=players == 2,
        workers=parts.workers[players],
        cost={site: parts.costs[district.id] for site, district in DISTRICT_AT.items()},
        leaders=() if mode == Mode.FAMILY else tuple(leaders),
        culture_points=parts.culture_leader.many if players > 3 else parts.culture_leader.few,
    )


def _check(parts: Components) -> None:
    for table, given, needed in (
        ("workers", set(map(str, parts.workers)), set("2345")),
        ("tiles", set(map(str, parts.tiles)), set(map(str, CORNERS))),
        ("costs", set(parts.costs), {district.id for district in DISTRICTS}),
    ):
        for key in sorted(given ^ needed):
            cause = "a value is missing" if key in needed else "there is no such key"
            raise ComponentError(f"{table}.{key}", cause)
    if parts.active_at_start > min(parts.workers.values()):
        raise ComponentError("active_at_start", "that is more workers than a player has")
    for colour, mix in parts.tiles.items():
        if sum(mix) != (sites := len(SITES_OF[colour])):
            raise ComponentError(f"tiles.{colour}", f"these are {sum(mix)} tiles for {sites} sites")
    for year, card in parts.events.items():
        if (card.effect in GOALS) != (card.century == 1):
            raise ComponentError(
                f"events.{year}", "the cards of century I, and no others, are goals"
            )
    for century in CENTURIES:
        if all(card.century != century for card in parts.events.values()):
            raise ComponentError("events", f"century {century} needs at least one card")
