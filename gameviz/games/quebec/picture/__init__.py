"""Québec as a picture: the board, with the players' mats below it."""

from gameviz.draw.canvas import Canvas
from gameviz.engine import Drawing, Lens, Picture
from gameviz.games.quebec.components.board import DISTRICTS
from gameviz.games.quebec.picture import cards, cascade, mats, tiles, zones
from gameviz.games.quebec.picture.backdrop import backdrop
from gameviz.games.quebec.picture.clicks import clicks
from gameviz.games.quebec.picture.style import HEIGHT, WIDTH
from gameviz.games.quebec.state import State


def draw(state: State, lens: Lens) -> Drawing:
    canvas = Canvas()
    tiles.draw(canvas, state)
    cards.draw(canvas, state)
    if state.tallies:
        cascade.veil(canvas)
    zones.draw(canvas, state)
    mats.draw(canvas, state, lens)
    if state.tallies:
        cascade.draw(canvas, state, lens)
    costs = tuple(state.config.cost[district.sites[0]] for district in DISTRICTS)
    return canvas.over(backdrop(costs, state.config.full), WIDTH, HEIGHT)


PICTURE = Picture(draw, clicks)
