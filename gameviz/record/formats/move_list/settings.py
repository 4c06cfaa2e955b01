"""What a move list says besides its moves: the game, the players, the options."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.game import Game
from gameviz.engine.moves import whole_number
from gameviz.engine.registry import find_game, game_ids
from gameviz.record.formats.header import open_header
from gameviz.record.formats.json_values import value_at
from gameviz.record.formats.lines import FORMAT, header_of
from gameviz.record.formats.move_list.players import AND, names_in, without_remarks
from gameviz.record.formats.move_list.remarks import dates_in
from gameviz.record.formats.move_list.spelling import plain, plain_move, words_of
from gameviz.record.names import folded as folded
from gameviz.record.names import visible as visible
from gameviz.record.replay import Replay

# `about` is the header's note, since a sheet's `note` column belongs to the moves.
KEYS = (
    "saved_moves", "game", "players", "options", "title", "date", "rules", "bots", "luck", "view",
    "position", "components", "about",
)  # fmt: skip
_OTHER_KEYS = {
    "player": "players", "player_names": "players", "names": "players", "seats": "players",
    "seating": "players", "spieler": "players", "spiel": "game", "option": "options",
    "played_on": "date", "datum": "date", "titel": "title",
}  # fmt: skip
LONGEST_NAMES = 2000
NO_BOT = "none"
# A setting this like an option is refused: to pass it over would change the rules unseen.
MISSPELLED = 0.75


def key_of(label: str) -> str:
    """The setting that a label names, in the spelling of `KEYS` and of options."""
    key = "_".join(words_of(re.sub(r"\(.*\)", "", label[:100])))
    return _OTHER_KEYS.get(key, key)


def settings_of(replay: Replay) -> dict[str, str]:
    """Each setting on one line: plain where that reads back the same, else as JSON."""
    header = header_of(replay)
    header["saved_moves"] = len(replay)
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
    return bool(re.fullmatch(r"\w+([ .'’-]\w+)*", name)) and not AND.search(name)


class Settings:
    """The settings found so far, each with its line."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: dict[str, tuple[str, int]] = {}
        # Lines above the header, and settings such as `Mode: full` that may be options.
        self.titles: list[str] = []
        self.others: dict[str, tuple[str, int]] = {}
        # What goes into the game's note, and what the user must be told.
        self.remarks: list[str] = []
        self.warnings: list[str] = []
        # Whether a text has the last line of a saved one, or a sheet all cells of its last row.
        self.has_end_line = self.has_whole_rows = False
        # The last line, if no line break follows it.
        self.open_line: int | None = None

    def put(self, key: str, value: str, line: int) -> None:
        if not (value := value.strip()):
            return
        earlier, where = self.found.setdefault(key, (value, line))
        if key == "date" and earlier != value:  # A game may take two evenings.
            self.remarks += {f"Date: {value}"}.difference(self.remarks[-1:])
        elif folded(earlier) != folded(value):
            cause = f"“{key}” was given differently in line {where}. A file holds one game."
            raise ReplayError(cause, line=line)

    def add_player(self, name: str, line: int) -> None:
        """For a list that gives each player a line."""
        earlier, first = self.found.get("players", ("", line))
        self.found["players"] = f"{earlier}\n{name}".strip(), first

    def saved_moves(self) -> int:
        """How many moves the list had when gameviz wrote it, or 0."""
        count = self._word("saved_moves")
        return count if isinstance(count, int) else 0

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
        names = [] if self.player_count() else self._list("players")
        return names if self._is_exact("players") else without_remarks(names)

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
        days = dates_in(self._text("date"))
        header["date"] = days[0].isoformat() if len(days) == 1 else None
        header["note"] = self._text("about")
        given = {key: value for key, value in given.items() if value is not None}
        try:
            return open_header(header | given)
        except GamevizError as error:
            raise ReplayError(str(error), line=self._blame(header, given, str(error))) from None

    def unused(self) -> list[str]:
        """What the header says that a replay has no place for."""
        remarks = self.titles[not self._text("title") :]
        if (date := self._text("date")) and len(dates_in(date)) != 1:
            remarks.append(f"Date: {date}")
        if self.players() and self.players() != (written := self._list("players")):
            remarks.append(f"Players: {', '.join(written)}")
        return [*remarks, *self.remarks]

    def doubts(self) -> list[str]:
        if len(days := dates_in(date := self._text("date"))) < 2:
            return self.warnings
        unclear = f"The date “{date}” was not set: it could be {days[0]} or {days[1]}. Write one."
        return [*self.warnings, unclear]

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
        word = folded(plain_move(self._text(key)))
        number = whole_number(re.sub(r"[.,]0+$", "", word))
        return (word or None) if number is None else number

    def _is_exact(self, key: str) -> bool:
        return self.found.get(key, ("", 0))[0].startswith('["')

    def _list(self, key: str) -> list[str]:
        if self._is_exact(key):
            return [str(item) for item in self._json(key)]
        return names_in(self.found.get(key, ("", 0))[0][:LONGEST_NAMES])

    def _options(self) -> dict[str, str]:
        names, options = self.option_names(), {}
        for key, (value, line) in self.others.items():
            if key in names:
                options[key] = folded(plain_move(value))
            elif meant := get_close_matches(key, ["options", *names], 1, MISSPELLED):
                cause = f"There is no setting “{key}”. Did you mean “{meant[0]}”?"
                raise ReplayError(cause, line=line)
        text, line = self.found.get("options", ("", 0))
        for part in re.findall(r"[^\s,;\"]+", re.sub(r" ?[=:] ?", "=", folded(plain(text)))):
            name, equals, value = part.rstrip(".").partition("=")
            if not equals or options.setdefault(name, value) != value:
                cause = f"Write each option once, as name=value, not “{part[:40]}”."
                raise ReplayError(cause, line=line)
        return options
