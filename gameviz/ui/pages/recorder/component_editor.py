"""Putting a real card or number in during a game. It is kept for the next game too."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.engine.components import REMOVED
from gameviz.engine.errors import ComponentError, GamevizError
from gameviz.live.commands import ChangeComponents
from gameviz.record.completion import words_used
from gameviz.record.components.cards import card_names, card_tables, free_id
from gameviz.record.components.changes import (
    Changes,
    Keys,
    change_at,
    check_components,
    combined,
    has,
    in_place_of,
    pruned,
)
from gameviz.record.components.files import keep_components, kept_components
from gameviz.record.components.forms import Kind, form_of, worded
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.recorder.editor import Editor
from gameviz.ui.pages.recorder.fields import Field, Naming
from gameviz.ui.panes.pane import Pane

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage


class ComponentEditor(Pane):
    """The form for the value at `keys`, or, while `adding`, for a new card of that table.

    `on_saved` is given the id of a new card, or an empty string.
    """

    name = "own"

    def __init__(self, viewer: ViewerPage, editor: Editor, on_saved: Callable[[str], None]) -> None:
        super().__init__(viewer.window)
        self.viewer, self.editor = viewer, editor
        self.on_saved = on_saved
        self.keys: Keys = ()
        self.adding = False
        self._id = self._instead_of = self._fault = ""

    @property
    def _naming(self) -> Naming:
        return Naming(self.view.names, self.view.setup.values)

    def _root(self) -> Field:
        form, tree = form_of(self.view.game.components_type), self._naming.values.tree
        return Field(self._naming, form, [deepcopy(tree)], 0, "")

    def _trail(self, keys: Keys) -> list[Field]:
        """The fields along a path, as far as it leads. A list is changed as a whole."""
        trail = [self._root()]
        for key in keys:
            part = next((part for part in trail[-1].parts if part.key == key), None)
            if part is None:
                break
            trail.append(part)
        return trail

    def offer(self, path: str) -> str:
        """What a refusal that rests on this path can offer to do. A published value stands."""
        keys, game = tuple(path.split(".")), self.view.game
        trail = self._trail(keys)
        if len(trail) == 2 == len(keys) and keys[0] in card_tables(game):
            return "Add this card"
        if len(trail) > 1 and self._naming.values.is_stand_in(path):
            return "That rests on a stand-in: enter your number"
        return "Change your number" if has(self._naming.values.changes, keys) else ""

    def open(self, path: str) -> None:
        """Show the value at a path, or the form for the card that it names and the deck lacks."""
        keys = tuple(filter(None, path.split(".")))
        trail = self._trail(keys)
        if len(trail) == 2 == len(keys) and keys[0] in card_tables(self.view.game):
            self.add(keys[0], key=keys[1])
            return
        self.keys, self.adding, self._fault = keys[: len(trail) - 1], False, ""
        self.editor.load(self._naming, trail[-1].form, trail[-1].value, trail[-1].title)

    def add(self, table: str, name: str = "", key: str = "") -> None:
        form = card_tables(self.view.game)[table].item
        assert form is not None
        self.keys, self.adding = (table,), True
        self._id, self._instead_of, self._fault = key, "", ""
        card, others = self._naming.blank(form), self._naming.values.get(table).values()
        for field, part in form.fields.items():
            if part.kind is Kind.LIST and part.item and part.required:
                length = min((len(other[field]) for other in others), default=0)
                card[field] = [self._naming.blank(part.item) for _ in range(length)]
        self.editor.load(self._naming, form, card | ({"name": name} if "name" in card else {}))

    def body(self) -> Markup:
        values, trail = self._naming.values, self._trail(self.keys)
        tables = card_tables(self.view.game)
        cards = card_names(values, self.keys[0]) if self.adding else {}
        return render(
            "pages/recorder/component_editor.html",
            adding=self.adding,
            table=self.keys[0] if self.adding else "",
            tables={name: form.title for name, form in tables.items()},
            cards=cards,
            stand_ins=self._replaceable(),
            in_use=self._is_card() and self.keys[1] in self._used(),
            added=self._is_added(),
            instead_of=self._instead_of,
            trail=[(".".join(self.keys[:n]), self._title(trail, n)) for n in range(len(trail))],
            entries=self._entries(trail[-1]) if self._browsing(trail[-1]) else None,
            stand_in=values.is_stand_in(".".join(self.keys)),
            editor=self.editor,
            fault=self._fault,
        )

    def _used(self) -> set[str]:
        return words_used(self.view.unfiltered().replay)

    def _replaceable(self) -> list[str]:
        """The stand-ins that this game has not seen. Replacing another would rewrite its play."""
        values, used = self._naming.values, self._used()
        cards = values.get(self.keys[0]) if self.adding else {}
        return [k for k in cards if k not in used and values.is_stand_in(f"{self.keys[0]}.{k}")]

    def _is_card(self) -> bool:
        return len(self.keys) == 2 and self.keys[0] in card_tables(self.view.game)

    def _is_added(self) -> bool:
        shipped = self.view.game.values_in(self.view.setup.rules_version)
        return self._is_card() and not has(shipped.tree, self.keys)

    def _title(self, trail: list[Field], depth: int) -> str:
        if depth == 2 and self.keys[0] in card_tables(self.view.game):
            return card_names(self._naming.values, self.keys[0])[self.keys[1]]
        return trail[depth].title or "All values"

    def _browsing(self, field: Field) -> bool:
        """Whether there is too much here for one form."""
        if self.adding or self._is_card():
            return False
        nested = field.form.kind is Kind.RECORD and any(not part.single for part in field.parts)
        return nested or not self.keys or field.form.kind is Kind.TABLE

    def _entries(self, field: Field) -> list[tuple[str, str, bool]]:
        values, here = self._naming.values, ".".join(self.keys)
        names = card_names(values, here) if here in card_tables(self.view.game) else {}
        paths = {part.key: ".".join((*self.keys, str(part.key))) for part in field.parts}
        return [
            (
                paths[part.key],
                names.get(str(part.key), part.title),
                values.is_stand_in(paths[part.key]),
            )
            for part in field.parts
        ]

    def do_open(self, request: Request) -> None:
        self.open(request.arg)

    def do_table(self, request: Request) -> None:
        if (table := request.fields.get("table", "")) in card_tables(self.view.game):
            self.add(table, self.editor.value.get("name", "") if self.adding else "")

    def do_copy(self, request: Request) -> None:
        """Start from a card that is much like the real one."""
        cards = self._naming.values.get(self.keys[0]) if self.adding else {}
        if card := cards.get(request.fields.get("copy")):
            name = self.editor.value.get("name")
            copy = {**card, **({"name": name} if name else {})}
            self.editor.load(self._naming, self.editor.root.form, copy)

    def do_instead(self, request: Request) -> None:
        key = request.fields.get("instead", "")
        self._instead_of = key if key in self._replaceable() else ""

    def do_delete(self, request: Request) -> None:
        """Take an added card out again, unless this game has seen it."""
        if not self._is_added() or self.view.filtered or self.window.seating:
            return
        if self.keys[1] in self._used():
            raise GamevizError("This card has come up in the game. Change those moves first.")
        changes = change_at(self.keys, REMOVED)
        if self.window.do(ChangeComponents(changes), request):
            self._keep(changes)
            self.open(self.keys[0])

    def do_save(self, request: Request) -> None:
        if not self.keys or self.view.filtered or self.window.seating:
            return
        value, keys, old = self.editor.value, self.keys, self._trail(self.keys)[-1].value
        if self.adding:
            if self._instead_of and self._instead_of not in self._replaceable():
                self._fault = "That stand-in has come up in the game by now. Choose another."
                return
            key = self._instead_of or self._id or free_id(old, value)
            keys, old = (*keys, key), old.get(key)
        changes = change_at(keys, in_place_of(old, value))
        try:
            if not self.window.do(ChangeComponents(changes), request):
                return
        except ComponentError as error:
            inside = f"{error.key}.".removeprefix(".".join(keys) + ".")
            title = self.editor.titled(inside) if inside != f"{error.key}." else error.key
            self._fault = f"{title}: {error.cause}" if title else worded(error.cause)
            return
        self._keep(changes)
        self.on_saved(keys[-1] if self.adding else "")

    def _keep(self, changes: Changes) -> None:
        tab, game = self.viewer.tab, self.view.game
        if not tab.served:
            tab.notify("This game now uses your values.")
            return
        try:
            store = tab.visitor.workspace.store
            kept = pruned(combined(kept_components(store, game), changes), game.values.tree)
            check_components(game, kept)
            keep_components(store, game, kept)
        except GamevizError as error:
            tab.notify(f"This game uses your values, but they are not kept: {error}", error=True)
        else:
            tab.notify("This game now uses your values, and they are kept for the next one.")
