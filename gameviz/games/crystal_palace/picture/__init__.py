"""London's eight locations, the Black Market and the tracks, over the players' boards."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, partial

from msgspec.structs import astuple

from gameviz.draw import layouts
from gameviz.draw.canvas import Box
from gameviz.engine import Area, Board, Drawing, Lens, Picture, Place, flow
from gameviz.games.crystal_palace.components.terms import Phase, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import glyphs, locations, market, mats, nations, tracks
from gameviz.games.crystal_palace.picture.clicks import clicks
from gameviz.games.crystal_palace.picture.legend import details, legend
from gameviz.games.crystal_palace.picture.offers import PILE_AT
from gameviz.games.crystal_palace.picture.style import TABLE
from gameviz.games.crystal_palace.rules import actions, assistants, building, gains, placing
from gameviz.games.crystal_palace.rules.locations import (
    ChooseOption,
    HireCharacter,
    OfferShipping,
    TakeCard,
)
from gameviz.games.crystal_palace.state import State

# Two tiles or mats lie side by side on the narrowest phone.
HALF = 176
AT_A_SITE = actions.OfferAction, TakeCard, HireCharacter, ChooseOption, OfferShipping


def board(state: State, lens: Lens) -> Board:
    """The position as areas. Their keys hold all that each one shows."""
    config, players, actor = state.config, state.players, flow.actor(state)
    areas, here = {}, state.site if isinstance(state.next_step, AT_A_SITE) else None
    for site in Site:
        tile = partial(locations.draw, state, site, site == here)
        areas[site.word] = Area(site.title, tile, 240, HALF, (_shown(state, site), site == here))
    stalls = config, tuple(state.market), state.gear_stock
    areas[spots.MARKET] = Area("Black Market", partial(market.draw, state), key=stalls)
    markers = tuple((each.buzz, each.income, each.posters) for each in players)
    on_tracks = config, markers, tuple(state.arrivals), tuple(state.flyers.items())
    areas["tracks"] = Area("Buzz and income", partial(tracks.draw, state), key=on_tracks)
    table = stalls, state.round, state.phase, state.watch, state.pocket_watch, state.watch_pays
    giving = isinstance(state.next_step, building.HandOver)
    for seat, player in enumerate(players):
        key = table, astuple(player), state.score[seat], tuple(lens.names), actor == seat, giving
        has = player.nation and state.count(seat, config.parts.nations[player.nation].counter)
        narrowest = 360 if actor == seat and not giving else HALF
        mat = partial(mats.draw, state, lens, seat)
        areas[spots.name(seat)] = Area(f"@{seat}", mat, 300, narrowest, (key, has))
    if choosing := state.phase == Phase.SETUP:
        areas["nations"] = Area("Nations", partial(nations.draw, state))
    desktop, watch = _desktop(len(players), choosing), _watch(len(players), choosing)
    return Board(glyphs.defs(config.players), areas, desktop, _decision(state), watch, TABLE)


def _shown(state: State, site: Site) -> Hashable:
    """All that a location's drawing depends on."""
    offers: Hashable
    if site in (Site.PATENT, Site.CLUB):  # Their tips say who holds a linked card.
        held = tuple((each.patents, each.prototypes, each.characters) for each in state.players)
        offers = tuple(state.displays[PILE_AT[site]]), held
    elif site in PILE_AT:
        offers = tuple(state.displays[PILE_AT[site]])
    elif site == Site.WESTMINSTER:
        offers = tuple(each.westminster for each in state.players)
    else:
        offers = state.conditions, state.chosen, state.berths
    return state.config, state.round, tuple(state.board[site]), offers


def _london(first_row: Box, market_width: float, foot: float, below: str) -> list[Place]:
    """The locations in two rows, a strip of this height below them, and the market beside all."""
    tiles = first_row.grid(len(Site), 4, 4)
    strip = first_row._replace(y=tiles[-1].bottom + 4, height=foot)
    return [
        *(Place(site.word, *box) for site, box in zip(Site, tiles, strict=True)),
        Place(spots.MARKET, strip.right + 4, first_row.y, market_width, strip.bottom - first_row.y),
        Place(below, *strip),
    ]


@cache
def _desktop(players: int, choosing: bool) -> list[Place]:
    places = _london(Box(0, 0, 868, 184), 88, 62, "tracks")
    row = Box(0, 442, 960, mats.HEADER + 2 if choosing else 118).row(players, gap=3)
    places += (Place(spots.name(seat), *box) for seat, box in enumerate(row))
    return places + [Place("nations", 0, 470, 960, 90)] * choosing


@cache
def _watch(players: int, choosing: bool) -> list[Place]:
    places = _london(Box(0, 72, 976, 254), 100, 84, "nations" if choosing else "tracks")
    row = Box(0, 0, 1080, 68).row(players, gap=3)
    return places + [Place(spots.name(seat), *box, True) for seat, box in enumerate(row)]


def _decision(state: State) -> dict[str, bool]:
    step, actor = state.next_step, flow.actor(state)
    everybody = {spots.name(seat): True for seat in state.seats}
    if state.phase == Phase.SETUP:
        return {"nations": False}
    if not isinstance(actor, int) or isinstance(step, building.HandOver):
        return everybody
    mat = spots.name(actor)
    if isinstance(step, AT_A_SITE):
        return {state.site.word: False, mat: True}
    match step:
        case gains.MarkPoster():
            return {"tracks": False, mat: True}
        case assistants.GearMove():
            return {spots.MARKET: False, mat: True}
        case assistants.AssistantAction() | gains.Phase6Action():
            return {spots.MARKET: False, mat: False}
    if isinstance(step, placing.PlaceDie) or state.phase == Phase.SETTING:
        return {**{site.word: True for site in Site}, mat: True}
    return {mat: False}


def draw(state: State, lens: Lens) -> Drawing:
    """The whole board, for the desktop."""
    return layouts.desktop(board(state, lens))


PICTURE = Picture(draw, clicks, (868, 438), board, details, legend)
