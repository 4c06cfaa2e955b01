"""What never changes in a game: the land and the districts."""

from functools import cache, lru_cache

from gameviz.draw import svg
from gameviz.draw.art import SCENERY, icon, icon_defs
from gameviz.draw.palette import WHITE
from gameviz.games.quebec.components.board import DISTRICTS, District
from gameviz.games.quebec.picture import tiles
from gameviz.games.quebec.picture.style import (
    ACTION_ICONS,
    ART,
    CREAM,
    DESKTOP,
    LAND,
    SHADES,
    WALL,
    WIDTH,
    Grid,
    centre,
    hexagon,
)

# On the desktop's map.
TREES = (
    ("fir", 196, 484), ("tree", 222, 462), ("fir", 262, 480), ("tree", 300, 462),
    ("fir", 322, 490), ("tree", 592, 470), ("fir", 622, 490), ("fir", 782, 424),
    ("tree", 826, 384), ("tree", 132, 356), ("fir", 128, 170), ("fir", 198, 50),
)  # fmt: skip
# Where the leaders lie in a full game.
MORE_TREES = (
    ("fir", 26, 186), ("tree", 64, 206), ("fir", 30, 244), ("fir", 70, 276), ("tree", 26, 310),
    ("fir", 62, 344),
)  # fmt: skip


@cache
def defs() -> str:
    """The art that the areas place."""
    icons = icon_defs(*ACTION_ICONS.values(), "crown", "coin", "col", "next")
    scenery = SCENERY.defs("tree", "fir", "ship", "wave")
    return f"{ART.defs()}{scenery}{icons}<defs>{tiles.marker_defs()}</defs>"


@lru_cache(maxsize=16)
def city(grid: Grid) -> str:
    """The path of all the cells."""
    return "".join(hexagon(name, grid) for d in DISTRICTS for name in (d.hub, *d.sites))


@lru_cache(maxsize=16)
def backdrop(costs: tuple[int, ...], with_leaders: bool, grid: Grid = DESKTOP) -> str:
    """`costs` are those of `DISTRICTS`, in order."""
    outlines = ["".join(hexagon(name, grid) for name in (d.hub, *d.sites)) for d in DISTRICTS]
    walls = (
        svg.path(city(grid), ink, stroke=ink, stroke_width=width * grid.scale)
        for ink, width in ((WALL, 9), (CREAM, 5))
    )
    return "".join(
        [
            svg.rect(0, 0, grid.width, grid.height, LAND, 12),
            _turned_land(grid) if grid.turned else _land(grid, with_leaders),
            svg.group(*walls, stroke_linejoin="round"),
            *map(_ground, DISTRICTS, outlines),
            *(_hub(district, cost, grid) for district, cost in zip(DISTRICTS, costs, strict=True)),
        ]
    )


def _land(grid: Grid, with_leaders: bool) -> str:
    trees, shift = TREES if with_leaders else TREES + MORE_TREES, (grid.width - WIDTH) / 2
    return "".join(
        [
            svg.group(ART.use("river", 0, 0), transform=f"scale({grid.width / 890:.4f} 0.9)"),
            SCENERY.use("ship", 712 + shift, 38),
            SCENERY.use("ship", 768 + shift, 34, 0.65),
            *(SCENERY.use("wave", x + shift, y) for x, y in ((640, 18), (776, 56), (226, 12))),
            *(SCENERY.use(kind, x + shift, y) for kind, x, y in trees if x + shift > 12),
        ]
    )


def _turned_land(grid: Grid) -> str:
    river = f"translate({svg.n(grid.width)} 0) rotate(90) scale({grid.height / 890:.4f} 0.6)"
    trees = ("fir", 18, 34), ("tree", 38, 58), ("fir", 16, 84), ("fir", 22, 462), ("tree", 52, 468)
    return (
        svg.group(ART.use("river", 0, 0), transform=river)
        + SCENERY.use("ship", grid.width - 32, grid.height - 22, 0.75)
        + "".join(SCENERY.use(*tree, 0.85) for tree in trees)
    )


def _ground(district: District, outline: str) -> str:
    """The second coat hides the seams between a district's own cells."""
    colour = SHADES[district.colour].ground
    return svg.path(outline, colour, stroke=CREAM, stroke_width=4) + svg.path(
        outline, colour, stroke=colour, stroke_width=0.6
    )


def _hub(district: District, cost: int, grid: Grid) -> str:
    """The turned map has no room for a district's name."""
    (x, y), dark = centre(district.hub, grid), SHADES[district.colour].dark
    glyph, (up, down) = ACTION_ICONS.get(district.action), (6, 9) if grid.turned else (16, 16)
    pips = (
        svg.rect(x - 5.5 * cost + 11 * k + 1, y + down, 9, 9, WHITE, 2, stroke=dark)
        for k in range(cost)
    )
    return "".join(
        [
            svg.circle(x, y - up, 12, dark),
            icon(glyph, x, y - up, 15, WHITE)
            if glyph
            else svg.text(x, y - up + 6, "?", 17, WHITE, bold=True),
            ""
            if grid.turned
            else svg.text(x, y + 10, district.action.title(), 12, dark, bold=True),
            *pips,
        ]
    )
