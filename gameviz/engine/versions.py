"""An earlier version of a game's rules, kept as data so that old records show what they used."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gameviz.engine.components import Values, merge
from gameviz.engine.rulebook import Rule, mark_up


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule's text in an earlier version, and its title if that was different too."""

    text: str
    title: str = ""


class EarlierVersion(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's `rules-N.toml`, which lists where version N differs from the current one.

    A component value listed under `published` or `stand_in` replaces the current one and takes
    that label. `notice` tells a user what was different, in a sentence.
    """

    notice: str = ""
    published: dict[str, Any] = {}
    stand_in: dict[str, Any] = {}
    rules: dict[str, Wording] = {}

    @classmethod
    def parse(cls, text: str) -> EarlierVersion:
        return msgspec.toml.decode(text, type=cls)

    def values(self, current: Values) -> Values:
        """The shipped component values as this version had them."""
        return Values(
            merge(_without(current.published, self.stand_in), self.published),
            merge(_without(current.stand_ins, self.published), self.stand_in),
        )

    def reworded(self, current: Mapping[str, Rule], values: Values) -> dict[str, Rule]:
        """The rules by id as this version told them."""
        rules = dict(current)
        for key, old in self.rules.items():
            title, spans = old.title or rules[key].title, mark_up(old.text, values)
            rules[key] = replace(rules[key], title=title, spans=spans)
        return rules


def _without(tree: Mapping[str, Any], taken: Mapping[str, Any]) -> dict[str, Any]:
    """A tree of values, less those that the other tree has too."""
    kept = {}
    for key, value in tree.items():
        if key not in taken:
            kept[key] = value
        elif isinstance(value, Mapping) and (rest := _without(value, taken[key])):
            kept[key] = rest
    return kept
