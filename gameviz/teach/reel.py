"""Moves as a run of pictures: one for each move, and one for each scene of a scoring."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from gameviz.engine.events import Fact
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.record.node import Node


class Shot(NamedTuple):
    """A view of the game in or after the move of `node`, and the facts that led to it."""

    node: Node
    view: State
    facts: list[Fact]
    scene: str = ""
    scene_number: int | None = None


def still(node: Node, seat: Viewpoint) -> Shot:
    return Shot(node, node.view(seat), [])


def shots(nodes: Iterable[Node], seat: Viewpoint) -> list[Shot]:
    reel = []
    for node in nodes:
        scenes = node.scenes(seat)
        reel += [Shot(node, s.state, s.facts, s.title, number) for number, s in enumerate(scenes)]
        told = sum(len(scene.facts) for scene in scenes)
        reel.append(Shot(node, node.view(seat), node.facts(seat)[told:]))
    return reel
