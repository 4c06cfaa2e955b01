"""Québec as a picture: the board, with the players' mats below it."""

from gameviz.engine import Drawing, Lens, Move, Picture, Spot
from gameviz.games.quebec.components.board import DISTRICTS
from gameviz.games.quebec.picture import cards, cascade, mats, tiles, zones
from gameviz.games.quebec.picture.backdrop import backdrop
from gameviz.games.quebec.picture.clicks import clicks
from gameviz.games.quebec.picture.style import HEIGHT, WIDTH
from gameviz.games.quebec.state import State


class QuebecPicture(Picture[State]):
    def draw(self, state: State, lens: Lens) -> Drawing:
        spots: dict[str, Spot] = {}
        layers = [
            tiles.draw(state, spots),
            cards.draw(state, spots),
            cascade.veil() if state.tallies else "",
            zones.draw(state, spots),
            mats.draw(state, lens, spots),
            cascade.draw(state, lens) if state.tallies else "",
        ]
        costs = tuple(state.config.cost[district.sites[0]] for district in DISTRICTS)
        return Drawing(WIDTH, HEIGHT, backdrop(costs, state.config.full), "".join(layers), spots)

    def clicks(self, state: State, move: Move) -> tuple[str, ...]:
        return clicks(state, move)
