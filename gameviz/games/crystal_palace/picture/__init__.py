"""London's eight locations, the Black Market and the tracks, over the players' boards."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import svg
from gameviz.engine import Drawing, Lens, Picture, Spot
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.picture import glyphs, locations, market, mats, offers, tracks
from gameviz.games.crystal_palace.picture.canvas import Canvas
from gameviz.games.crystal_palace.picture.clicks import clicks
from gameviz.games.crystal_palace.picture.style import BOARD_HEIGHT, HEIGHT, TABLE, WIDTH
from gameviz.games.crystal_palace.state import State


@lru_cache(maxsize=16)
def _backdrop(config: Config) -> tuple[str, dict[str, Spot]]:
    canvas = Canvas()
    canvas.add(glyphs.defs(config.players), svg.rect(0, 0, WIDTH, BOARD_HEIGHT, TABLE, 12))
    for site in Site:
        locations.draw_fixed(canvas, config, site)
    offers.draw_fixed(canvas, config)
    market.draw_fixed(canvas, config)
    tracks.draw_fixed(canvas, config)
    return "".join(canvas.parts), canvas.spots


def draw(state: State, lens: Lens) -> Drawing:
    backdrop, fixed_spots = _backdrop(state.config)
    canvas = Canvas(spots=dict(fixed_spots))
    for site in Site:
        locations.draw(canvas, state, site)
    offers.draw(canvas, state)
    market.draw(canvas, state)
    tracks.draw(canvas, state)
    mats.draw(canvas, state, lens)
    return canvas.over(backdrop, WIDTH, HEIGHT)


PICTURE = Picture(draw, clicks, cover=(764, 499))
