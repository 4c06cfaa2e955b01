"""A game's course, and how much of the game it covers."""

from __future__ import annotations

from collections import Counter
from functools import cache
from random import Random
from typing import Any

from gameviz.engine.events import seen
from gameviz.engine.game import Game
from gameviz.engine.playout import play_out, policy_named
from gameviz.engine.positions import start
from gameviz.engine.registry import find_game
from gameviz.record.starting import player_names
from gameviz.teach.lesson.model import Lesson, read_lesson
from gameviz.teach.lesson.script import usual_bot


def lessons(game: str | Game[Any]) -> list[Lesson]:
    """A game's course, in order. Each lesson has `.title`, `.steps` and `.rules`."""
    return list(_course(find_game(game)))


def course_files(game: Game[Any]) -> list[Any]:
    folder = game.folder / "lessons"
    files = [f for f in folder.iterdir() if f.name.endswith(".toml")] if folder.is_dir() else []
    return sorted(files, key=lambda file: file.name)


@cache
def _course(game: Game[Any]) -> tuple[Lesson, ...]:
    return tuple(
        read_lesson(file.read_bytes(), file.name.removesuffix(".toml"), str(file))
        for file in course_files(game)
    )


def lesson_teaching(game: Game[Any], rule: str) -> Lesson | None:
    """The first lesson with a step about a rule, or else the first in which the rule shows."""
    course = _course(game)
    named = (lesson for lesson in course if any(s.file.rule == rule for s in lesson.steps))
    return next(named, None) or next((lesson for lesson in course if rule in lesson.rules), None)


def common_rules(game: str | Game[Any], games: int = 20) -> dict[str, float]:
    """The rules that come up in at least half of some default bot games, with that share."""
    found = find_game(game)
    setup = found.setup(len(player_names(found, None)))
    policies = [policy_named(found, usual_bot(found))] * setup.players
    counts: Counter[str] = Counter()
    for seed in range(games):
        state, facts = start(found, setup)
        state.log = facts
        play_out(state, policies, Random(seed))
        counts.update({fact.rule for fact in seen(facts, None)})
    return {rule: counts[rule] / games for rule in found.rules if 2 * counts[rule] >= games}
