"""A deck as a table of text: a row for each of the owner's cards, and a column for each value."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gameviz.engine.components import REMOVED
from gameviz.engine.errors import ComponentError, GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import whole_number
from gameviz.engine.words import listed
from gameviz.record.components.cards import card_tables, free_id
from gameviz.record.components.changes import (
    Changes,
    Keys,
    check_components,
    in_place_of,
    nearest,
    put,
)
from gameviz.record.components.forms import Form, Kind, worded
from gameviz.record.names import unaccented, visible

MOST_CARDS = 500
LONGEST_CELL = 400
FLAGS = {"yes": True, "true": True, "x": True, "1": True, "no": False, "false": False, "0": False}


class Column(NamedTuple):
    """`keys` lead to its value within a card. The column of ids has none."""

    keys: Keys
    title: str
    form: Form
    required: bool = False

    @property
    def choices(self) -> list[str]:
        return ["Yes", "No"] if self.form.kind is Kind.FLAG else list(self.form.choices.values())


ID = Column((), "Id", Form(Kind.TEXT))


class Deck:
    """One card table of a game, as it is with the owner's `changes`."""

    def __init__(self, game: Game[Any], table: str, changes: Changes) -> None:
        self.game, self.table, self.changes = game, table, changes
        form = card_tables(game)[table].item
        assert form is not None
        self.columns = [*_columns(form, (), "", True), ID]
        self.shipped: Mapping[str, Any] = game.values.get(table)
        self.cards: Mapping[str, Any] = game.values.changed(changes).get(table)
        self._own: Mapping[str, Any] = changes.get(table, {})

    @property
    def left_out(self) -> list[str]:
        """The ids of our cards that the owner has taken out of the game."""
        return [key for key in self.shipped if key not in self.cards]

    def rows(self) -> list[list[str]]:
        """The cards that the owner has added or changed."""
        return [self.row(key) for key in self._own if key in self.cards]

    def row(self, key: str) -> list[str]:
        return [*(_cell(column, self.cards[key]) for column in self.columns[:-1]), key]

    def pasted(self, text: str) -> list[list[str]]:
        """Rows copied from a spreadsheet. A first row of titles may give the columns any order."""
        first = text.strip().partition("\n")[0]
        delimiter = "\t" if "\t" in text else max(";,", key=first.count)
        try:
            lines = list(
                csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
            )
        except csv.Error:
            raise GamevizError("That is no table: a cell’s quotes do not close.") from None
        rows = [cells for line in lines if any(cells := [visible(cell) for cell in line])]
        places = self._header(rows[0]) if rows else None
        rows, places = (rows[1:], places) if places else (rows, [*range(len(self.columns))])
        if not 0 < len(rows) <= MOST_CARDS:
            raise GamevizError(f"Paste from 1 to {MOST_CARDS} cards, with one in each row.")
        table = []
        for number, cells in enumerate(rows, 1):
            table.append(row := [""] * len(self.columns))
            for at, cell in enumerate(cells):
                place = places[at] if at < len(places) else None
                if cell and place is None:
                    raise GamevizError(f"Pasted card {number}: “{cell[:40]}” is in no column.")
                if len(cell) > LONGEST_CELL:
                    raise GamevizError(f"Pasted card {number}: “{cell[:40]}…” is too long.")
                if place is not None:
                    row[place] = cell
        return table

    def _header(self, cells: Sequence[str]) -> list[int | None] | None:
        """The column of each title, if this is a row of titles."""
        names = {_plain(" ".join(c.keys)): n for n, c in enumerate(self.columns) if c.keys}
        names |= {_plain(column.title): n for n, column in enumerate(self.columns)}
        titles = [cell for cell in cells if cell]
        unknown = [title for title in titles if _plain(title) not in names]
        if len(unknown) * 2 > len(titles):
            return None
        if unknown:
            hint = nearest(unknown[0], [column.title for column in self.columns])
            raise GamevizError(f"There is no column “{unknown[0][:40]}”.{hint}")
        places = [names.get(_plain(cell)) for cell in cells]
        for place, times in Counter(places).items():
            if place is not None and times > 1:
                raise GamevizError(f"The column “{self.columns[place].title}” is there twice.")
        return places

    def name_in(self, row: Sequence[str]) -> str:
        """A row's name as people compare names. Empty for cards that have none."""
        cells = zip(self.columns, row, strict=True)
        return next((_plain(cell) for column, cell in cells if column.keys == ("name",)), "")

    def with_rows(self, rows: Sequence[Sequence[str]], left_out: Sequence[str]) -> Changes:
        """All the owner's changes, with these rows as their cards of this table.

        A row without an id takes the place of our card of its name, or else gets a new id.
        Raises GamevizError, which names the row and the column.
        """
        own: Changes = {}
        numbers: dict[str, int] = {}
        known = {**self.shipped, **{row[-1].strip(): {} for row in rows if row[-1].strip()}}
        named = {_plain(str(card["name"])): key for key, card in known.items() if "name" in card}
        known |= self.shipped
        for number, row in enumerate(rows, 1):
            if not any(cell.strip() for cell in row):
                continue
            card = self._card(number, row)
            key = row[-1].strip() or named.pop(self.name_in(row), "") or free_id(known, card)
            if not re.fullmatch(r"[\w-]{1,40}", key):
                raise GamevizError(f"Row {number}, Id: use only letters, digits and hyphens.")
            if key in own:
                raise GamevizError(f"Rows {numbers[key]} and {number} have the same id, {key}.")
            # In a row that is left alone, what was a stand-in stays one.
            untouched = key in self._own and key in self.cards and list(row) == self.row(key)
            own[key] = self._own[key] if untouched else in_place_of(self.shipped.get(key), card)
            known[key], numbers[key] = card, number
        own |= {key: REMOVED for key in left_out if key in self.shipped and key not in own}
        changes = {name: value for name, value in self.changes.items() if name != self.table}
        changes |= {self.table: own} if own else {}
        try:
            check_components(self.game, changes)
        except ComponentError as error:
            raise GamevizError(self._located(error, numbers)) from None
        return changes

    def _card(self, number: int, row: Sequence[str]) -> Changes:
        card: Changes = {}
        for column, cell in zip(self.columns[:-1], map(visible, row), strict=False):
            try:
                if cell:
                    put(card, column.keys, _value(column.form, cell))
                elif column.required:
                    raise ValueError("this cell is empty.")
            except ValueError as error:
                raise GamevizError(f"Row {number}, {column.title}: {error}") from None
        return card

    def _located(self, error: ComponentError, numbers: Mapping[str, int]) -> str:
        table, key, *keys = [*error.key.split("."), ""]
        if table != self.table or key not in numbers:
            return f"The game cannot be played with these cards. {error}"
        titles = [c.title for c in self.columns[:-1] if tuple(keys[: len(c.keys)]) == c.keys]
        return f"{', '.join([f'Row {numbers[key]}', *titles])}: {error.cause}"


def with_own_cards(game: Game[Any], kept: Changes, uploaded: Changes) -> tuple[Changes, int]:
    """A file's changes, with the kept cards that it says nothing about, and how many those are.

    Where the file has quite another card under an added card's id, that one gets a new id.
    """
    changes, spared = dict(uploaded), 0
    for table in card_tables(game):
        shipped, own = game.values.get(table), dict(uploaded.get(table, {}))
        for key, card in kept.get(table, {}).items():
            if card == REMOVED:
                continue
            if key in own and key not in shipped and _is_another(card, own[key]):
                key = free_id(
                    {**shipped, **game.values.changed(kept).get(table), **_cards(own)}, card
                )
            if key not in own:
                own[key], spared = card, spared + 1
        changes |= {table: own} if own else {}
    return changes, spared


def _cards(table: Mapping[str, Any]) -> Changes:
    return {key: card for key, card in table.items() if card != REMOVED}


def _is_another(card: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """A new name alone, or new values alone, are a change to the same card."""
    differing = {key for key in {*card, *other} if card.get(key) != other.get(key)}
    return "name" in differing and len(differing) > 1


def _columns(form: Form, above: Keys, heading: str, required: bool) -> Iterator[Column]:
    for name, part in form.fields.items():
        keys, title = (*above, name), f"{heading}: {part.title}" if heading else part.title
        if part.kind is Kind.RECORD:
            yield from _columns(part, keys, title, required and part.required)
        else:
            yield Column(keys, title, part, required and part.required)


def _cell(column: Column, card: Mapping[str, Any]) -> str:
    value: Any = card
    for key in column.keys:
        value = (value or {}).get(key)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return column.form.choices.get(value, str(value))


def _value(form: Form, cell: str) -> Any:
    """Raises ValueError with the reason."""
    if form.kind in (Kind.LIST, Kind.ROW):
        words = re.findall(r"[^\s,;/]+", cell)
        items = [form.item] * len(words) if form.item else list(form.fields.values())
        if len(items) != len(words):
            raise ValueError(f"write {len(items)} values, with spaces between them.")
        return [_value(item, word) for item, word in zip(items, words, strict=True)]
    if form.kind is Kind.NUMBER:
        if (number := whole_number(re.sub("[−–]", "-", cell))) is None:
            raise ValueError(f"“{cell[:40]}” is not a whole number.")
        return number
    if form.kind not in (Kind.CHOICE, Kind.FLAG):
        return cell
    spelled = {_plain(text): v for v, label in form.choices.items() for text in (str(v), label)}
    if (found := (spelled or FLAGS).get(_plain(cell))) is None:
        choices = listed(form.choices.values() or map(worded, ("yes", "no")), "or")
        raise ValueError(f"write {choices}, not “{cell[:40]}”.")
    return found


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unaccented(text)))
