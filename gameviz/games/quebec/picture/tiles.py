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
    SPOTS_PER_TILE,
    cell,
)
from gameviz.games.quebec.picture.style import (
    ART,
    CREAM,
    NEUTRAL_EDGE,
    NEUTRAL_FILL,
    SHADES,
    TILE_RADIUS,
    centre,
)
from gameviz.games.quebec.rules import groups
from gameviz.games.quebec.state import NEUTRAL, Marker, State, Work
from gameviz.games.quebec.words import phrases

SPOT_PLACES = ((-17, 6), (0, 18), (17, 6))


def draw(canvas: Canvas, state: State) -> None:
    main_groups = [groups.main_group(state, seat) for seat in state.seats]
    parts = [_links(seat, group) for seat, group in enumerate(main_groups)]
    in_main = {site for group in main_groups for site in group}
    actions = {d.hub: phrases.action_text(state.config, d) for d in DISTRICTS}
    for district in DISTRICTS:
        cost = phrases.workers(state.config.cost[district.sites[0]])
        tip = (
            f"{district.name}\nA spot on {listed(district.sites, 'or')} takes "
            f"{cost}.\nAction: {actions[district.hub]}."
        )
        canvas.spots[district.hub] = Spot.circle(*centre(district.hub), TILE_RADIUS + 3, tip)
    for site in SITES:
        picture, status = _tile(state, site, site in in_main)
        parts.append(picture)
        district = DISTRICT_AT[site]
        tip = f"Tile {site} · {district.name}\n{status}"
        if site in state.works or site in state.available:
            cost = phrases.workers(state.config.cost[site])
            tip += f"\nA spot takes {cost}. Action for rivals: {actions[district.hub]}."
        canvas.spots[site] = Spot.circle(*centre(site), TILE_RADIUS + 4, tip, site)
    canvas.add(*parts)


def _tile(state: State, site: str, in_main: bool) -> tuple[str, str]:
    """Its picture and its state in words."""
    if work := state.works.get(site):
        whose = f"@{work.architect}’s architect"
        if work.architect == NEUTRAL:
            whose = f"the neutral architect, for @{state.builder(site)}"
        filled = listed(f"@{seat}" for seat in work.spots) or "nobody yet"
        status = f"Under construction by {whose}. Spots filled by {filled}."
        return _under_construction(site, work, state.config.cost[site]), status
    if marker := state.markers.get(site):
        worth = groups.values(state, [site])[0] if in_main else marker.stars
        where = " in the main group" if in_main else ""
        status = f"@{marker.seat}’s building with {count(marker.stars, 'star')}"
        return _closed(site, marker), f"{status}, worth **{worth} VP**{where}."
    if site in state.available:
        return _available(site), "Available: an architect can start here."
    century = state.tiles.get(site)
    if century is None:
        return _blank(site), "No tile has been dealt yet."
    if century > state.century:
        return _future(site, century), f"Opens in century {phrases.NUMERALS[century]}."
    return _closed(site, None), "Closed without a marker. It belongs to nobody."


def _building(site: str, drop: float, scale: float, **extra: object) -> str:
    (x, y), (row, column) = centre(site), cell(site)
    return ART.use(f"{COLOUR[site]}-{1 + (row + column // 2) % 2}", x, y + drop, scale, **extra)


def _blank(site: str) -> str:
    shades = SHADES[COLOUR[site]]
    x, y = centre(site)
    ring = svg.circle(x, y, TILE_RADIUS - 2, shades.pale, stroke=shades.tile)
    return ring + svg.text(x, y + 4, site, 12, shades.dark)


@cache
def _future(site: str, century: int) -> str:
    (x, y), shades = centre(site), SHADES[COLOUR[site]]
    return (
        svg.circle(x, y, TILE_RADIUS - 2, shades.pale, stroke=shades.tile, fill_opacity=0.5)
        + _building(site, 4, 0.7, opacity=0.5)
        + svg.text(x, y + 19, phrases.NUMERALS[century], 13, shades.dark, bold=True, serif=True)
    )


@cache
def _available(site: str) -> str:
    (x, y), shades = centre(site), SHADES[COLOUR[site]]
    return (
        svg.circle(x, y, TILE_RADIUS, shades.ground, stroke=WHITE, stroke_width=5)
        + svg.circle(x, y, TILE_RADIUS - 2, "none", stroke=shades.dark, stroke_width=1.2)
        + _building(site, 6, 0.85)
        + ART.use("disc", x, y + 17)
    )


@cache
def _closed(site: str, marker: Marker | None) -> str:
    x, y = centre(site)
    face = svg.circle(x, y, TILE_RADIUS, SHADES[COLOUR[site]].tile, stroke=CREAM, stroke_width=1.6)
    if marker is None:
        return face + _building(site, 14, 1)
    badge = ART.use(f"marker-{marker.seat}-{marker.stars}", x, y + 19)
    return face + _building(site, 8, 0.98) + badge


@lru_cache(maxsize=1024)
def _under_construction(site: str, work: Work, cost: int) -> str:
    (x, y), shades = centre(site), SHADES[COLOUR[site]]
    parts = [
        svg.circle(x, y, TILE_RADIUS + 1, WHITE, stroke=shades.dark, stroke_width=1.6),
        ART.use("scaffold", x, y - 2, color=shades.dark),
        architect(work.architect, x, y + 1, 1.15),
    ]
    for index in range(SPOTS_PER_TILE):
        at = x + SPOT_PLACES[index][0], y + SPOT_PLACES[index][1]
        if index < len(work.spots):
            parts.append(seats.mark(work.spots[index], *at, 8.5, cost))
        else:
            parts.append(svg.circle(*at, 7.5, shades.ground, stroke=shades.tile))
    return "".join(parts)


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
def _links(seat: int, group: tuple[str, ...]) -> str:
    """A band in the seat's colour, around and between the tiles of its main group."""
    if not group:
        return ""
    points = {site: " ".join(map(svg.n, centre(site))) for site in group}
    rings = "".join(f"M{point}h0" for point in points.values())
    bridges = "".join(
        f"M{points[site]}L{points[other]}"
        for site in group
        for other in NEIGHBOURS[site]
        if other in points and site < other
    )
    look = seats.LOOKS[seat]
    coats = (
        svg.path(shape, "none", stroke=colour, stroke_width=width + rim)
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
