"""What can happen."""

from enum import StrEnum

from gameviz.engine import Event
from gameviz.games.quebec.components.board import COLOUR, DISTRICT_AT, DISTRICT_OF, Action, Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.events.spots import leader_card, mat


class OnMat(Event, frozen=True):
    seat: int

    def pieces(self) -> tuple[str, ...]:
        return (mat(self.seat),)


class OnTile(Event, frozen=True):
    seat: int
    site: str

    def pieces(self) -> tuple[str, ...]:
        return (self.site,)


class InZone(Event, frozen=True):
    seat: int
    zone: Zone
    workers: int

    def pieces(self) -> tuple[str, ...]:
        return (self.zone.value,)


class OnBuildings(Event, frozen=True):
    seat: int
    sites: tuple[str, ...]
    points: int

    def pieces(self) -> tuple[str, ...]:
        return self.sites


# Setup


class Dealt(Event, frozen=True):
    pass


class GoesFirst(OnMat, frozen=True):
    pass


class Revealed(Event, frozen=True):
    year: str
    century: int

    def pieces(self) -> tuple[str, ...]:
        return ("goal" if self.century == 1 else "event",)


# A turn


class Started(OnTile, frozen=True):
    neutral: bool


class Withdrew(OnMat, frozen=True):
    neutral: bool


class Completed(OnTile, frozen=True):
    stars: int
    # Those that went to the zone of the tile's colour.
    workers: int

    def pieces(self) -> tuple[str, ...]:
        return (self.site, COLOUR[self.site].value) if self.workers else (self.site,)


class MarkerDenied(OnTile, frozen=True):
    pass


class Activated(OnMat, frozen=True):
    workers: int
    due: int


class Contributed(OnTile, frozen=True):
    workers: int
    builder: int


class ActionGained(OnTile, frozen=True):
    by_leader: bool

    derived = ("action",)

    @property
    def action(self) -> Action:
        return DISTRICT_AT[self.site].action


class NoAction(OnTile, frozen=True):
    pass


class Sent(InZone, frozen=True):
    pass


# District actions


class Picked(Event, frozen=True):
    seat: int
    action: Action

    def pieces(self) -> tuple[str, ...]:
        return (DISTRICT_OF[self.action].hub,)


class Declined(Event, frozen=True):
    seat: int


class Lack(StrEnum):
    """What a player has none of, so that a district action lapses."""

    RESERVE = "worker left to add to a zone"
    PASSIVE_WORKER = "passive worker to activate"
    ZONE_WORKER = "worker in a zone to shift"
    SPOT = "further spot that the reserve can fill"
    MARKER = "marker to raise"


class Lapsed(Event, frozen=True):
    seat: int
    lacking: Lack


class Placed(InZone, frozen=True):
    active: int


class Shifted(InZone, frozen=True):
    origin: Zone

    def pieces(self) -> tuple[str, ...]:
        return (self.origin.value, self.zone.value)


class Filled(OnTile, frozen=True):
    workers: int
    active: int


class Raised(OnTile, frozen=True):
    stars: int


class IrishPoint(OnTile, frozen=True):
    pass


class Entertained(OnMat, frozen=True):
    active: int
    points: int


class Studied(Event, frozen=True):
    seat: int
    zones: tuple[Zone, ...]
    points: int

    def pieces(self) -> tuple[str, ...]:
        return tuple(zone.value for zone in self.zones)


# Leaders


class LeaderTaken(Event, frozen=True):
    seat: int
    leader: Leader

    def pieces(self) -> tuple[str, ...]:
        return (leader_card(self.leader), mat(self.seat))


class Followed(OnMat, frozen=True):
    """The activation for taking a leader after others have."""

    workers: int
    others: int


class NotFollowed(OnMat, frozen=True):
    pass


class Redirected(InZone, frozen=True):
    site: str


class CultureScored(OnTile, frozen=True):
    stars: int
    points: int


class NeutralLeaves(OnTile, frozen=True):
    pass


class LeadersReturned(Event, frozen=True):
    pass


# The end of a century


class RanOut(OnMat, frozen=True):
    century: int


class ZoneScored(InZone, frozen=True):
    pass


class ZoneEmpty(Event, frozen=True):
    zone: Zone

    def pieces(self) -> tuple[str, ...]:
        return (self.zone.value,)


class Cascaded(InZone, frozen=True):
    onward: Zone | None
    capped: bool
    majority: bool

    def pieces(self) -> tuple[str, ...]:
        return (self.zone.value, self.onward.value if self.onward else mat(self.seat))


class Blocked(InZone, frozen=True):
    # Where the player lacks a worker. None is some corner zone.
    lacking: Zone | None


class BonusScored(InZone, frozen=True):
    points: int


class ZonesCleared(Event, frozen=True):
    pass


class CenturyBegan(Event, frozen=True):
    century: int
    first: int
    opened: int
    closed: int


# Event cards


class RaceWon(OnBuildings, frozen=True):
    place: int


class Ranked(OnMat, frozen=True):
    rank: int
    workers: int


class Deactivated(OnMat, frozen=True):
    workers: int
    limit: int


class Celebrated(Studied, frozen=True):
    pass


class Conscripted(InZone, frozen=True):
    pass


class LargestGroup(OnBuildings, frozen=True):
    pass


# Final scoring


class UnfinishedScored(OnBuildings, frozen=True):
    pass


class ActiveScored(OnMat, frozen=True):
    workers: int
    points: int


class MainGroupScored(OnBuildings, frozen=True):
    values: tuple[int, ...]


class StarsScored(OnBuildings, frozen=True):
    pass


class Won(Event, frozen=True):
    seats: tuple[int, ...]
    points: int

    def pieces(self) -> tuple[str, ...]:
        return tuple(map(mat, self.seats))
