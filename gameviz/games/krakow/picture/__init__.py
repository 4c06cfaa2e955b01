"""The players on top, the city beside the card table, and one large hand below."""

from functools import cache, partial

from gameviz.draw import layouts
from gameviz.draw.art import SCENERY, icon_defs
from gameviz.draw.canvas import Box
from gameviz.draw.memory import Same
from gameviz.engine import Area, Board, Drawing, Lens, Picture, Place
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture import cards, city, hand, identity, players, style, table
from gameviz.games.krakow.picture.clicks import clicks
from gameviz.games.krakow.picture.legend import details, legend
from gameviz.games.krakow.rules import specials
from gameviz.games.krakow.state import Phase, State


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


_SEATS = Box(0, 0, 960, players.HEIGHT).row(len(SEATS), gap=4)
_PLACES = (
    *(Place(spots.mat(seat), *box, True) for seat, box in enumerate(_SEATS)),
    Place("city", 0, 50, style.CITY_WIDTH, style.CITY_HEIGHT),
    Place("table", 570, 50, 390, table.HEIGHT),
    Place("hand", 0, 364, 960, hand.HEIGHT),
    Place("identity", 958 - hand.IDENTITY_WIDTH, 366, hand.IDENTITY_WIDTH, 22, True),
)


def board(state: State, lens: Lens) -> Board:
    """The position as areas."""
    cubes = tuple(state.board.items())
    pile = len(state.success_pile), tuple(state.ledger.values())
    stake = state.intrigue.cards[:1], state.intrigue.leader
    in_city = Same(state.config), cubes, pile, stake, state.phase, lens.aids
    areas = {
        "city": Area("City", partial(city.draw, state, lens), style.CITY_WIDTH, key=in_city),
        "table": Area("Table", partial(table.draw, state, lens), 390),
        "hand": Area("Hand", partial(hand.draw, state, lens), 480),
        "identity": Area("Identity", partial(identity.draw, state, hand.owner(state, lens)), 320),
    }
    for seat in SEATS:
        areas[spots.mat(seat)] = Area(
            f"@{seat}", partial(players.draw, state, lens, seat), 320, 176
        )
    return Board(_defs(), areas, _PLACES, _decision(state))


def _decision(state: State) -> dict[str, bool]:
    step = state.next_step
    if isinstance(step, specials.NameOpponent):
        return {"table": False, **{spots.mat(seat): True for seat in SEATS}}
    if isinstance(step, specials.RemoveCubes):
        return {"table": True, "city": False}
    if state.phase == Phase.FINAL or not state.agenda:
        return {"table": False, "hand": False}
    if state.closing:
        return {"hand": True, "city": False}
    return {"city": True, "table": False, "hand": True, "identity": True}


def draw(state: State, lens: Lens) -> Drawing:
    """The whole board, for the desktop."""
    return layouts.desktop(board(state, lens))


PICTURE = Picture(draw, clicks, (style.CITY_WIDTH, 360), board, details, legend)
