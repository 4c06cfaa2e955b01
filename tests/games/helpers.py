"""What the tests of all games do: play on, be refused, spoil their input, and look."""

from copy import deepcopy

import pytest

import gameviz as gv
from gameviz.analysis.whatif.board_changes import shapes_of


def play(node, *moves):
    for move in moves:
        node = node.play(move)
    return node


def refusal(node, move):
    with pytest.raises(gv.IllegalMove) as caught:
        node.play(move)
    return caught.value


def refused(node, move):
    """The rule that refuses a move."""
    return refusal(node, move).rule


def nested(keys, value):
    """An owner's change of the one value under these keys."""
    for key in reversed(keys):
        value = {key: value}
    return value


def spoiled(tree, junk, rng):
    """A copy with some of the junk in one place."""
    tree = holder = deepcopy(tree)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or rng.random() < 0.2:
            holder[key] = rng.choice(junk)
            return tree
        holder = holder[key]


def accepted(game, cases, **shared):
    """The opening node of each case that `gv.new` accepts. A case is a dict of its arguments.

    Some cases must be accepted and some refused, or the caller's test would show nothing. An
    error counts as a refusal only if it blames the position or the components.
    """
    nodes, refusals = [], 0
    for case in cases:
        try:
            nodes.append(gv.new(game, **shared, **case).end)
        except (gv.PositionError, gv.ComponentError):
            refusals += 1
    assert min(len(nodes), refusals) >= 10, f"{len(nodes)} accepted, {refusals} refused"
    return nodes


def drawn_spot(drawing, key):
    """The spot of a piece. It fails if only the spot is there, with nothing drawn in it."""
    spot = drawing.spots[key]
    assert any(
        0 <= x - spot.x <= spot.width and 0 <= y - spot.y <= spot.height
        for x, y, _ in shapes_of(drawing)
    ), f"nothing is drawn at {key}"
    return spot
