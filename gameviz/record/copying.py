"""A tree as a flat list, for `copy` and `pickle`, which could not recurse so deep."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from gameviz.record.annotations import NO_ANNOTATIONS, Annotations
from gameviz.record.node import Node


class FlatNode(NamedTuple):
    """A node without its state. `parent` is an index into the list, whose first is the root."""

    parent: int
    move: str
    by: str | None
    id: str | None
    annotations: Annotations | None
    extra: dict[str, Any] | None
    unplayed: tuple[dict[str, Any], ...]


def flatten(nodes: Sequence[Node]) -> list[FlatNode]:
    """The nodes must be in the order of `Replay.nodes`."""
    places: dict[Node | None, int] = {node: place for place, node in enumerate(nodes)}
    return [
        FlatNode(
            places.get(node.parent, 0),
            str(node.move),
            node.by,
            node.id,
            dict(node.annotations) or None,
            node.extra,
            node.unplayed,
        )
        for node in nodes
    ]


def unflatten(root: Node, flat: Sequence[FlatNode]) -> None:
    """Play the moves again after a root that has none."""
    nodes: list[Node] = []
    for kept in flat:
        node = root
        if nodes:
            parent = nodes[kept.parent]
            node = parent.grow(parent.read(kept.move), kept.by, unseen=True)
        node.id, node.annotations = kept.id, kept.annotations or NO_ANNOTATIONS
        if kept.extra or kept.unplayed:
            node.extra, node.unplayed = deepcopy((kept.extra, kept.unplayed))
        nodes.append(node)
