"""The owner's component file: a game's values as commented TOML, and the changes made in it."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from gameviz.engine.components import REMOVED, Values, leaves_of
from gameviz.engine.errors import ComponentError, GamevizError, ReplayError
from gameviz.engine.game import Game
from gameviz.engine.registry import games
from gameviz.engine.validation import plain_cause
from gameviz.record.components.changes import (
    Changes,
    Keys,
    change_at,
    check_components,
    check_keys,
    combined,
    deepest,
    has,
    leaves,
    nearest,
    put,
    same,
)
from gameviz.record.components.forms import Form, Kind, form_of
from gameviz.record.components.toml_lines import key_lines
from gameviz.record.disk import cause_of, read_file
from gameviz.record.encodings import text_of
from gameviz.record.store import FolderStore, Store

LARGEST_FILE = 1_000_000
SECTIONS = ("published", "stand_in")

INTRODUCTION = """\
# The components of {title}, for gameviz.
#
# Values under [published] are those of the printed game. Those under [stand_in] are made up:
# write the ones from your box over them. To add a card or a tile, copy one and give it an id
# of its own. Then choose this file for a new game, in the dashboard, with
# `gameviz simulate {id} --components FILE`, or with `gv.new("{id}", components=FILE)`.

[owner]
game = "{id}"
# The version of the rules that games with this file use.
rules = {rules}
# While this is true, a card or tile that you delete from this file leaves the game.
# Set it to false if you keep only the lines that you have changed.
complete = true
# Where your box agrees with a stand-in, list its key here (or that of a whole table), and it
# is no longer labelled as a stand-in.{example}
confirmed = {confirmed}

"""


class Owner(msgspec.Struct, forbid_unknown_fields=True):
    """The file's `[owner]` table, which says how to read the rest."""

    game: str = ""
    # Files did not say this before any game had a second version.
    rules: int = 1
    complete: bool = False
    confirmed: list[str] = []


class ComponentFileError(ComponentError):
    """A mistake in a component file, with the line that holds it if there is one."""

    def __init__(self, key: str, cause: str, source: str = "", line: int | None = None) -> None:
        super().__init__(key, cause)
        self.source = source
        self.line = line

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))
        return f"{place}: {super().__str__()}" if place else super().__str__()


# Writing


def components_text(game: Game[Any], changes: Mapping[str, Any] | None = None) -> str:
    """The game's commented values, with the owner's changes written over them."""
    document = tomlkit.parse((game.folder / "components.toml").read_text("utf-8"))
    shipped, confirmed = dict(leaves(game.values.tree)), dict[str, None]()
    values = game.values.changed(changes or {})
    for keys, value in leaves(changes or {}):
        if not same(value, shipped.get(keys)):
            _write(document, keys, value)
        elif game.values.is_stand_in(".".join(keys)):
            # A whole card or table is listed once, where nothing of ours is left in it.
            above = (".".join(keys[: n + 1]) for n in range(len(keys)))
            confirmed[next(path for path in above if not values.is_stand_in(path))] = None
    example = next((path for path, _ in leaves_of(game.values.stand_ins)), None)
    introduction = INTRODUCTION.format(
        title=game.title,
        id=game.id,
        rules=game.rules_version,
        example=f' For example: ["{example}"]' if example else "",
        confirmed=tomlkit.item(list(confirmed)).multiline(bool(confirmed)).as_string(),
    )
    return introduction + tomlkit.dumps(document)


def _write(document: MutableMapping[str, Any], keys: Keys, value: Any) -> None:
    """Put a value where the shipped one stands, or else beside its nearest relatives."""
    if value == REMOVED:
        for section in SECTIONS:
            table, depth = deepest(document.get(section, {}), keys[:-1])
            if depth == len(keys) - 1 and keys[-1] in table:
                del table[keys[-1]]
        return

    def nearness(section: str) -> tuple[int, bool]:
        table, depth = deepest(document.get(section, {}), keys[:-1])
        return depth, keys[depth] in table

    section = max(SECTIONS, key=nearness)
    table, depth = deepest(document, (section, *keys[:-1]))
    table[(section, *keys)[depth]] = change_at(keys[depth:], value)


# Reading


def read_components(game: Game[Any], path: str | PathLike[str]) -> Changes:
    """What a file changes of the shipped values. Raises ComponentError."""
    try:
        data = read_file(path)
    except ReplayError as error:
        raise ComponentFileError("", error.cause, str(path)) from None
    return parse_components(game, data, str(path))


def game_named_in(path: str | PathLike[str]) -> Game[Any] | None:
    """The game in a file's `[owner]` table. None if it has none, or is no TOML."""
    try:
        game = _parsed(read_file(path), str(path))[1]["owner"]["game"]
    except (GamevizError, LookupError, TypeError):
        return None
    return games().get(str(game))


def rules_named_in(game: Game[Any], path: str | PathLike[str]) -> int:
    """The version of the rules that a valid component file is for."""
    return _owner(game, _parsed(read_file(path), str(path))[1].get("owner", {})).rules


def parse_components(game: Game[Any], data: bytes | str, source: str = "") -> Changes:
    """As `read_components`, for a file's content."""
    text, tables = _parsed(data, source)
    try:
        changes = _changes_in(game, tables)
        check_components(game, changes)
    except ComponentError as error:
        line = _line_of(error.key, key_lines(text))
        raise ComponentFileError(error.key, error.cause, source, line) from None
    return changes


def _parsed(data: bytes | str, source: str) -> tuple[str, dict[str, Any]]:
    if len(data) > LARGEST_FILE:
        raise ComponentFileError("", "a component file can have at most 1 MB.", source)
    try:
        text = text_of(data, source)
        tables = tomllib.loads(text)
    except ReplayError as error:
        raise ComponentFileError("", error.cause, source, error.line) from None
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text, source) from None
    except (RecursionError, ValueError):
        raise ComponentFileError("", "a value is too long or nested too deeply.", source) from None
    if not tables:
        raise ComponentFileError("", "the file holds no values.", source)
    return text, tables


def _syntax_error(message: str, text: str, source: str) -> ComponentFileError:
    cause, _, where = message.rpartition(" (at ")
    lines = text.rstrip("\n").split("\n")
    number = re.search(r"line (\d+)", where)
    line = min(int(number[1]), len(lines)) if number else len(lines)
    written = lines[line - 1]
    key = re.match(r"\s*([\w.-]+)\s*=", written)
    if re.search("[“”„‘’]", written):
        advice = ' Put text between straight quotes: "…".'
    elif cause == "Invalid value":
        advice = ' Text needs quotes ("…"), and a number stands alone.'
    else:
        advice = ""
    cause = f"this is not valid TOML ({cause[:1].lower()}{cause[1:]}).{advice}"
    return ComponentFileError(key[1] if key else "", cause, source, line)


def _changes_in(game: Game[Any], tables: dict[str, Any]) -> Changes:
    """A value is the owner's if it differs from ours, is confirmed, or is out of `[stand_in]`."""
    owner = _owner(game, tables.pop("owner", {}))
    published, stand_ins = (_table(name, tables.pop(name, {})) for name in SECTIONS)
    form, values = form_of(game.components_type), game.values_in(owner.rules)
    for table in (published, stand_ins, tables):
        check_keys(form, table, values.tree, ())
    shipped = dict(leaves(values.tree))
    whole: Changes = {}
    changes: Changes = {}
    for table in (stand_ins, published, tables):
        for keys, value in leaves(table):
            put(whole, keys, value)
            if not same(value, shipped.get(keys)):
                put(changes, keys, value)
    claimed = [".".join(keys) for table in (published, tables) for keys, _ in leaves(table)]
    for keys in _confirmed(values, owner.confirmed, claimed):
        if has(whole, keys) or not owner.complete:
            changes = combined(change_at(keys, shipped[keys]), changes)
    if owner.complete:
        for keys in _deleted(form, values.tree, whole, ()):
            put(changes, keys, REMOVED)
    return changes


def _owner(game: Game[Any], table: Any) -> Owner:
    try:
        owner = msgspec.convert(table, Owner)
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at ")
        raise ComponentError(
            "owner" + where.strip("`$").split("[")[0], plain_cause(cause)
        ) from None
    if owner.game not in ("", game.id):
        raise ComponentError("owner.game", f"this file is for {owner.game}, not for {game.id}.")
    if not 1 <= owner.rules <= game.rules_version:
        cause = f"there is no version {owner.rules} here. The latest is {game.rules_version}."
        raise ComponentError("owner.rules", cause)
    return owner


def _table(name: str, table: Any) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ComponentError(name, f"expected a table, written [{name}].")
    return table


def _confirmed(values: Values, listed: list[str], claimed: list[str]) -> Iterator[Keys]:
    known = {".".join(keys[:n]) for keys, _ in leaves(values.tree) for n in range(len(keys) + 1)}
    paths = [re.sub(r"^(published|stand_in)\.", "", path) for path in listed]
    for path in paths:
        if path not in known:
            cause = f"there is no value called “{path}”.{nearest(path, known)}"
            raise ComponentError("owner.confirmed", cause)
    wanted = {*paths, *claimed}
    for keys, _ in leaves(values.stand_ins):
        if any(".".join(keys[: n + 1]) in wanted for n in range(len(keys))):
            yield keys


def _deleted(form: Form, shipped: Any, kept: Any, above: Keys) -> Iterator[Keys]:
    """The entries of tables, and the optional values, that a complete file no longer has."""
    if isinstance(shipped, Mapping) and isinstance(kept, Mapping):
        for key, value in shipped.items():
            part = form.part(key) or Form(Kind.OTHER)
            if key in kept:
                yield from _deleted(part, value, kept[key], (*above, key))
            elif form.kind is Kind.TABLE or not part.required:
                yield (*above, key)


def _line_of(path: str, lines: Mapping[Keys, int]) -> int | None:
    """The line of a key, or else of the nearest table above it."""
    found: dict[str, int] = {}
    for keys, line in lines.items():
        bare = keys[1:] if keys[0] in SECTIONS and len(keys) > 1 else keys
        found[".".join(bare)] = line
    while path and path not in found:
        path = path.rpartition(".")[0]
    return found.get(path)


# Kept for the next game


def kept_components(workspace: Store | str | PathLike[str], game: Game[Any]) -> Changes:
    """The owner's values for this game, in a workspace's store or folder. Raises ComponentError."""
    name = _kept_name(game)
    try:
        return parse_components(game, _store_of(workspace).read(name), name)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise ComponentFileError("", f"It cannot be read: {cause_of(error)}.", name) from None


def keep_components(
    workspace: Store | str | PathLike[str], game: Game[Any], changes: Changes
) -> None:
    """Make these the workspace's values. The file holds them alone, and none of ours."""
    heading = f"# Your own values for {game.title}. New games in this workspace can use them.\n\n"
    owner = {"game": game.id, "rules": game.rules_version}
    name, text = _kept_name(game), heading + tomlkit.dumps({"owner": owner, **changes})
    try:
        _store_of(workspace).write(name, text.encode())
    except OSError as error:
        raise GamevizError(f"{name} could not be saved: {cause_of(error)}.") from None


def kept_path(folder: str | PathLike[str], game: Game[Any]) -> Path:
    return Path(folder) / _kept_name(game)


def _kept_name(game: Game[Any]) -> str:
    return f"components/{game.id}.toml"


def _store_of(workspace: Store | str | PathLike[str]) -> Store:
    return FolderStore(workspace) if isinstance(workspace, str | PathLike) else workspace
