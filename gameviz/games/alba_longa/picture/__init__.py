"""The central board on top, and the cities side by side below it, each in its own place."""

from functools import cache, partial

from gameviz.draw import layouts
from gameviz.draw.canvas import Box
from gameviz.draw.memory import Same
from gameviz.engine import Area, Board, Decision, Drawing, Frame, Lens, Picture, Place, Sketch, flow
from gameviz.games.alba_longa.components.terms import ASSISI
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture import centre, large, small, tips, tray
from gameviz.games.alba_longa.picture.canvas import Canvas, defs
from gameviz.games.alba_longa.picture.clicks import clicks
from gameviz.games.alba_longa.picture.legend import details, legend
from gameviz.games.alba_longa.rules.court import CourtTurn
from gameviz.games.alba_longa.rules.dice import PayStall, UseDie
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.harvest import AskBlessing, MakeOffering
from gameviz.games.alba_longa.rules.jobs import ChooseStall
from gameviz.games.alba_longa.rules.sabotage import Plunder, SpendHit
from gameviz.games.alba_longa.rules.soldiers import ChooseHero, ChooseTarget
from gameviz.games.alba_longa.state import State

# Two cities lie side by side on the narrowest phone.
HALF = 176


def board(state: State, lens: Lens) -> Board:
    """The position as areas."""
    areas = {
        "season": Area("Season", partial(centre.draw, state, lens), 264),
        "tray": Area("Dice tray", partial(tray.draw, state, lens), 340),
        "stalls": Area("Market stalls", partial(centre.draw_stalls, state, lens), 340),
        "weather": Area("Weather and blessings", partial(centre.draw_weather, state, lens), 340),
    }
    names, actor = state.config.names, flow.actor(state)
    choosing = isinstance(state.next_step, ChooseTarget | NameSuccessor)
    for seat in state.seats:
        # All that the drawing depends on.
        shown = repr(state.cities[seat]), state.score[seat], state.slave_pool, tuple(lens.names)
        roles = (each == seat for each in (actor, lens.seat, state.start_player, state.piety))
        attack = repr(tips.battle_at(state, seat)), tips.standing(state, seat), choosing
        key = Same(state.config), seat, shown, tuple(roles), attack
        areas[spots.city(seat)] = Area(
            names[seat], partial(_city, state, lens, seat), 300, HALF, key
        )
    if state.config.with_assisi:
        areas["assisi"] = Area(names[ASSISI], partial(small.draw_assisi, state, lens), 240, HALF)
    places = _places(len(state.seats), state.config.with_assisi)
    return Board(defs(), areas, places, _decision(state))


def _city(state: State, lens: Lens, seat: int, frame: Frame) -> Sketch:
    form = small.draw if frame.compact else large.draw
    return form(Canvas(state, lens, frame.width), seat)


@cache
def _places(players: int, with_assisi: bool) -> list[Place]:
    row = Box(0, tray.HIGH + 4, 960 - 204 * with_assisi, large.HIGH)
    return [
        Place("season", 0, 0, 264, tray.HIGH),
        Place("stalls", 268, 0, 344, centre.HEIGHT),
        Place("weather", 268, centre.HEIGHT + 4, 344, centre.HEIGHT),
        Place("tray", 616, 0, 344, tray.HIGH),
        *(Place(spots.city(seat), *box) for seat, box in enumerate(row.row(players, gap=4))),
        *[Place("assisi", 760, row.y, 200, row.height)] * with_assisi,
    ]


def _decision(state: State) -> dict[str, bool]:
    step = state.next_step
    cities = {spots.city(seat): True for seat in state.seats}
    if not isinstance(step, Decision):
        return {"tray": False, **cities}
    own = spots.city(step.seat)
    match step:
        case ChooseTarget():
            return cities | dict.fromkeys(["assisi"] * state.config.with_assisi, True)
        case NameSuccessor():
            return cities
        case ChooseHero():
            return {"tray": False, own: True}
        case SpendHit():
            return {"tray": False, spots.city(state.battles[-1].defender.city): False}
        case Plunder():
            return {"tray": False, "assisi": False}
        case CourtTurn():
            return {"season": True, "tray": False, "stalls": False, own: True}
        case UseDie():
            return {"tray": False, own: False}
        case PayStall() | ChooseStall():
            return {"stalls": False, own: False}
        case MakeOffering() | AskBlessing():
            return {"weather": False, own: False}
    return {"season": True, own: False}


def draw(state: State, lens: Lens) -> Drawing:
    """The whole board, for the desktop."""
    return layouts.desktop(board(state, lens))


PICTURE = Picture(draw, clicks, None, board, details, legend)
