"""Where the cities lie, and what the picture and the clicks show."""

from gameviz.engine import Lens
from gameviz.games.alba_longa import GAME
from gameviz.testing import random_game
from tests.games.alba_longa.helpers import A, B, C, at, city, jobs
from tests.games.helpers import drawn_spot, play


def test_the_cities_lie_in_seat_order_whoever_moves_or_looks():
    def lefts(node, **lens):
        drawing = GAME.picture.draw(node.state, Lens(node.replay.players, **lens))
        return [drawn_spot(drawing, f"city{seat}").x for seat in (A, B, C)]

    first, second = (at(*[city()] * 3, to_move=seat) for seat in (A, B))
    assert lefts(first) == sorted(lefts(first))
    assert lefts(first) == lefts(second) == lefts(second, seat=C) == lefts(second, focus=C)


def test_an_attack_is_a_scene_that_shows_its_sum():
    node = jobs(city(barracks=2), city(barracks=1), city(quarry=4, temple=1))
    node = play(node, "attack veii", "attack veii", "hero 1", "hero 4", "hero 2")
    assert [scene.title for scene in node.scenes()] == ["The attack on Veii"]
    assert all(part in node.svg() for part in ("= 5", "= 3", "= 2", "8 against 2: 3 hits"))
    assert (
        "Attack 8 (Ben: 1 soldier + hero 4; Ann: 2 soldiers + hero 1) against Veii's defence 2 "
        "(0 soldiers + hero 2): 3 hits. [A7.5]"
    ) in node.explain()


def test_every_choice_but_declining_is_on_the_board():
    replay = random_game(GAME, 2, {"spoils_of_war": True}, 1, "steady")
    for node in {type(n.step): n for n in replay if isinstance(n.actor, int)}.values():
        drawing = GAME.picture.draw(node.state, Lens(replay.players))
        clicks = {str(m): GAME.picture.clicks(node.state, m) for m in node.legal_moves()}
        assert {move for move, keys in clicks.items() if not keys} <= {"skip", "withdraw"}
        for key in {key for keys in clicks.values() for key in keys}:
            # The other targets are places in the backdrop, which may be empty.
            assert key in drawing.spots
            if key.startswith(("city", "hero", "loot", "tray")):
                drawn_spot(drawing, key)
