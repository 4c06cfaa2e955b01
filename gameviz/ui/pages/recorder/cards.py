"""The page of an owner's own cards: one table to list, change, add and delete them."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy

from markupsafe import Markup
from msgspec import Struct

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.engine.words import count
from gameviz.record.components.cards import card_names, card_tables
from gameviz.record.components.changes import Changes
from gameviz.record.components.decks import LONGEST_CELL, MOST_CARDS, Deck
from gameviz.record.components.files import keep_components, kept_components
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.recorder.unfinished import Unfinished, storable
from gameviz.ui.tab import Tab


class Grid(Struct):
    """The table as the user has it. `based_on` is the saved rows that they began with."""

    rows: list[list[str]]
    based_on: list[list[str]]
    left_out: list[str] = []


class CardsPage(Page):
    """What is typed outlasts a reload, and counts for new games once it is saved."""

    section = "record"
    title = "Your cards · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.game = find_game(query.get("game", ""))
        self.tables = {name: form.title for name, form in card_tables(self.game).items()}
        if not self.tables:
            raise GamevizError(f"{self.game.title} has no cards or tiles to enter.")
        largest = max(self.tables, key=lambda name: len(self.game.values.get(name)))
        self.table = query["table"] if query.get("table") in self.tables else largest
        name = f"cards-{self.game.id}-{self.table}"
        self._file = Unfinished(tab.visitor.workspace.store, name, Grid)
        self.fault, self._edition, self._pastes = "", 0, 0
        self._before: Grid | None = None
        self._replaced: Changes | None = None
        self._load(self._file.read())

    def _deck(self) -> Deck:
        return Deck(
            self.game, self.table, kept_components(self.tab.visitor.workspace.store, self.game)
        )

    def _load(self, grid: Grid | None) -> None:
        self.deck = deck = self._deck()
        fits = grid and all(len(row) == len(deck.columns) for row in grid.rows)
        self._show(grid if grid and fits else Grid(deck.rows(), deck.rows(), deck.left_out))

    def _show(self, grid: Grid) -> None:
        """Typing does not come through here, so the table is not sent again with each key."""
        if not grid.rows or any(grid.rows[-1]):
            grid.rows.append([""] * len(self.deck.columns))
        self.grid, self._edition = grid, self._edition + 1
        self._html = render(
            "pages/recorder/cards_table.html",
            columns=self.deck.columns,
            rows=grid.rows,
            edition=self._edition,
            example=Deck(self.game, self.table, {}).row(next(iter(self.deck.shipped))),
        )

    def _change(self, rows: list[list[str]]) -> None:
        if len(rows) > MOST_CARDS + 1:
            raise GamevizError(f"A deck can have at most {MOST_CARDS} cards.")
        self._before, self.fault = deepcopy(self.grid), ""
        self._show(Grid(rows, self.grid.based_on, self.grid.left_out))
        self._file.write(self.grid)

    def _filled(self) -> list[list[str]]:
        return [row for row in self.grid.rows if any(row)]

    def query(self) -> Mapping[str, object]:
        return {"page": "cards", "game": self.game.id, "table": self.table}

    def regions(self) -> dict[str, Markup]:
        main = render(
            "pages/recorder/cards.html",
            game=self.game,
            tables=self.tables,
            table=self.table,
            ours=card_names(self.game.values, self.table),
            only_mine=len(self.grid.left_out) > 0,
            changed=self._filled() != self.deck.rows() or self.grid.left_out != self.deck.left_out,
            in_play=len(self.deck.cards),
            own=len(self.deck.rows()),
            fault=self.fault,
            pastes=self._pastes,
        )
        return {"main": main, "cards": self._html}

    def do_cell(self, request: Request) -> None:
        """The argument is `edition/row/column`, so that no cell lands in a row that has moved."""
        rows, (edition, _, cell) = self.grid.rows, request.arg.partition("/")
        places = {f"{r}/{c}": (r, c) for r, row in enumerate(rows) for c in range(len(row))}
        if edition != str(self._edition) or cell not in places:
            raise GamevizError("The table changed while you typed. Please type that cell again.")
        row, column = places[cell]
        rows[row][column] = storable(request.fields.get(cell, ""))[:LONGEST_CELL]
        self._file.write(self.grid)

    def do_add(self, request: Request) -> None:
        self._change(self._filled())
        self.tab.focus(".rec-deck tbody tr:last-child input")

    def do_copy(self, request: Request) -> None:
        """Start from one of our cards, whose place the row then takes."""
        key = request.fields.get("ours", "")
        if key in self.deck.shipped and all(row[-1] != key for row in self.grid.rows):
            self._change([*self._filled(), Deck(self.game, self.table, {}).row(key)])

    def do_delete(self, request: Request) -> None:
        places = {f"{self._edition}/{n}": n for n in range(len(self.grid.rows))}
        if (place := places.get(request.arg)) is not None:
            self._change([row for n, row in enumerate(self.grid.rows) if n != place])
            self.tab.notify("The row is deleted. Save to make it count.", undo="undo")

    def do_undo(self, request: Request) -> None:
        if self._before:
            self._change(self._before.rows)

    def do_paste(self, request: Request) -> None:
        """A pasted card takes the place of the row that has its id, or else its name."""
        deck, rows, self.fault = self.deck, deepcopy(self._filled()), ""
        try:
            pasted = deck.pasted(storable(request.fields.get("pasted", "")))
        except GamevizError as error:
            self.fault = str(error)
            return
        before, new = list(rows), []
        for card in pasted:
            mark = (lambda row: row[-1]) if card[-1] else deck.name_in
            twin = next((row for row in before if mark(card) and mark(row) == mark(card)), None)
            if twin is None:
                new.append(card)
            else:
                before.remove(twin)
                twin[:-1] = card[:-1]
        self._change(rows + new)
        self._pastes += 1
        self.tab.notify(
            f"Pasted: {count(len(pasted), 'card')}. Check them, then save.", undo="undo"
        )

    def do_only_mine(self, request: Request) -> None:
        self.grid.left_out = [] if self.grid.left_out else list(self.deck.shipped)
        self._file.write(self.grid)

    def do_save(self, request: Request) -> None:
        """Cards that a game has added since the table was opened stay."""
        deck, grid = self._deck(), self.grid
        known = {row[-1] for row in (*grid.based_on, *grid.rows)}
        rows = grid.rows + [row for row in deck.rows() if row[-1] not in known]
        try:
            changes = deck.with_rows(rows, grid.left_out)
        except GamevizError as error:
            self.fault = str(error)
            return
        self._keep(changes)
        self._replaced = deck.changes
        self.tab.notify("Your cards are saved for new games.", undo="take_back")

    def do_take_back(self, request: Request) -> None:
        if self._replaced is not None:
            self._keep(self._replaced)

    def _keep(self, changes: Changes) -> None:
        keep_components(self.tab.visitor.workspace.store, self.game, changes)
        self.do_discard(Request())

    def do_discard(self, request: Request) -> None:
        self._file.write(None)
        self.fault = ""
        self._load(None)
