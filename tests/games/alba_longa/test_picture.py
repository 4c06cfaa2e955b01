"""Which city is in front, and what the picture and the clicks show."""

from gameviz.engine import Lens
from gameviz.games.alba_longa import GAME
from gameviz.testing import random_game
from tests.games.alba_longa.helpers import A, B, C, at, city, jobs
from tests.games.helpers import drawn_spot, play


def in_front(node, **lens):
    drawing = GAME.picture.draw(node.state, Lens(node.replay.players, **lens))
    (seat,) = (s for s in node.state.seats if drawn_spot(drawing, f"city{s}").focus is None)
    return seat


def test_the_front_city_is_the_chosen_one_else_the_viewers_else_the_actors():
    node = at(*[city()] * 3, to_move=B)
    assert [in_front(node), in_front(node, seat=C), in_front(node, seat=C, focus=A)] == [B, C, A]


def test_an_attack_is_a_scene_that_shows_its_sum():
    node = jobs(city(barracks=2), city(barracks=1), city(quarry=4, temple=1))
    node = play(node, "attack veii", "attack veii", "hero 1", "hero 4", "hero 2")
    assert [scene.title for scene in node.scenes()] == ["The attack on Veii"]
    assert all(part in node.svg() for part in ("= 5", "= 3", "= 2", "8 against 2: 3 hits"))
    assert (
        "Attack 8 (Ben: 1 soldier + hero 4; Ann: 2 soldiers + hero 1) against Veii's defence 2 "
        "(0 soldiers + hero 2): 3 hits. [A7.5]"
    ) in node.explain()


def test_every_choice_but_declining_is_on_the_board_whichever_city_is_in_front():
    replay = random_game(GAME, 2, {"spoils_of_war": True}, 1, "steady")
    for node in {type(n.step): n for n in replay if isinstance(n.actor, int)}.values():
        for focus in (A, B):
            drawing = GAME.picture.draw(node.state, Lens(replay.players, focus=focus))
            clicks = {str(m): GAME.picture.clicks(node.state, m) for m in node.legal_moves()}
            assert {move for move, keys in clicks.items() if not keys} <= {"skip", "withdraw"}
            for key in {key for keys in clicks.values() for key in keys}:
                # The other targets are places in the backdrop, which may be empty.
                assert key in drawing.spots
                if key.startswith(("city", "hero", "loot", "tray")):
                    drawn_spot(drawing, key)
