"""Component values: the shipped ones, each published or a stand-in, and the owner's changes."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gameviz.engine.errors import ComponentError
from gameviz.engine.validation import locate

T = TypeVar("T")

# As a change, this takes an entry (a card, say) out of its table.
REMOVED = "removed"


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """The type of a table of `components.toml`. A misspelt key is an error."""


@dataclass(frozen=True)
class Values:
    """A game's `components.toml`, whose `[published]` and `[stand_in]` tables merge into one.

    A path such as `cards.G11.strength` names a value, without either prefix. `changes` is a
    tree of the same shape that holds only what the owner has entered.
    """

    published: Mapping[str, Any]
    stand_ins: Mapping[str, Any]
    changes: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Values:
        tables = tomllib.loads(text)
        return cls(tables.get("published", {}), tables.get("stand_in", {}))

    def changed(self, changes: Mapping[str, Any]) -> Values:
        return Values(self.published, self.stand_ins, changes) if changes else self

    @cached_property
    def tree(self) -> dict[str, Any]:
        return merge(merge(self.published, self.stand_ins), self.changes)

    def get(self, path: str) -> Any:
        """The value at a path, in which a number picks from a list. Raises LookupError."""
        value: Any = self.tree
        for key in path.split("."):
            value = value[int(key)] if isinstance(value, list) else value[key]
        return value

    def is_stand_in(self, path: str = "") -> bool:
        """Whether anything at or under the path is a stand-in that the owner has not replaced."""
        leaves, parents = self._stand_in_paths
        keys = path.split(".")
        return path in parents or any(".".join(keys[: n + 1]) in leaves for n in range(len(keys)))

    @cached_property
    def _stand_in_paths(self) -> tuple[frozenset[str], frozenset[str]]:
        replaced = {path for path, _ in leaves_of(self.changes)}
        leaves, parents = set(), set()
        for path, _ in leaves_of(self.stand_ins):
            keys = path.split(".")
            above = [".".join(keys[:n]) for n in range(len(keys))]
            if replaced.isdisjoint([*above, path]):
                leaves.add(path)
                parents.update(above)
        return frozenset(leaves), frozenset(parents)

    def typed(self, kind: type[T]) -> T:
        """The values as the game's own struct. Raises ComponentError."""
        try:
            return msgspec.convert(self.tree, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise ComponentError(*locate(error, self.tree, kind, self.changes)) from None


def merge(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; anything else in `over` replaces what `base` has."""
    merged = dict(base)
    for key, value in over.items():
        if value == REMOVED:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            below = merged.get(key)
            merged[key] = merge(below if isinstance(below, Mapping) else {}, value)
        else:
            merged[key] = value
    return merged


def leaves_of(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value that is no table, with its path."""
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from leaves_of(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
