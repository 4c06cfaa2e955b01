"""What the home page shows of the examples. They never change, so all tabs share it."""

from __future__ import annotations

import re
from base64 import b64encode
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from gameviz.analysis import simulate
from gameviz.draw.marks import Marks, whole_svg
from gameviz.engine.game import Game
from gameviz.engine.registry import games
from gameviz.engine.seats import SPECTATOR
from gameviz.record.examples import example, example_files
from gameviz.record.replay import Replay


@dataclass(frozen=True)
class Preview:
    name: str
    # A static site unpickles its previews, which would make a second copy of a game.
    game_id: str
    title: str
    players: list[str]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    branches: int
    # It was played under an earlier version of the rules.
    outdated: bool

    @property
    def game(self) -> Game[Any]:
        return games()[self.game_id]

    @property
    def by_experts(self) -> bool:
        return self.name == f"{self.game.id}-expert"


# A static site fills this with what `prepare` gave when it was built.
PREPARED: dict[str, Any] = {}


def prepare() -> dict[str, Any]:
    pictures = {f"thumbnail {game.id}": thumbnail(game) for game in games().values()}
    return {"previews": previews(), **pictures}


@cache
def previews() -> list[Preview]:
    if "previews" in PREPARED:
        return list(PREPARED["previews"])
    found = []
    for name in example_files():
        replay = example(name)
        end, branches = replay.end, sum(len(node.children[1:]) for node in replay.nodes())
        title = replay.title or replay.game.title
        facts = replay.players, end.score, end.winners or (), len(replay), branches
        outdated = replay.setup.rules_version < replay.game.rules_version
        found.append(Preview(name, replay.game.id, title, *facts, outdated))
    # The home page shows each game's first, which must not teach rules that were corrected.
    return sorted(found, key=lambda p: (p.game.order, p.outdated, p.by_experts))


@cache
def thumbnail(game: Game[Any]) -> str:
    """A game well under way, as an image address. Text would be too small to read."""
    if prepared := PREPARED.get(f"thumbnail {game.id}"):
        return str(prepared)
    replay = _sample_game(game)
    node = next((n for n in replay[len(replay) * 7 // 10 :] if n.starts_turn), replay.end)
    drawing = node.drawing(SPECTATOR)
    width, height = game.picture.cover or (drawing.width, drawing.height)
    drawing = replace(drawing, width=width, height=height, spots={})
    picture = re.sub(r"<text\b.*?</text>", "", whole_svg(drawing, replay.players, Marks(), ""))
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()


def _sample_game(game: Game[Any]) -> Replay:
    if game.id in example_files():
        return example(game.id)
    return simulate(game, bots=["random"] * game.players[0], seed=1)
