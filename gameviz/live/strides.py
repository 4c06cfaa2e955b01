"""Stepping along a line by moves, turns, rounds or a seat's own decisions."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto

from gameviz.engine.seats import Viewpoint
from gameviz.live.cursor import unfolded
from gameviz.record.node import Node


class Stride(StrEnum):
    """How far one step goes."""

    MOVE = auto()
    TURN = auto()
    ROUND = auto()
    OWN = auto()


def stepped(line: Sequence[Node], start: Node, stride: Stride, hops: int, seat: Viewpoint) -> Node:
    """Where so many steps lead, or else that end of the line. Negative hops go back."""
    number, left = start.number, abs(hops)
    way, last = (1, len(line) - 1) if hops > 0 else (-1, 0)
    while left and number != last:
        number += way
        left -= _stops_at(line[number], stride, seat)
    return line[number]


def _stops_at(node: Node, stride: Stride, seat: Viewpoint) -> bool:
    match stride:
        case Stride.MOVE:
            return unfolded(node) is node
        case Stride.TURN:
            return node.starts_turn
        case Stride.ROUND:
            return node.parent is None or node.stage.round != node.parent.stage.round
        case Stride.OWN:
            return node.actor == seat and unfolded(node) is node
