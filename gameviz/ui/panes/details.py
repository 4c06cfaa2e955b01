"""The board in words: what a card or a place is, and what the icons mean."""

from __future__ import annotations

from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup

from gameviz.draw import layouts
from gameviz.engine.game import Game
from gameviz.engine.picture import Details, Drawing, Symbol
from gameviz.live.seat_view import SeatView
from gameviz.ui.markup import render
from gameviz.ui.panes.phone_column import place_of


class Reading(NamedTuple):
    """What a spot is, and for a place, the cards that lie there."""

    details: Details
    cards: list[Details]


def reading_of(view: SeatView, drawing: Drawing, spot: str) -> Reading:
    """A spot that has the name of an area stands for the whole of it."""
    picture, state = view.game.picture, view.state
    details = layouts.details_of(picture, state, drawing, spot)
    if spot not in view.board.areas:
        return Reading(details, [])
    inside = layouts.areas(view.board, [spot], touch=True).spots
    cards = [card for key in inside if key != spot and (card := picture.details(state, key))]
    names = {card.name for card in cards}
    more = tuple(line for line in details.more if line[1] not in names)
    return Reading(details._replace(more=more), cards)


def inspector(view: SeatView, drawing: Drawing, chosen: str) -> Markup:
    """What the user has chosen, or else the card or place that the last move was about."""
    details = view.game.picture.details
    changed = [key for key in view.changed if key in drawing.spots]
    about = [*changed, *(place.area for key in changed if (place := place_of(drawing, key)))]
    described = (key for key in about if key in drawing.spots and details(view.state, key))
    spot = chosen if chosen in drawing.spots else next(chain(described, changed), "")
    reading = reading_of(view, drawing, spot) if spot else None
    return render("panes/inspector.html", reading=reading, names=view.names)


@cache
def symbols_of(game: Game[Any]) -> list[Symbol]:
    """The game's legend, with its icons as markup."""
    return [symbol._replace(icon=Markup(symbol.icon)) for symbol in game.picture.legend()]


def legend(view: SeatView) -> Markup:
    """A dialog with the game's icons, and the marks that all boards share."""
    return render("panes/legend.html", symbols=symbols_of(view.game))
