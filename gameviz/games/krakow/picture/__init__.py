"""The city on the left, the card table on the right, and one large hand below."""

from functools import cache

from gameviz.draw.art import SCENERY, icon_defs
from gameviz.draw.canvas import Canvas
from gameviz.engine import Drawing, Lens, Picture
from gameviz.games.krakow.picture import cards, city, hand, style, table
from gameviz.games.krakow.picture.clicks import clicks
from gameviz.games.krakow.state import State


@cache
def _defs() -> str:
    icons = icon_defs(
        *(livery.icon for livery in style.LIVERIES.values()),
        *style.KIND_ICONS.values(),
        *style.SEASON_ICONS.values(),
        *("lock", "chest", "next", "scales"),
    )
    scenery = SCENERY.defs("tree", "wave", "cube-white", "cube-black")
    return icons + scenery + style.ART.defs() + cards.blanks()


def draw(state: State, lens: Lens) -> Drawing:
    canvas = Canvas()
    for part in city, table, hand:
        part.draw(canvas, state, lens)
    backdrop = _defs() + city.backdrop(state.config) + table.backdrop() + hand.backdrop()
    return canvas.over(backdrop, style.WIDTH, style.HEIGHT)


PICTURE = Picture(draw, clicks, cover=(style.CITY_WIDTH, city.STRIP_Y))
