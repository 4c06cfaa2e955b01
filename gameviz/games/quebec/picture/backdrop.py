"""What never changes in a game: the land, the districts and the ground of the zones."""

from functools import lru_cache
from typing import Any

from gameviz.draw import svg
from gameviz.draw.art import SCENERY, icon, icon_defs
from gameviz.draw.palette import WHITE
from gameviz.games.quebec.components.board import DISTRICTS, District
from gameviz.games.quebec.picture import tiles, zones
from gameviz.games.quebec.picture.style import (
    ACTION_ICONS,
    ART,
    BOARD_HEIGHT,
    CREAM,
    LAND,
    SHADES,
    WALL,
    WIDTH,
    centre,
    hexagon,
)

SQUEEZED = {"textLength": 71, "lengthAdjust": "spacingAndGlyphs"}
TREES = (
    ("fir", 176, 556), ("tree", 196, 530), ("fir", 236, 548), ("tree", 272, 528),
    ("fir", 262, 562), ("tree", 530, 532), ("fir", 556, 556), ("fir", 712, 482),
    ("tree", 762, 420), ("fir", 790, 412), ("fir", 846, 412), ("tree", 122, 448),
)  # fmt: skip
# Where the leaders lie in a full game.
MORE_TREES = (
    ("fir", 26, 206), ("tree", 54, 232), ("fir", 24, 272), ("fir", 50, 304), ("tree", 22, 340),
    ("fir", 48, 376),
)  # fmt: skip


@lru_cache(maxsize=16)
def backdrop(costs: tuple[int, ...], with_leaders: bool) -> str:
    """`costs` are those of `DISTRICTS`, in order."""
    outlines = ["".join(map(hexagon, (d.hub, *d.sites))) for d in DISTRICTS]
    city = "".join(outlines)
    trees = TREES if with_leaders else TREES + MORE_TREES
    land = svg.group(
        svg.rect(0, 0, WIDTH, BOARD_HEIGHT, LAND),
        ART.use("river", 0, 0),
        SCENERY.use("ship", 640, 42),
        SCENERY.use("ship", 696, 36, 0.65),
        *(SCENERY.use("wave", x, y) for x, y in ((584, 24), (704, 66), (850, 176), (196, 16))),
        *(SCENERY.use(*tree) for tree in trees),
        zones.grounds(),
        clip_path="url(#quebec-board)",
    )
    return "".join(
        [
            ART.defs(),
            SCENERY.defs("tree", "fir", "ship", "wave"),
            icon_defs(*ACTION_ICONS.values(), "crown", "coin", "col"),
            f'<defs><clipPath id="quebec-board">{svg.rect(0, 0, WIDTH, BOARD_HEIGHT, WHITE, 12)}',
            f"</clipPath>{tiles.marker_defs()}",
            f'<path id="quebec-city" d="{city}" stroke-linejoin="round"/></defs>',
            land,
            ART.use("city", 0, 0, fill=WALL, stroke=WALL, stroke_width=9),
            ART.use("city", 0, 0, fill=CREAM, stroke=CREAM, stroke_width=5),
            *map(_ground, DISTRICTS, outlines),
            *map(_hub, DISTRICTS, costs),
        ]
    )


def _ground(district: District, outline: str) -> str:
    """The second coat hides the seams between a district's own cells."""
    colour = SHADES[district.colour].ground
    return svg.path(outline, colour, stroke=CREAM, stroke_width=4) + svg.path(
        outline, colour, stroke=colour, stroke_width=0.6
    )


def _hub(district: District, cost: int) -> str:
    (x, y), dark = centre(district.hub), SHADES[district.colour].dark
    name, glyph = district.action.capitalize(), ACTION_ICONS.get(district.action)
    squeezed: dict[str, Any] = SQUEEZED if len(name) > 10 else {}
    pips = (
        svg.rect(x - 5.5 * cost + 11 * k + 1, y + 16, 9, 9, WHITE, 2, stroke=dark)
        for k in range(cost)
    )
    return "".join(
        [
            svg.circle(x, y - 17, 12, dark),
            icon(glyph, x, y - 17, 15, WHITE)
            if glyph
            else svg.text(x, y - 11, "?", 17, WHITE, bold=True),
            svg.text(x, y + 9, name, 12, dark, font_weight=600, **squeezed),
            *pips,
        ]
    )
