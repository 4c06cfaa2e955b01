"""A board's pieces as one <svg>, with what `client/motion.js` needs to know to slide them."""

from __future__ import annotations

import json
from html import escape

from markupsafe import Markup

from gameviz.engine.picture import Drawing, Place, Spot
from gameviz.ui.panes.phone_column import place_of

Point = tuple[int, int]


def sheet_of(drawing: Drawing, whole: Drawing | None = None) -> Markup:
    """A phone's column is rearranged from move to move, and leaves pieces out. So it needs the
    `whole` board too, on which it shows whether a piece has moved, and between which spots.
    """
    facts: dict[str, object] = {"layout": [(p.area, p.x, p.y, p.compact) for p in drawing.places]}
    if whole is None:
        origins = (piece.origin for piece in drawing.movables.values())
        spots = drawing.spots
        facts["middles"] = {key: _middle(spots[key]) for key in origins if key in spots}
    else:
        facts |= {"middles": _middles(drawing, whole), "homes": _homes(whole)}
    notes = "".join(f"<metadata data-{name}='{_quoted(fact)}'/>" for name, fact in facts.items())
    box = f"0 0 {drawing.width} {drawing.height}"
    return Markup(f'<svg viewBox="{box}">{notes}{drawing.pieces}</svg>')


def _middles(column: Drawing, whole: Drawing) -> dict[str, Point]:
    """Where each spot is in the column. For one that a compact area lacks, where that area is."""
    areas = {place.area: place for place in column.places}
    middles = {}
    for key in whole.spots:
        if key in column.spots:
            middles[key] = _middle(column.spots[key])
        elif (place := place_of(whole, key)) and place.area in areas:
            middles[key] = _middle(areas[place.area])
    return middles


def _homes(whole: Drawing) -> dict[str, tuple[str, str, int]]:
    """For each piece, the smallest spot that it lies in, its origin and its number."""
    spots = sorted(whole.spots.items(), key=lambda item: item[1].width * item[1].height)
    homes = {}
    for key, (_, x, y, origin, number) in whole.movables.items():
        holding = (
            name for name, s in spots if 0 <= x - s.x <= s.width and 0 <= y - s.y <= s.height
        )
        homes[key] = next(holding, ""), origin, number
    return homes


def _middle(box: Spot | Place) -> Point:
    return round(box.x + box.width / 2), round(box.y + box.height / 2)


def _quoted(value: object) -> str:
    return escape(json.dumps(value, separators=(",", ":")), quote=False).replace("'", "&#39;")
