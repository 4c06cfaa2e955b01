"""Setup (Q3)."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import chain, combinations, product
from random import Random

from gameviz.engine import Chance, DrawFirst, First, Refusal
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import (
    CENTURIES,
    CORNERS,
    DISTRICTS,
    SITES,
    SITES_OF,
    ZONES,
    Zone,
)
from gameviz.games.quebec.components.config import Config
from gameviz.games.quebec.components.terms import Mode
from gameviz.games.quebec.moves import Tiles
from gameviz.games.quebec.rules.event_cards import DrawEvent
from gameviz.games.quebec.rules.turn import BeginTurn
from gameviz.games.quebec.state import State

WRONG_MIX = {
    colour: Refusal(
        "Q2.6",
        f"The {colour} sites need {{tiles.{colour}}} tiles of centuries I / II / III / IV.",
        f"tiles.{colour}",
    )
    for colour in CORNERS
}
DOES_NOT_FIT = Refusal(
    "Q2.7", "An available tile must be of this century, and no building of a later one."
)


def blank(config: Config, players: int) -> State:
    """Q3.2, Q3.3."""
    active = config.parts.active_at_start
    return State(
        config,
        zones={zone: [0] * players for zone in ZONES},
        active=[active] * players,
        passive=[config.workers - active] * players,
        leaders=[None] * players,
        agenda=[ChooseFirst(), DealTiles()],
        score=[0] * players,
    )


def wrong_colours(config: Config, tiles: Mapping[str, int]) -> list[Zone]:
    """The colours whose tiles are not those of the box (Q2.6)."""
    return [
        colour
        for colour, sites in SITES_OF.items()
        if sorted(tiles[site] for site in sites) != _box(config, colour)
    ]


def _box(config: Config, colour: Zone) -> list[int]:
    mix = config.parts.tiles[colour]
    return [century for century in CENTURIES for _ in range(mix[century - 1])]


@cache
def _deals(colour: Zone, mix: tuple[int, ...]) -> list[tuple[tuple[int, ...], ...]]:
    """Each way to share a colour's tiles among its districts with no century twice in one."""
    sizes = [len(district.sites) for district in DISTRICTS if district.colour == colour]
    box = Counter(dict(zip(CENTURIES, mix, strict=True)))
    shares = product(*(combinations(CENTURIES, size) for size in sizes))
    return [share for share in shares if Counter(chain(*share)) == box]


class DealTiles(Chance[State, Tiles], frozen=True):
    """Q3.1. A recorded deal needs only the right mix."""

    rule = "Q3.1"

    def key(self, state: State) -> str:
        return "tiles"

    def sample(self, state: State, rng: Random) -> Tiles:
        tiles: dict[str, int] = {}
        for colour in CORNERS:
            districts = (district for district in DISTRICTS if district.colour == colour)
            shares = rng.choice(_deals(colour, state.config.parts.tiles[colour]))
            for district, share in zip(districts, shares, strict=True):
                tiles.update(zip(district.sites, rng.sample(share, len(share)), strict=True))
        return Tiles(tuple(tiles[site] for site in SITES))

    def read(self, state: State, words: tuple[str, ...]) -> Tiles | None:
        digits = "".join(words).removeprefix(Tiles.verb)
        if len(digits) != len(SITES) or set(digits) - set("1234"):
            return None
        return Tiles(tuple(map(int, digits)))

    def refusal(self, state: State, move: Tiles) -> Refusal | None:
        wrong = wrong_colours(state.config, dict(zip(SITES, move.centuries, strict=True)))
        return WRONG_MIX[wrong[0]] if wrong else None

    def resolve(self, state: State, move: Tiles) -> None:
        state.tiles = dict(zip(SITES, move.centuries, strict=True))
        state.available = [site for site in SITES if state.tiles[site] == 1]
        state.emit("Q3.1", events.Dealt)


class FillInTiles(DealTiles, frozen=True):
    """The deal for a set-up position that does not say which tile lies where."""

    def sample(self, state: State, rng: Random) -> Tiles:
        tiles = fitting_tiles(state, rng)
        assert tiles is not None
        return Tiles(tuple(tiles[site] for site in SITES))

    def refusal(self, state: State, move: Tiles) -> Refusal | None:
        fits = not misdated(state, dict(zip(SITES, move.centuries, strict=True)))
        return super().refusal(state, move) or (None if fits else DOES_NOT_FIT)

    def resolve(self, state: State, move: Tiles) -> None:
        state.tiles = dict(zip(SITES, move.centuries, strict=True))
        state.emit("Q3.1", events.Dealt)


def misdated(state: State, tiles: Mapping[str, int]) -> list[str]:
    """The sites whose tile cannot be in the state it is in (Q2.7)."""
    return [site for site in state.available if tiles[site] != state.century] + [
        site for site in (*state.works, *state.markers) if tiles[site] > state.century
    ]


def fitting_tiles(state: State, rng: Random) -> dict[str, int] | None:
    """A deal that agrees with the pieces on the board, if there is one."""
    tiles = {}
    for colour, sites in SITES_OF.items():
        box = _box(state.config, colour)
        rng.shuffle(box)
        built = [site for site in sites if site in state.works or site in state.markers]
        wishes = {site: [state.century] for site in sites if site in state.available}
        wishes |= {site: list(CENTURIES[: state.century]) for site in built}
        wishes |= {site: list(CENTURIES) for site in sites if site not in wishes}
        for site, centuries in wishes.items():
            century = next((tile for tile in box if tile in centuries), None)
            if century is None:
                return None
            tiles[site] = century
            box.remove(century)
    return tiles


class ChooseFirst(DrawFirst[State], frozen=True):
    rule = "Q3.6"

    def resolve(self, state: State, move: First) -> None:
        state.emit("Q3.6", events.GoesFirst, move.seat)
        state.then(BeginTurn(move.seat))
        if state.config.mode == Mode.FULL_EVENTS:
            state.then(DrawEvent(1))  # Q3.5
