"""The owner's changes to a game's components: a tree that holds only what they entered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, TypeAlias

from gameviz.engine.components import REMOVED
from gameviz.engine.errors import ComponentError
from gameviz.engine.game import Game
from gameviz.record.components.forms import Form, Kind, form_of

Changes: TypeAlias = dict[str, Any]
Keys: TypeAlias = tuple[str, ...]

# No game's components come near this.
DEEPEST = 12


def check_components(game: Game[Any], changes: Mapping[str, Any]) -> None:
    """Raise ComponentError unless the changes make a playable game for some player count."""
    check_keys(form_of(game.components_type), changes, game.values.tree, ())
    errors = []
    for players in game.players:
        try:
            game.blank(game.setup(players, components=changes))
            return
        except ComponentError as error:
            errors.append(error)
    raise errors[0]


def check_keys(form: Form, given: Any, shipped: Any, above: Keys) -> None:
    """Name a mistyped key, with the nearest one. The game's own checks come after this."""
    if not isinstance(given, Mapping):
        return
    shipped = shipped if isinstance(shipped, Mapping) else {}
    for key, value in given.items():
        path, part = ".".join((*above, key)), form.part(key)
        if len(above) > DEEPEST:
            raise ComponentError(path, "this is nested too deeply.")
        if form.kind is Kind.RECORD and part is None:
            known = [*form.fields, *(() if above else ("published", "stand_in"))]
            hint = nearest(key, known) or f" The keys here are: {', '.join(form.fields)}."
            raise ComponentError(path, f"there is no such key.{hint}")
        if form.key and form.key.choices and key not in map(str, form.key.choices):
            known = [str(choice) for choice in form.key.choices]
            hint = nearest(key, known) or f" The keys here are: {', '.join(known)}."
            raise ComponentError(path, f"there is no such key.{hint}")
        if value == REMOVED and key not in shipped:
            raise ComponentError(path, f"there is no such entry to remove.{nearest(key, shipped)}")
        check_keys(part or Form(Kind.OTHER), value, shipped.get(key), (*above, key))


def nearest(key: str, known: Iterable[str]) -> str:
    folded = {name.casefold(): name for name in known}
    matches = get_close_matches(key[:80].casefold(), folded, 1)
    return f" Did you mean “{folded[matches[0]]}”?" if matches else ""


def deepest(table: Any, keys: Keys) -> tuple[Any, int]:
    """The last table that the keys lead to, and how many of them that took."""
    for depth, key in enumerate(keys):
        if not isinstance(table.get(key), Mapping):
            return table, depth
        table = table[key]
    return table, len(keys)


def change_at(keys: Keys, value: Any) -> Any:
    """The tree that holds just this value."""
    for key in reversed(keys):
        value = {key: value}
    return value


def combined(older: Mapping[str, Any], newer: Mapping[str, Any]) -> Changes:
    """Both sets of changes. Where they disagree, the newer holds."""
    changes: Changes = {}
    for keys, value in (*leaves(older), *leaves(newer)):
        put(changes, keys, value)
    return changes


def pruned(changes: Mapping[str, Any], shipped: Any) -> Changes:
    """Without the removals of what was never shipped, such as a card that the owner had added."""
    shipped = shipped if isinstance(shipped, Mapping) else {}
    kept: Changes = {}
    for key, value in changes.items():
        if isinstance(value, Mapping) and value:
            if inner := pruned(value, shipped.get(key)):
                kept[key] = inner
        elif value != REMOVED or key in shipped:
            kept[key] = value
    return kept


def in_place_of(old: Any, new: Any) -> Any:
    """A change that leaves nothing of the old value. TOML cannot say None."""
    if not isinstance(new, Mapping):
        return new
    old = old if isinstance(old, Mapping) else {}
    given = {key: in_place_of(old.get(key), v) for key, v in new.items() if v is not None}
    return {key: REMOVED for key, value in old.items() if value is not None} | given


def leaves(tree: Mapping[str, Any], above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, value in tree.items():
        if isinstance(value, Mapping) and value:
            yield from leaves(value, (*above, key))
        else:
            yield (*above, key), value


def put(tree: Changes, keys: Keys, value: Any) -> None:
    for key in keys[:-1]:
        if not isinstance(tree.get(key), dict):
            tree[key] = {}
        tree = tree[key]
    if value == {} and isinstance(tree.get(keys[-1]), dict):
        return
    tree[keys[-1]] = {} if value == {} else value


def has(tree: Mapping[str, Any], keys: Keys) -> bool:
    table, depth = deepest(tree, keys[:-1])
    return depth == len(keys) - 1 and keys[-1] in table


def same(value: Any, shipped: Any) -> bool:
    """In Python true equals 1, and 1 equals 1.0; in a component file they do not."""
    return type(value) is type(shipped) and bool(value == shipped)
