"""Québec as a picture: the map with the zones in its corners, and the players' mats below it."""

from functools import partial

from gameviz.draw import layouts
from gameviz.draw.canvas import Box, Canvas
from gameviz.engine import Area, Board, Drawing, Frame, Lens, Picture, Place, Sketch
from gameviz.games.quebec.components.board import DISTRICTS
from gameviz.games.quebec.events.spots import mat
from gameviz.games.quebec.picture import cards, cascade, mats, tiles, zones
from gameviz.games.quebec.picture.backdrop import backdrop, defs
from gameviz.games.quebec.picture.clicks import clicks
from gameviz.games.quebec.picture.legend import details, legend
from gameviz.games.quebec.picture.style import BOARD_HEIGHT, WIDTH, Grid
from gameviz.games.quebec.rules.districts import ActivateWorkers, AddWorkers, ShiftWorkers
from gameviz.games.quebec.rules.turn import Turn
from gameviz.games.quebec.state import State


def board(state: State, lens: Lens) -> Board:
    """The position as areas. On the desktop, all but the mats lie on the map."""
    areas = {
        "map": Area("Map", partial(_map, state), 760),
        "zones": Area("Zones", partial(zones.draw, state)),
    }
    places = [Place(name, 0, 0, WIDTH, BOARD_HEIGHT) for name in areas]

    def add(name: str, area: Area, box: tuple[float, float, float, float]) -> None:
        areas[name] = area
        places.append(Place(name, *box))

    if state.config.leaders:
        add("leaders", Area("Leaders", partial(cards.draw, state)), (8, 139, 84, 222))
    add("century", Area("Century", partial(cards.century, state), 76, 76), (734, 442, 62, 54))
    for name, century, at in ("goal", 1, (166, 438)), ("event", state.century, (618, 3)):
        if (year := state.card_of(century)) and (century > 1) == (name == "event"):
            card = partial(cards.event, state, name, year)
            add(name, Area(name.capitalize(), card, 276, 276), (*at, 176, 60))
    row = Box(1, BOARD_HEIGHT + 4, WIDTH - 2, mats.HEIGHT).row(len(state.seats), gap=5)
    for seat, box in enumerate(row):
        add(mat(seat), Area(f"@{seat}", partial(mats.draw, state, lens, seat), 236, 176), box)
    if state.tallies:
        scoring = Area("Scoring", partial(cascade.draw, state, lens))
        add("scoring", scoring, (0, 0, WIDTH, BOARD_HEIGHT))
    return Board(defs(), areas, places, dict.fromkeys(_decision(state), False))


def _map(state: State, frame: Frame) -> Sketch:
    canvas, grid = Canvas(), Grid.of(frame)
    tiles.draw(canvas, state, grid)
    if state.tallies:
        cascade.veil(canvas, grid)
    costs = tuple(state.config.cost[district.sites[0]] for district in DISTRICTS)
    return canvas.sketch(grid.height, backdrop(costs, state.config.full, grid))


def _decision(state: State) -> list[str]:
    step = state.next_step
    if state.tallies:
        return ["zones", "scoring"]
    if isinstance(step, ActivateWorkers):
        return [mat(step.seat), "map"]
    if isinstance(step, AddWorkers | ShiftWorkers):
        return ["zones", "map"]
    return ["map", "zones", *["leaders"] * (isinstance(step, Turn) and bool(state.config.leaders))]


def draw(state: State, lens: Lens) -> Drawing:
    """The whole board, for the desktop."""
    return layouts.desktop(board(state, lens))


PICTURE = Picture(draw, clicks, (WIDTH, BOARD_HEIGHT), board, details, legend)
