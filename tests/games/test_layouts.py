"""Every game's board can be read and touched in every layout, and its pieces can slide."""

import re
from dataclasses import replace
from functools import cache

import pytest

import gameviz as gv
from gameviz.draw import layouts
from gameviz.engine import Lens
from gameviz.testing import random_game
from gameviz.testing.legibility import layout_faults

GAMES = {game.id: game for game in gv.games().values() if game.picture.board}
TABLES = [
    (id, players)
    for id, game in GAMES.items()
    for players in sorted({min(game.players), max(game.players)})
]
OPTIONS = {("quebec", 5): {"mode": "full_events"}, ("alba_longa", 2): {"spoils_of_war": True}}


@cache
def samples(game, players):
    """The first position, and the last with each kind of step and of scene."""
    replay = random_game(GAMES[game], players, OPTIONS.get((game, players), {}), 1, "steady")
    kinds = {type(node.step): node for node in replay}
    scenes = {scene.title[:6]: node for node in replay[-40:] for scene in node.scenes()}
    return list(dict.fromkeys([replay[0], *kinds.values(), *scenes.values()]))


def board_at(node, seat):
    lens = Lens(node.replay.players, seat)
    return layouts.board_of(node.replay.game.picture, node.view(seat), lens)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_text_is_legible_and_every_move_can_be_touched(game, players):
    faults = {}
    for index, node in enumerate(samples(game, players)):
        seat = node.actor if index % 2 and isinstance(node.actor, int) else None
        faults |= dict.fromkeys(layout_faults(node, seat), node.number)
    assert not faults, "\n".join(f"move {number}: {fault}" for fault, number in faults.items())


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_each_piece_is_one_group_with_its_own_key_and_a_real_origin(game, players):
    for node in samples(game, players):
        drawing = node.drawing()
        keys = re.findall(r'<g transform="translate[^"]*" data-piece="([^"]+)"', drawing.pieces)
        assert keys == list(drawing.movables)
        assert {piece.origin for piece in drawing.movables.values()} <= {"", *drawing.spots}
    assert any(node.drawing().movables for node in samples(game, players))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_players_areas_keep_their_places(game, players):
    seen = {
        (place.area, place.x, place.y)
        for node in samples(game, players)
        for place in node.drawing().places
        if re.fullmatch(r"(seat|city)\d", place.area)
    }
    assert len(seen) == players


@pytest.mark.parametrize("game", GAMES)
def test_a_remembered_area_is_never_out_of_date(game):
    for node in list(gv.example(game))[:260]:
        board = board_at(node, None if node.number % 8 else 0)
        afresh = {name: area._replace(key=None) for name, area in board.areas.items()}
        same = layouts.desktop(board) == layouts.desktop(replace(board, areas=afresh))
        assert same, f"move {node.number}"


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_has_every_area_and_each_compact_one_opens(game):
    board = board_at(gv.example(game)[60], 0)
    phone = layouts.phone(board, 390)
    assert phone.width == 390 and {place.area for place in phone.places} == set(board.areas)
    for place in phone.places:
        assert (layouts.OPEN + place.area in phone.spots) == place.compact
        first = layouts.phone(board, 390, [place.area]).places[0]
        assert (first.area, first.compact) == (place.area, False)


@pytest.mark.parametrize("game", GAMES)
def test_every_spot_has_a_name_and_the_legend_stands_alone(game):
    node, picture = gv.example(game)[60], GAMES[game].picture
    drawing = node.drawing()
    found = [layouts.details_of(picture, node.state, drawing, spot) for spot in drawing.spots]
    assert all(each.name for each in found) and any(each.kind and each.effect for each in found)
    assert len(picture.legend()) > 6
    assert not [entry.name for entry in picture.legend() if "href" in entry.icon]
