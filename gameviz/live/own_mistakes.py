"""The mistakes that the saved reviews of a workspace's games have found in people's play."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from gameviz.analysis.review.findings import Mistake
from gameviz.analysis.review.practice import own_mistakes
from gameviz.engine.errors import GamevizError
from gameviz.live.library import key_of
from gameviz.live.workspace import Workspace

# Each game has to be played through, so only so many of the newest reviewed ones count.
MOST_GAMES = 20


class Exercise(NamedTuple):
    """A mistake in the game that is saved under `key`. `kind` says what it was about."""

    key: str
    mistake: Mistake
    kind: str

    @property
    def id(self) -> str:
        return f"{self.mistake.node.number}:{self.key}"

    @property
    def player(self) -> str:
        return self.mistake.node.replay.players[self.mistake.seat]


def kind_of(mistake: Mistake) -> str:
    return f"{mistake.node.replay.game.title}: {mistake.explanation.topic.title}"


def exercises(workspace: Workspace) -> list[Exercise]:
    """The costliest first. A file that cannot be read is passed over: the list of games says so."""
    found, games = list[Exercise](), 0
    for name in workspace.library.files():
        with suppress(OSError, GamevizError):
            if games < MOST_GAMES and b'"review"' in workspace.store.read(name).partition(b"\n")[0]:
                replay, games = workspace.open(key_of(name)).replay, games + 1
                found += [Exercise(key_of(name), m, kind_of(m)) for m in own_mistakes([replay])]
    return sorted(found, key=lambda exercise: -exercise.mistake.win.mean)
