"""The central board, one city in front, and the others in a row below it."""

from functools import lru_cache

from gameviz.engine import Decision, Drawing, Lens, Picture
from gameviz.games.alba_longa.components.terms import ASSISI, Phase
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture import centre, large, small, tray
from gameviz.games.alba_longa.picture.canvas import Canvas, defs
from gameviz.games.alba_longa.picture.clicks import clicks
from gameviz.games.alba_longa.picture.style import HEIGHT, WIDTH
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.sabotage import SpendHit
from gameviz.games.alba_longa.rules.soldiers import ChooseTarget
from gameviz.games.alba_longa.rules.year_end import standings
from gameviz.games.alba_longa.state import State


def draw(state: State, lens: Lens) -> Drawing:
    config, canvas, front = state.config, Canvas(state, lens), _in_front(state, lens)
    row = [*config.turn_orders[front][1:], *([ASSISI] if config.with_assisi else [])]
    centre.draw(canvas)
    tray.draw(canvas)
    large.draw(canvas, front)
    for index, city in enumerate(row):
        if city == ASSISI:
            small.draw_assisi(canvas, *small.frame(index, len(row)))
        else:
            small.draw(canvas, city, *small.frame(index, len(row)))
    if isinstance(state.next_step, ChooseTarget | NameSuccessor):
        # A city is to be chosen, so a click anywhere on its card must reach it.
        for name in map(spots.city, row):
            canvas.spots[name] = canvas.spots.pop(name)
    board = large.Printed.of(config)
    backdrop = _backdrop(board, len(state.stalls), len(row), config.with_assisi)
    return canvas.over(backdrop, WIDTH, HEIGHT)


def _in_front(state: State, lens: Lens) -> int:
    """The city brought forward, else the viewer's own, else the one where the action is."""
    for seat in (lens.focus, lens.seat):
        if isinstance(seat, int) and seat in state.seats:
            return seat
    if state.phase == Phase.OVER:
        return standings(state)[0][1]
    step = state.next_step
    if isinstance(step, SpendHit):
        return state.battles[-1].defender.city
    if isinstance(step, Decision):
        return step.seat
    return state.start_player if state.roller is None else state.roller


@lru_cache(64)
def _backdrop(board: large.Printed, stalls: int, cards: int, with_assisi: bool) -> str:
    parts = centre.backdrop(stalls), tray.backdrop(), large.backdrop(board)
    return defs() + "".join(parts) + small.backdrop(cards, with_assisi)


PICTURE = Picture(draw, clicks, cover=(WIDTH, small.TOP - 2))
