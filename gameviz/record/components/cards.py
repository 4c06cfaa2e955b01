"""The cards and tiles of any game: the tables of its components that an owner can add to."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from gameviz.engine.components import Values, leaves_of
from gameviz.engine.game import Game
from gameviz.record.components.forms import Form, Kind, form_of, worded

# Short enough for every game's ids.
LONGEST_ID = 9


def card_tables(game: Game[Any]) -> dict[str, Form]:
    """The tables that hold a record under each of any number of ids."""
    return {
        name: form
        for name, form in form_of(game.components_type).fields.items()
        if form.key and form.key.kind is Kind.TEXT and form.item and form.item.kind is Kind.RECORD
    }


def card_names(values: Values, table: str) -> dict[str, str]:
    """What to call each entry of a table: its name, or else what is printed on it."""
    names = {}
    for key, card in values.get(table).items():
        if not isinstance(card, Mapping):
            names[key] = worded(key)
        elif "name" in card:
            names[key] = str(card["name"])
        else:
            printed = (f"{name} {value}" for name, value in leaves_of(card) if value)
            names[key] = f"{key}: {', '.join(printed)}".replace("_", " ")
    return names


def with_names(game: Game[Any], values: Values, text: str) -> str:
    """The text with each card's name after its id."""
    cards = {key: card for table in card_tables(game) for key, card in values.get(table).items()}
    names = {key: card["name"] for key, card in cards.items() if "name" in card}
    return " ".join(f"{word} ({names[word]})" if word in names else word for word in text.split())


def table_holding(game: Game[Any], values: Values, words: Iterable[str]) -> str | None:
    """The card table that has most of these words as ids."""
    wanted = set(words)
    held = {name: len(wanted.intersection(values.get(name))) for name in card_tables(game)}
    return max(held, key=held.__getitem__) if any(held.values()) else None


def free_id(cards: Mapping[str, Any], card: Mapping[str, Any]) -> str:
    """An id like those of the card's kin: `G15` for a green card after `G01` to `G14`."""
    numbered = {key: match for key in cards if (match := re.fullmatch(r"(\D*)([0-9]{1,6})", key))}
    taken = {key.casefold() for key in cards}
    if len(numbered) * 2 > len(cards):
        groups = [list(numbered)] + [
            [key for key in numbered if cards[key].get(name) == value]
            for name, value in card.items()
        ]
        kin = [group for group in groups if len({numbered[key][1] for key in group}) == 1]
        stem, digits = numbered[max(kin or groups, key=len)[0]].groups()
        last = max(int(match[2]) for match in numbered.values() if match[1] == stem)
        ids = (f"{stem}{last + step:0{len(digits)}}" for step in range(1, len(cards) + 2))
    else:
        name = unicodedata.normalize("NFKD", str(card.get("name", "")).lower())
        stem = re.sub("[^a-z]", "", name)[: LONGEST_ID - 2] or "card"
        ids = (f"{stem}{number if number > 1 else ''}" for number in range(1, len(cards) + 2))
    return next(key for key in ids if key.casefold() not in taken)
