"""The printed board: zones, districts, sites and what touches what (Q2)."""

from enum import StrEnum
from typing import NamedTuple


class Zone(StrEnum):
    CITADEL = "citadel"
    RELIGION = "religion"
    POLITICS = "politics"
    ECONOMY = "economy"
    CULTURE = "culture"


ZONES = tuple(Zone)
# Clockwise (Q2.5).
CORNERS = ZONES[1:]
CENTURIES = (1, 2, 3, 4)
SPOTS_PER_TILE = 3
MOST_STARS = 3


class Action(StrEnum):
    CHOICE = "choice"
    PROTESTANT = "protestant"
    IRISH = "irish"
    JEWISH = "jewish"
    MUNICIPAL = "municipal"
    NATIONAL = "national"
    MILITARY = "military"
    RICH = "rich"
    BUSINESS = "business"
    PORT = "port"
    ENTERTAINMENT = "entertainment"
    ACADEMIC = "academic"
    ARTS = "arts"


class District(NamedTuple):
    action: Action
    colour: Zone
    rule: str
    hub: str
    sites: tuple[str, ...]

    @property
    def id(self) -> str:
        """Its key in the components."""
        return f"{self.colour}_wild" if self.action == Action.CHOICE else self.action.value

    @property
    def name(self) -> str:
        if self.action == Action.CHOICE:
            return f"Choice district of {self.colour}"
        kind = "administration" if self.colour == Zone.POLITICS else "district"
        return f"{self.action.capitalize()} {kind}"


DISTRICTS = (
    District(Action.CHOICE, Zone.RELIGION, "Q5.2", "G1", ("F0", "F2")),
    District(Action.PROTESTANT, Zone.RELIGION, "Q5.3", "D6", ("C5", "D8", "E5")),
    District(Action.IRISH, Zone.RELIGION, "Q5.4", "D14", ("C13", "D16", "E13")),
    District(Action.JEWISH, Zone.RELIGION, "Q5.5", "H10", ("G9", "G11", "H8")),
    District(Action.CHOICE, Zone.POLITICS, "Q5.6", "H14", ("G13", "G15")),
    District(Action.MUNICIPAL, Zone.POLITICS, "Q5.7", "C9", ("B10", "C7", "D10")),
    District(Action.NATIONAL, Zone.POLITICS, "Q5.8", "G5", ("F6", "G3", "H6")),
    District(Action.MILITARY, Zone.POLITICS, "Q5.9", "C1", ("C3", "D0", "D2")),
    District(Action.CHOICE, Zone.ECONOMY, "Q5.10", "B16", ("C15", "C17")),
    District(Action.RICH, Zone.ECONOMY, "Q5.11", "E3", ("D4", "E1", "F4")),
    District(Action.BUSINESS, Zone.ECONOMY, "Q5.12", "E11", ("D12", "E9", "F12")),
    District(Action.PORT, Zone.ECONOMY, "Q5.13", "A7", ("A9", "B6", "B8")),
    District(Action.CHOICE, Zone.CULTURE, "Q5.14", "A3", ("B2", "B4")),
    District(Action.ENTERTAINMENT, Zone.CULTURE, "Q5.15", "B12", ("A11", "B14", "C11")),
    District(Action.ACADEMIC, Zone.CULTURE, "Q5.16", "F8", ("E7", "F10", "G7")),
    District(Action.ARTS, Zone.CULTURE, "Q5.17", "F16", ("E15", "E17", "F14")),
)


def cell(name: str) -> tuple[int, int]:
    """The row and the column of a site or a hub (Q2.1)."""
    return ord(name[0]) - ord("A"), int(name[1:])


def touching(one: str, other: str) -> bool:
    """Q2.4."""
    (row, column), (other_row, other_column) = cell(one), cell(other)
    return (abs(row - other_row), abs(column - other_column)) in ((0, 2), (1, 1))


def scoring_order(century: int) -> tuple[Zone, ...]:
    """Q8.1."""
    return (Zone.CITADEL, *CORNERS[century - 1 :], *CORNERS[: century - 1])


DISTRICT_AT = {site: district for district in DISTRICTS for site in district.sites}
DISTRICT_OF: dict[Action, District] = {d.action: d for d in DISTRICTS if d.action != Action.CHOICE}
# Row by row, from the left.
SITES = tuple(sorted(DISTRICT_AT, key=cell))
COLOUR = {site: DISTRICT_AT[site].colour for site in SITES}
SITES_OF = {colour: tuple(s for s in SITES if COLOUR[s] == colour) for colour in CORNERS}
NEIGHBOURS = {site: tuple(other for other in SITES if touching(site, other)) for site in SITES}
