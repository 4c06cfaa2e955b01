"""How far a learner has come, kept in the workspace."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from gameviz.record.store import Store
from gameviz.teach.storage import Stored, Warnings

log = logging.getLogger(__name__)

WARNINGS = Warnings(
    unreadable="Your earlier progress cannot be read just now: {cause}. It is left as it is, and "
    "you can go on.",
    unsaved="Your progress cannot be saved: {cause}. You can go on, and it is kept for as long as "
    "gameviz is running.",
    damaged="The file with your progress was damaged, so your progress starts afresh. The file is "
    "set aside as {name}.",
)


class SavedGame(NamedTuple):
    """A coached game: its moves so far, and the deal that fixes its luck."""

    moves: tuple[str, ...] = ()
    deal: int = 0


class Bookmark(Struct):
    """A lesson's state. `passed` are the steps that were read, solved or shown."""

    step: int = 0
    passed: set[int] = set()
    finished: bool = False
    # The coached game.
    moves: list[str] = []
    deal: int = 0
    # The id of that game's step, if it is known, and the games of any other coached steps.
    coached: str = ""
    other_games: dict[str, SavedGame] = {}
    # The ids of the steps that the numbers above stand for, unless they are 1, 2, 3 and so on.
    step_ids: list[str] = []

    def game_of(self, step_id: str) -> SavedGame:
        if self.coached in ("", step_id):
            return SavedGame(tuple(self.moves), self.deal)
        return self.other_games.get(step_id, SavedGame())

    def keep_game(self, step_id: str, game: SavedGame) -> None:
        if self.coached not in ("", step_id):
            self.other_games[self.coached] = self.game_of(self.coached)
        self.other_games.pop(step_id, None)
        self.coached, self.moves, self.deal = step_id, list(game.moves), game.deal

    def renumber(self, step_ids: Sequence[str]) -> None:
        """Stay with the same steps, after the lesson's author has added or deleted others."""
        places = {id: index for index, id in enumerate(step_ids)}
        old = dict(enumerate(self.step_ids))
        self.step = places.get(old.get(self.step, str(self.step + 1)), self.step)
        passed = (old.get(index, str(index + 1)) for index in self.passed)
        self.passed = {places[id] for id in passed if id in places}
        plain = all(id == str(index + 1) for id, index in places.items())
        self.step_ids = [] if plain else list(step_ids)


class Tally(Struct):
    """Practice in one game. `seed` is that of the question at hand."""

    seed: int = 0
    asked: int = 0
    right: int = 0
    streak: int = 0
    # By topic, the right answers that it takes to make up for the wrong ones.
    missed: dict[str, int] = {}
    # The topics of the latest questions.
    recent: list[str] = []


class Progress(Struct):
    lessons: dict[str, Bookmark] = {}
    practice: dict[str, Tally] = {}
    # The lesson that was open last.
    latest: str = ""


def progress_in(
    folder: Path, warn: Callable[[str], None] = log.warning, store: Store | None = None
) -> Stored[Progress]:
    """`warn` is told if the file is damaged, or cannot be read or saved."""
    return Stored(folder / "progress" / "progress.json", Progress, warn, WARNINGS, store)
