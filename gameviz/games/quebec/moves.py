"""The moves and their notation."""

from itertools import groupby

from gameviz.engine import Move
from gameviz.games.quebec.components.board import DISTRICT_OF, SITES, ZONES, Action, Zone
from gameviz.games.quebec.components.terms import Leader

# In place of a site, when no tile is available (Q4.6).
NO_SITE = "none"


class Tiles(Move, frozen=True):
    """Each site's century, in the order of `SITES`. It is written as a word per row."""

    verb = "tiles"
    centuries: tuple[int, ...]

    def spell(self) -> str:
        rows = groupby(zip(SITES, self.centuries, strict=True), key=lambda tile: tile[0][0])
        return " ".join(["tiles", *("".join(str(c) for _, c in row) for _, row in rows)])


class Card(Move, frozen=True):
    verb = "event"
    year: str


class Start(Move, frozen=True):
    verb = "start"
    site: str
    neutral: bool = False


class Contribute(Move, frozen=True):
    verb = "contribute"
    site: str


class Send(Move, frozen=True):
    verb = "send"
    zone: Zone


class Lead(Move, frozen=True):
    verb = "leader"
    leader: Leader


class Pick(Move, frozen=True):
    verb = "action"
    action: Action


class Place(Move, frozen=True):
    verb = "place"
    zone: Zone


class Activate(Move, frozen=True):
    verb = "activate"


class Shift(Move, frozen=True):
    verb = "shift"
    origin: Zone
    target: Zone
    workers: int


class Raise(Move, frozen=True):
    verb = "raise"
    site: str


class Split(Move, frozen=True):
    """Workers for a pair of zones (Q11.4)."""

    verb = "split"
    first: Zone
    to_first: int
    second: Zone
    to_second: int


START = {site: Start(site) for site in (*SITES, NO_SITE)}
START_NEUTRAL = {site: Start(site, neutral=True) for site in START}
CONTRIBUTE = {site: Contribute(site) for site in SITES}
RAISE = {site: Raise(site) for site in SITES}
SENDS = tuple(map(Send, ZONES))
LEADS = tuple(map(Lead, Leader))
PICKS = tuple(map(Pick, DISTRICT_OF))
PLACES = tuple(map(Place, ZONES))
ACTIVATE = Activate()
SHIFTS = tuple(Shift(a, b, n) for a in ZONES for b in ZONES for n in (1, 2) if a != b)

BY_WORDS: dict[tuple[str, ...], Move] = {
    move.words: move
    for moves in (START.values(), START_NEUTRAL.values(), CONTRIBUTE.values(), SENDS, LEADS)
    for move in moves
}
