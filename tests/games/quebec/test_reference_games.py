"""The co-designer's program played these games. See reference/README.md."""

import gzip
import json
from itertools import pairwise
from pathlib import Path

import pytest

import gameviz as gv
from tests.games.quebec.helpers import legal

FILES = sorted((Path(__file__).parent / "reference").glob("*.gz"))


def lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def agrees(node, expected):
    position = node.position()
    return {key: position[key] for key in expected} == expected


def way_to(node, expected):
    """The end of this turn that has the expected position, by any follow-up choices."""
    if node.starts_turn or node.actor is None:
        return node if agrees(node, expected) else None
    ends = (way_to(node.play(move), expected) for move in node.legal_moves())
    return next((end for end in ends if end is not None), None)


def test_all_six_games_are_here():
    assert sum(len(lines(path)) - 1 for path in FILES) == 921


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_reference_game_replays_with_the_same_moves_and_positions(path):
    header, *turns = lines(path)
    node = gv.new("quebec", header["players"], position=header["position"]).end
    assert agrees(node, header["position"])
    for number, turn in enumerate(turns, start=2):
        assert legal(node) == turn["legal"], f"line {number}"
        node = way_to(node.play(turn["move"]), turn["position"])
        assert node is not None, f"line {number}"
    assert node.winners


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_game_starts_from_a_reference_position_with_or_without_its_tiles(path):
    header, *turns = lines(path)
    for turn, following in list(pairwise(turns))[::5]:
        for tiles in ({}, {"tiles": header["position"]["tiles"]}):
            node = gv.new("quebec", position=turn["position"] | tiles, seed=1).end
            assert agrees(node, turn["position"] | tiles)
            assert legal(node) == following["legal"]
