"""How far a learner has come, kept in the workspace."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct

from gameviz.teach.storage import Stored


class Bookmark(Struct):
    """A lesson's state. `passed` are the steps that were read, solved or shown."""

    step: int = 0
    passed: set[int] = set()
    finished: bool = False
    # The coached game.
    moves: list[str] = []
    deal: int = 0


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


def progress_in(folder: Path) -> Stored[Progress]:
    return Stored(folder / "progress" / "progress.json", Progress)
