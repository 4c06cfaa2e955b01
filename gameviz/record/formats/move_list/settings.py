"""What a move list says besides its moves: the game, the players, the options."""

from __future__ import annotations

import csv
import json
import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.game import Game
from gameviz.engine.moves import INVISIBLE, whole_number
from gameviz.engine.registry import find_game, game_ids
from gameviz.record.formats.header import open_header
from gameviz.record.formats.json_values import value_at
from gameviz.record.formats.lines import FORMAT, header_of
from gameviz.record.replay import Replay

# `about` is the header's note, since a sheet's `note` column belongs to the moves.
KEYS = (
    "game", "players", "options", "title", "rules", "bots", "luck", "view", "position",
    "components", "about",
)  # fmt: skip
NO_BOT = "none"
# A setting this like an option is refused: to pass it over would change the rules unseen.
MISSPELLED = 0.75
_AND = re.compile(r"(?:^| )(?:and|&|vs\.?) ", re.IGNORECASE)


def visible(text: str) -> str:
    """With single plain spaces, and without the characters that take no room."""
    return " ".join(text.translate(INVISIBLE).split())


def folded(text: str) -> str:
    """A name without its letter case, odd spacing and way of composing accents."""
    return visible(unicodedata.normalize("NFKC", text).casefold())


def settings_of(replay: Replay) -> dict[str, str]:
    """Each setting on one line: plain where that reads back the same, else as JSON."""
    header = header_of(replay)
    header["about"] = header.pop("note", None)
    header["options"] = ", ".join(f"{name}={value}" for name, value in replay.options.items())
    if "bots" in header:
        header["bots"] = [bot or NO_BOT for bot in replay.bots]
    return {key: _spelled(header[key]) for key in KEYS if header.get(key) not in (None, "")}


def _spelled(value: Any) -> str:
    if isinstance(value, list) and all(map(_is_plain_name, value)):
        return ", ".join(value)
    if isinstance(value, str) and value.isprintable() and value == value.strip(' ",;'):
        return value
    return json.dumps(value, ensure_ascii=False)


def _is_plain_name(name: str) -> bool:
    return bool(re.fullmatch(r"\w+([ .'’-]\w+)*", name)) and not _AND.search(name)


class Settings:
    """The settings found so far, each with its line."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: dict[str, tuple[str, int]] = {}
        # Lines above the header, and settings such as `Mode: full` that may be options.
        self.titles: list[str] = []
        self.others: dict[str, tuple[str, int]] = {}

    def put(self, key: str, value: str, line: int) -> None:
        if not (value := value.strip()):
            return
        earlier, where = self.found.setdefault(key, (value, line))
        if folded(earlier) != folded(value):
            cause = f"“{key}” was given differently in line {where}. A file holds one game."
            raise ReplayError(cause, line=line)

    def game(self) -> Game[Any]:
        """The game that is given, or else the one that the title or the file's name mentions."""
        given, line = self.found.get("game", ("", 1))
        for text in [given] if given else [*self.titles, PurePath(self.source).stem]:
            bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
            words = "_".join(re.findall("[a-z]+", bare.lower()))
            if len(ids := [id_ for id_ in game_ids() if f"_{id_}_" in f"_{words}_"]) == 1:
                given = ids[0]
                break
        if not given:
            raise ReplayError(
                "This is not a gameviz replay, nor a move list that names its game. If it is a "
                f"move list, add a first line such as “Game: {game_ids()[0]}”."
            )
        try:
            return find_game(given[:80])
        except GamevizError as error:
            raise ReplayError(str(error), line=line) from None

    def option_names(self) -> list[str]:
        """Empty while the game is not known."""
        try:
            return [option.name for option in self.game().options]
        except ReplayError:
            return []

    def players(self) -> list[str]:
        """The names, unless the list leaves them out or only counts them."""
        return [] if self.player_count() else self._list("players")

    def player_count(self) -> int | None:
        count = self._word("players")
        return count if isinstance(count, int) else None

    def versions(self) -> list[int | None]:
        """The versions of the rules to try, oldest first. None stands for the one that is given."""
        return [None] if "rules" in self.found else [*range(1, self.game().rules_version + 1)]

    def blank(self, players: Sequence[str], version: int | None = None) -> Replay:
        """The game before its first move. Raises ReplayError at the setting that is faulty."""
        game = self.game()
        header: dict[str, Any] = {"gameviz": FORMAT, "game": game.id, "players": list(players)}
        given = {
            "rules": version or self._word("rules"),
            "options": self._options(),
            "components": self._json("components"),
            "position": self._json("position"),
            "view": self._word("view"),
            "luck": self._word("luck"),
            "bots": [None if folded(b) == NO_BOT else b.lower() for b in self._list("bots")]
            or None,
        }
        header["title"] = self._text("title") or next(iter(self.titles), "")
        header["note"] = self._text("about")
        given = {key: value for key, value in given.items() if value is not None}
        try:
            return open_header(header | given)
        except GamevizError as error:
            raise ReplayError(str(error), line=self._blame(header, given, str(error))) from None

    def _blame(self, header: dict[str, Any], given: dict[str, Any], cause: str) -> int | None:
        """The line of the first setting with which the header fails in this way."""
        for key, value in {"players": header["players"], **given}.items():
            try:
                open_header(header := header | {key: value})
            except GamevizError as error:
                if str(error) == cause:
                    return self.found[key][1] if key in self.found else None
        return None

    def _json(self, key: str) -> Any:
        if key not in self.found:
            return None
        text, line = self.found[key]
        value, end = value_at(text, 0, line)
        if end < len(text):
            raise ReplayError(f"“{key}” has more text after its end.", line=line)
        return value

    def _text(self, key: str) -> str:
        text = self.found.get(key, ("", 0))[0]
        try:
            return str(self._json(key)) if text.startswith('"') else text
        except ReplayError:
            return text

    def _word(self, key: str) -> int | str | None:
        word = folded(self._text(key))
        number = whole_number(re.sub(r"[.,]0+$", "", word))
        return (word or None) if number is None else number

    def _list(self, key: str) -> list[str]:
        text = self.found.get(key, ("", 0))[0]
        if text.startswith('["'):
            return [str(item) for item in self._json(key)]
        separator = next((mark for mark in "\t;," if mark in text), "")
        if separator in ",":  # A sentence: “Ann, Ben and Cy”.
            others, _, last = text.rpartition(",")
            text = text if '"' in last else ",".join(filter(None, [others, *_AND.split(last)]))
            separator = "," if "," in text else " "
        items = next(csv.reader([text.replace("\n", separator)], delimiter=separator), [])
        return [name for item in items if (name := item.strip().strip('"'))]

    def _options(self) -> dict[str, str]:
        names, options = self.option_names(), {}
        for key, (value, line) in self.others.items():
            if key in names:
                options[key] = folded(value)
            elif meant := get_close_matches(key, ["options", *names], 1, MISSPELLED):
                cause = f"There is no setting “{key}”. Did you mean “{meant[0]}”?"
                raise ReplayError(cause, line=line)
        text, line = self.found.get("options", ("", 0))
        for part in re.findall(r"[^\s,;\"]+", re.sub(r" ?[=:] ?", "=", folded(text))):
            name, equals, value = part.partition("=")
            if not equals or options.setdefault(name, value) != value:
                cause = f"Write each option once, as name=value, not “{part[:40]}”."
                raise ReplayError(cause, line=line)
        return options
