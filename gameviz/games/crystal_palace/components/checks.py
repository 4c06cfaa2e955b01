"""What must hold of an owner's components, beyond their types."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from gameviz.engine import ComponentError, Values, listed
from gameviz.games.crystal_palace.components import Components
from gameviz.games.crystal_palace.components.terms import PILE_AT, SITE_BY_WORD, Pile

Faults = Iterator[tuple[str, str]]


def check(parts: Components, values: Values) -> None:
    """Raises ComponentError at the first fault."""
    for checks in (_name_faults, _board_faults, _track_faults, _card_faults):
        for key, cause in checks(parts, values):
            raise ComponentError(key, cause)


def _name_faults(parts: Components, values: Values) -> Faults:
    """Ids are typed in moves, in any letter case, and names stand in marked-up text."""
    cards: set[str] = set()
    for table in (*Pile, "flyers", "posters", "times", "nations", "port", "waterloo"):
        is_card = table not in ("nations", "port", "waterloo")
        items: Mapping[str, Any] = getattr(parts, table)
        for key, item in items.items():
            if is_card and not re.fullmatch(r"[A-Z][A-Za-z0-9]{0,11}", key):
                yield f"{table}.{key}", "an id is a capital and up to 11 more letters or digits"
            if not is_card and not re.fullmatch(r"[a-z][a-z0-9_]{0,23}", key):
                yield f"{table}.{key}", "an id is one word in small letters"
            if is_card and key.casefold() in cards:
                yield f"{table}.{key}", "another card or tile has this id"
            if re.search(r"@\d|\*\*|[{}\n]", getattr(item, "name", "")):
                yield f"{table}.{key}.name", "a name cannot hold braces, ** or @ before a digit"
            if is_card:
                cards.add(key.casefold())


def _board_faults(parts: Components, values: Values) -> Faults:
    counts = ["2", "3", "4", "5"]
    if set(parts.locations) != set(SITE_BY_WORD):
        yield "locations", f"the locations must be exactly {listed(SITE_BY_WORD)}"
    for word, layouts in parts.locations.items():
        if sorted(layouts) != counts:
            yield f"locations.{word}", "it needs a layout each for 2, 3, 4 and 5 players"
        pile = PILE_AT.get(SITE_BY_WORD[word])
        for players, layout in layouts.items():
            if layout.display and pile is None:
                yield f"locations.{word}.{players}.display", "this location displays no cards"
            if pile and layout.display > len(getattr(parts, pile)):
                yield pile.value, f"there are too few to fill a display of {layout.display}"
    if sorted(parts.market.size) != counts:
        yield "market.size", "it needs an entry each for 2, 3, 4 and 5 players"
    for players, size in parts.market.size.items():
        if size.levels > len(parts.market.levels):
            yield f"market.size.{players}.levels", "the market does not have so many levels"
    if not len(parts.berths) < parts.start.dice <= parts.dice:
        yield "start.dice", "it must be more than the berths, and at most the dice per player"
    if len({nation.board for nation in parts.nations.values()}) < len(counts) + 1:
        yield "nations", "five players need nations on five different boards"
    tiles = [condition.tile for condition in parts.times.values()]
    if tiles.count(0) != 1 or len(set(tiles)) < len(parts.years):
        yield "times", "it needs one condition with tile 0, and another tile for each later round"


def _track_faults(parts: Components, values: Values) -> Faults:
    if not parts.income.lowest <= parts.start.income <= parts.income.highest:
        yield "start.income", "it is not on the income track"
    spaces = len(parts.westminster.bonuses) + 1
    for name, salaries in parts.westminster.salaries.items():
        if len(salaries) != spaces:
            yield f"westminster.salaries.{name}", f"it needs {spaces} numbers, one for each space"
    stops = [(f"posters.{key}.space", poster.space) for key, poster in parts.posters.items()]
    for colour, places in parts.buzz.flyer_spaces.items():
        stops += [(f"buzz.flyer_spaces.{colour}", space) for space in places]
        if sum(flyer.colour == colour for flyer in parts.flyers.values()) < len(places):
            yield "flyers", f"there are too few {colour} flyers for {len(places)} spaces"
    for key, space in stops:
        if not 1 <= space <= parts.buzz.last:
            yield key, f"the buzz track has no space {space} to put it on"
        if [other for _, other in stops].count(space) > 1:
            yield key, f"buzz space {space} has more than one flyer or poster"


def _card_faults(parts: Components, values: Values) -> Faults:
    years = len(set(parts.years))
    by_year = [("berths", vp) for vp in parts.berths]
    by_year += [(f"patents.{key}.vp", card.vp) for key, card in parts.patents.items()]
    by_year += [(f"characters.{key}.vp", card.vp) for key, card in parts.characters.items()]
    for key, vp in by_year:
        if len(vp) != years:
            yield key, f"it needs {years} numbers, one for each year"
    for table in ("nations", "times"):
        for key, item in getattr(parts, table).items():
            if list(item.thresholds) != sorted(item.thresholds):
                yield f"{table}.{key}.thresholds", "they must not fall from one to the next"
    # A link to a patent that the owner has taken out is simply dropped.
    known = {*parts.patents, *values.stand_ins["patents"]}
    for key, character in parts.characters.items():
        if character.salary not in parts.westminster.salaries:
            classes = listed(parts.westminster.salaries, "or")
            yield f"characters.{key}.salary", f"the salary class must be {classes}"
        for patent in character.links:
            if patent not in known:
                yield f"characters.{key}.links", f"there is no patent {patent}"
