"""The tiles, with their architects, workers and markers, and the links of the main groups."""

from functools import cache, lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import INK, WHITE
from gameviz.engine import Spot, count, listed
from gameviz.games.quebec.components.board import (
    COLOUR,
    DISTRICT_AT,
    DISTRICTS,
    MOST_STARS,
    NEIGHBOURS,
    SITES,
    cell,
)
from gameviz.games.quebec.events.spots import mat
from gameviz.games.quebec.picture.style import (
    ART,
    CREAM,
    NEUTRAL_EDGE,
    NEUTRAL_FILL,
    SHADES,
    TILE_RADIUS,
    Grid,
    centre,
)
from gameviz.games.quebec.rules import groups
from gameviz.games.quebec.state import NEUTRAL, State
from gameviz.games.quebec.words import phrases

SPOT_PLACES = ((-18, 7), (0, 19), (18, 7))


def draw(canvas: Canvas, state: State, grid: Grid) -> None:
    main_groups = [groups.main_group(state, seat) for seat in state.seats]
    parts = [_links(seat, group, grid) for seat, group in enumerate(main_groups)]
    reach = (TILE_RADIUS + 3.5) * grid.scale - grid.turned
    in_main = {site for group in main_groups for site in group}
    actions = {d.hub: phrases.action_text(state.config, d) for d in DISTRICTS}
    for district in DISTRICTS:
        cost = phrases.workers(state.config.cost[district.sites[0]])
        tip = (
            f"{district.name}\nA spot on {listed(district.sites, 'or')} takes "
            f"{cost}.\nAction: {actions[district.hub]}."
        )
        canvas.spots[district.hub] = Spot.circle(*centre(district.hub, grid), reach, tip)
    for site in SITES:
        picture, status = _tile(state, site, site in in_main, grid.scale)
        x, y = centre(site, grid)
        parts.append(_placed(picture, x, y))
        _pieces(canvas, state, site, x, y, grid.scale)
        district = DISTRICT_AT[site]
        tip = f"Tile {site} · {district.name}\n{status}"
        if site in state.works or site in state.available:
            cost = phrases.workers(state.config.cost[site])
            tip += f"\nA spot takes {cost}. Action for rivals: {actions[district.hub]}."
        canvas.spots[site] = Spot.circle(x, y, reach, tip, site)
    canvas.add(*parts)


@lru_cache(maxsize=2048)
def _placed(picture: str, x: float, y: float) -> str:
    return svg.group(picture, x=x, y=y)


def architect_key(owner: int) -> str:
    """The key of an architect's pawn, which is the same on a mat and on a tile."""
    return "architect-neutral" if owner == NEUTRAL else f"architect{owner}"


def _pieces(canvas: Canvas, state: State, site: str, x: float, y: float, scale: float) -> None:
    if work := state.works.get(site):
        pawn, home = architect(work.architect, 0, 0, 1.15 * scale), mat(state.builder(site))
        canvas.piece(architect_key(work.architect), pawn, x, y - 1, home)
        for index, (seat, (across, down)) in enumerate(zip(work.spots, SPOT_PLACES, strict=False)):
            workers = seats.mark(seat, 0, 0, 8.5 if scale == 1 else 7.3, state.config.cost[site])
            at = x + across * scale, y + down * scale
            canvas.piece(f"workers{seat}-{site}-{index}", workers, *at, mat(seat))
    elif marker := state.markers.get(site):
        badge = ART.use(f"marker-{marker.seat}-{marker.stars}", 0, 0, scale**0.6)
        canvas.piece(f"marker-{site}", badge, x, y + 19 * scale, mat(marker.seat))


def _tile(state: State, site: str, in_main: bool, scale: float) -> tuple[str, str]:
    """Its picture, round the origin, and its state in words."""
    if work := state.works.get(site):
        whose = f"@{work.architect}’s architect"
        if work.architect == NEUTRAL:
            whose = f"the neutral architect, for @{state.builder(site)}"
        filled = listed(f"@{seat}" for seat in work.spots) or "nobody yet"
        status = f"Under construction by {whose}. Spots filled by {filled}."
        return _under_construction(site, scale), status
    if marker := state.markers.get(site):
        worth = groups.values(state, [site])[0] if in_main else marker.stars
        where = " in the main group" if in_main else ""
        status = f"@{marker.seat}’s building with {count(marker.stars, 'star')}"
        return _closed(site, True, scale), f"{status}, worth **{worth} VP**{where}."
    if site in state.available:
        return _available(site, scale), "Available: an architect can start here."
    century = state.tiles.get(site)
    if century is None:
        return _blank(site, scale), "No tile has been dealt yet."
    if century > state.century:
        return _future(site, century, scale), f"Opens in century {phrases.NUMERALS[century]}."
    return _closed(site, False, scale), "Closed without a marker. It belongs to nobody."


def _building(site: str, drop: float, scale: float, **extra: object) -> str:
    row, column = cell(site)
    return ART.use(f"{COLOUR[site]}-{1 + (row + column // 2) % 2}", 0, drop, scale, **extra)


def _scaled(scale: float, *parts: str) -> str:
    return "".join(parts) if scale == 1 else svg.group(*parts, transform=f"scale({scale})")


@cache
def _blank(site: str, scale: float) -> str:
    shades = SHADES[COLOUR[site]]
    ring = svg.circle(0, 0, (TILE_RADIUS - 2) * scale, shades.pale, stroke=shades.tile)
    return ring + svg.text(0, 4, site, 12, shades.dark)


@cache
def _future(site: str, century: int, scale: float) -> str:
    shades, numeral = SHADES[COLOUR[site]], phrases.NUMERALS[century]
    return _scaled(
        scale,
        svg.circle(0, 0, TILE_RADIUS - 2, shades.pale, stroke=shades.tile, fill_opacity=0.5),
        _building(site, 4, 0.7, opacity=0.5),
    ) + svg.text(0, 20 * scale, numeral, 12, shades.dark, bold=True, serif=True)


@cache
def _available(site: str, scale: float) -> str:
    shades = SHADES[COLOUR[site]]
    return _scaled(
        scale,
        svg.circle(0, 0, TILE_RADIUS, shades.ground, stroke=WHITE, stroke_width=5),
        svg.circle(0, 0, TILE_RADIUS - 2, "none", stroke=shades.dark, stroke_width=1.2),
        _building(site, 6, 0.85),
        ART.use("disc", 0, 17),
    )


@cache
def _closed(site: str, marked: bool, scale: float) -> str:
    face = svg.circle(0, 0, TILE_RADIUS, SHADES[COLOUR[site]].tile, stroke=CREAM, stroke_width=1.6)
    return _scaled(scale, face, _building(site, 8 if marked else 14, 1))


@cache
def _under_construction(site: str, scale: float) -> str:
    shades = SHADES[COLOUR[site]]
    return _scaled(
        scale,
        svg.circle(0, 0, TILE_RADIUS + 1, WHITE, stroke=shades.dark, stroke_width=1.6),
        ART.use("scaffold", 0, -2, color=shades.dark),
        *(svg.circle(*at, 7.5, shades.ground, stroke=shades.tile) for at in SPOT_PLACES),
    )


@lru_cache(maxsize=64)
def architect(owner: int, x: float, y: float, scale: float = 1) -> str:
    """A pawn standing on a point. It wears its seat's shape, or an N if it is the neutral one."""
    if owner == NEUTRAL:
        fill, edge = NEUTRAL_FILL, NEUTRAL_EDGE
        badge = svg.text(x, y - 1.5, "N", 12, INK, bold=True)
    else:
        _, fill, edge, ink = seats.LOOKS[owner]
        badge = seats.shape(owner, x, y - 5.5 * scale, 2.8 * scale, ink)
    return ART.use("architect", x, y, scale, fill=fill, stroke=edge, stroke_width=1.2) + badge


@lru_cache(maxsize=256)
def _links(seat: int, group: tuple[str, ...], grid: Grid) -> str:
    """A band in the seat's colour, around and between the tiles of its main group."""
    if not group:
        return ""
    points = {site: " ".join(map(svg.n, centre(site, grid))) for site in group}
    rings = "".join(f"M{point}h0" for point in points.values())
    bridges = "".join(
        f"M{points[site]}L{points[other]}"
        for site in group
        for other in NEIGHBOURS[site]
        if other in points and site < other
    )
    look = seats.LOOKS[seat]
    coats = (
        svg.path(shape, "none", stroke=colour, stroke_width=svg.n((width + rim) * grid.scale))
        for colour, rim in ((look.edge, 2.4), (look.fill, 0))
        for shape, width in ((rings, 2 * TILE_RADIUS + 8), (bridges, 15))
        if shape
    )
    return svg.group(*coats, stroke_linecap="round")


def marker_defs() -> str:
    """Each seat's star markers, centred on the origin."""
    return "".join(
        _marker(seat, stars)
        for seat in range(len(seats.LOOKS))
        for stars in range(1, MOST_STARS + 1)
    )


def _marker(seat: int, stars: int) -> str:
    width = 21 + 10.5 * stars
    left = -width / 2
    return svg.group(
        svg.rect(left, -8.5, width, 17, WHITE, 8.5, stroke=INK, stroke_width=0.8),
        seats.mark(seat, left + 10, 0, 4.8),
        *(icon("star", left + 22 + 10.5 * k, 0, 11.5, INK) for k in range(stars)),
        id=f"quebec-marker-{seat}-{stars}",
    )
