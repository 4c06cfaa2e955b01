"""What the tests of all games do: play on, be refused, and spoil their input."""

from copy import deepcopy

import pytest

import gameviz as gv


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
