"""Where a table of values does not fit its type, and why, in plain words."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect


def locate(
    error: msgspec.ValidationError, tree: Mapping[str, Any], kind: type, suspects: Mapping[str, Any]
) -> tuple[str, str]:
    """The path and the cause of a validation error, in plain words.

    msgspec writes `[...]` for a key of a table, so the key is found by trying each of the
    `suspects` as that table's only entry.
    """
    cause, _, where = str(error).partition(" - at ")
    keys = re.findall(r"\[\.\.\.\]|[^.\[\]`$ ]+", where.rpartition(" in ")[2])
    for depth, key in enumerate(keys):
        table = _at(suspects, keys[:depth])
        if key == "[...]" and isinstance(table, Mapping):
            guilty = (k for k in table if _fails_alone(tree, keys[:depth], k, kind, str(error)))
            keys[depth] = next(guilty, "…")
    return ".".join(keys), plain_cause(cause)


def _at(tree: Any, keys: list[str]) -> Any:
    for key in keys:
        tree = tree.get(key) if isinstance(tree, Mapping) else None
    return tree


def _fails_alone(tree: Mapping[str, Any], keys: list[str], only: str, kind: type, how: str) -> bool:
    def narrowed(table: Mapping[str, Any], rest: list[str]) -> dict[str, Any]:
        if rest:
            return {**table, rest[0]: narrowed(table[rest[0]], rest[1:])}
        return {only: table[only]} if only in table else {}

    try:
        msgspec.convert(narrowed(tree, keys), kind, str_keys=True)
    except msgspec.ValidationError as error:
        return str(error) == how
    return False


_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a fraction",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}
_LIMIT_WORDS = {
    r"Expected (text|a list|a table) of length >= 1\b": "this must not be empty",
    r"text of length (\S+ \d+)": r"text of \1 characters",
    r"(list|table) of (?:at least |at most )?length ((?:\S+ )?\d+)": r"\1 of \2 entries",
    r"Expected text matching regex .*": "this is not written as it must be",
    ">= ": "at least ",
    "<= ": "at most ",
    r"> (?=-?\d)": "above ",
    r"< (?=-?\d)": "below ",
    r"(number|fraction) at (least|most)": r"\1 of at \2",
}


def plain_cause(message: str) -> str:
    """A msgspec message without its programmer's terms."""

    def types(match: re.Match[str]) -> str:
        names = match[1].split(" | ")
        known = all(name in _TYPE_WORDS for name in names)
        return " or ".join(_TYPE_WORDS[name] for name in names) if known else f"“{match[1]}”"

    message = message.replace("Object missing required field", "a value is missing for")
    message = message.replace("Object contains unknown field", "there is no such key as")
    message = message.replace("Invalid enum value", "there is no such choice as")
    message = re.sub(r"`([^`]*)`", types, message)
    for pattern, words in _LIMIT_WORDS.items():
        message = re.sub(pattern, words, message)
    return message[:1].lower() + message[1:]


def unknown_key(value: Any, kind: type, also: Iterable[str] = ()) -> tuple[str, str] | None:
    """The path and the cause of the first key, at any depth, that `kind` does not have.

    The keys in `also` are allowed at the top. Values of the wrong type are left to msgspec.
    """
    return next(_unknown_keys(value, _type_info(kind), (), also), None)


_type_info = cache(inspect.type_info)


def _unknown_keys(
    value: Any, info: inspect.Type, path: tuple[str, ...], also: Iterable[str] = ()
) -> Iterator[tuple[str, str]]:
    parts: dict[str, inspect.Type]
    match info, value:
        case inspect.Metadata(type=inner), _:
            yield from _unknown_keys(value, inner, path)
        case inspect.UnionType(types=types), _:
            for inner in types:
                yield from _unknown_keys(value, inner, path)
        case inspect.CollectionType(item_type=inner), list() | tuple():
            for index, item in enumerate(value):
                yield from _unknown_keys(item, inner, (*path, str(index)))
        case inspect.StructType(fields=fields), Mapping():
            parts = dict.fromkeys(also, inspect.AnyType()) | {f.encode_name: f.type for f in fields}
            yield from _unknown_among(value, parts, path)
        case inspect.DictType(key_type=key_type, value_type=inner), Mapping():
            parts = dict.fromkeys(map(str, _choices(key_type) or value), inner)
            yield from _unknown_among(value, parts, path)


def _unknown_among(
    table: Mapping[Any, Any], parts: Mapping[str, inspect.Type], path: tuple[str, ...]
) -> Iterator[tuple[str, str]]:
    for key, item in table.items():
        if (name := str(key)) in parts:
            yield from _unknown_keys(item, parts[name], (*path, name))
        else:
            shown, folded = name[:40], {known.casefold(): known for known in parts}
            nearest = folded[get_close_matches(shown.casefold(), folded, 1, cutoff=0)[0]]
            yield ".".join(path), f"there is no such key as “{shown}”. The nearest is “{nearest}”"


def _choices(info: inspect.Type) -> Collection[object]:
    """All the values of a closed set. An open one has none."""
    match info:
        case inspect.Metadata(type=inner, extra=extra):
            return (extra or {}).get("choices") or _choices(inner)
        case inspect.EnumType(cls=members):
            return [member.value for member in members]
        case inspect.LiteralType(values=values):
            return values
    return ()
