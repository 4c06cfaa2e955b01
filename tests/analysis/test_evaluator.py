import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

import gameviz as gv
from gameviz.analysis.bots import bot_move, levels
from gameviz.analysis.evaluator import fitting, selfplay, training
from gameviz.analysis.evaluator.net import Net
from gameviz.analysis.evaluator.shipped import WEIGHTS, availability
from gameviz.engine.registry import find_game
from gameviz.record.seat_export import seat_replay
from tests.analysis import endgames
from tests.analysis.helpers import GAMES, HERE, bot_game, last_auction

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_every_player_count_and_rules_version_is_evaluated(game):
    found = find_game(game)
    assert len((found.folder / WEIGHTS).read_bytes()) < 500_000
    tables = [(players, found.rules_version) for players in found.players] + [(4, 1)]
    for players, rules in dict.fromkeys(tables):
        replay = gv.simulate(game, players=players, rules=rules, seed=3)
        for node in list(replay)[::60]:
            table = gv.evaluate(node)
            assert table.columns.tolist() == ["seat", "win", "lead"] and len(table) == players
            assert table.win.min() >= 0 and table.win.sum() < 1.001 and not table.attrs["notice"]
        winners = replay.end.winners
        assert gv.evaluate(replay).query("win > 0").seat.tolist() == list(winners)


@each_game
def test_expert_and_the_advice_find_the_winning_move(game):
    node, winning = getattr(endgames, game)()
    assert str(gv.advise(node, executor=HERE).best.move) == winning
    # `expert` looks one turn ahead, and only in these two does that turn end the game in its view.
    if game in ("quebec", "crystal_palace"):
        assert str(bot_move(node, "expert", Random(1))) == winning


@pytest.mark.parametrize("game", ["alba_longa", "krakow", "crystal_palace"])
def test_nothing_changes_with_a_secret_that_the_seat_cannot_know(game):
    replay = bot_game(game)
    hidden = [n for n in replay if isinstance(n.actor, int) and n.view(n.actor) != n.state]
    for node in hidden[:: 1 + len(hidden) // 4]:
        seat = node.actor
        twin = seat_replay(replay, seat, until=node).end
        assert twin.state != node.state
        assert gv.evaluate(node, seat).equals(gv.evaluate(twin, seat))
        for bot in "skilled", "expert":
            assert bot_move(node, bot, Random(1)) == bot_move(twin, bot, Random(1))


@pytest.mark.usefixtures("doubloons")
def test_a_game_without_features_falls_back_to_playouts_and_says_so():
    node = last_auction(coins=[0, 3], score=[9, 0], prize=1, sealed=[0]).end
    with pytest.warns(UserWarning, match="no trained evaluator"):
        assert gv.evaluate(node).win.tolist() == [1, 0]
    assert "no trained evaluator" in gv.review(node, executor=HERE).notice
    assert "no trained evaluator" in gv.advise(node, executor=HERE).notice
    assert [level.bot for level in levels("doubloons")] == ["random", "steady", "expert"]
    assert bot_move(node, "expert", Random(1)) == bot_move(node, "search", Random(1))


def test_only_very_different_components_fall_back():
    game = find_game("quebec")
    near, far = (game.setup(4, {}, {"star_values": v}) for v in ([1, 3, 7], [20, 25, 30]))
    assert availability(game, near).evaluator is not None
    assert "very different" in availability(game, far).notice


def test_weights_for_other_features_are_not_used():
    game = type(find_game("quebec"))()
    game.features = replace(game.features, version=game.features.version + 1)
    assert "out of date" in availability(game).notice


def test_numpy_is_imported_only_for_an_evaluation():
    program = (
        "import sys, gameviz as gv, gameviz.analysis.review.practice\n"
        "from gameviz.analysis.evaluation import evaluation\n"
        "replay = gv.simulate('quebec', players=3, seed=1)\n"
        "assert 'numpy' not in sys.modules\n"
        "evaluation(replay[9])\n"
        "assert 'numpy' in sys.modules and 'pandas' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_gradients_are_those_of_the_loss():
    game = find_game("quebec")
    [episode] = selfplay.play(type(game), [], ["gradients"])
    weights = {k: v.astype(float) for k, v in availability(game).evaluator.weights.items()}
    rows = episode.rows[::40].astype(float)
    players, spread = len(episode.scores), weights["spread"]
    ending = [*(episode.scores - episode.scores.mean()), episode.scores.mean(), *episode.wins]
    wanted = np.tile(ending, (len(rows), 1))

    def loss(name, change):
        found = Net(weights | {name: weights[name] + change}).run(rows)
        margins = (((found.margins - wanted[:, :players]) / spread) ** 2).sum()
        level = (((found.level - wanted[:, players]) / (spread * 8)) ** 2).sum()
        entropy = -(wanted[:, players + 1 :] * np.log(found.wins)).sum()
        return (fitting.MARGIN_WEIGHT * margins / 2 + level / 2 + entropy) / len(rows)

    for name, slope in fitting.gradients(Net(weights), rows, wanted).items():
        step = 1e-6 * np.random.default_rng(0).normal(size=slope.shape)
        measured = (loss(name, step) - loss(name, -step)) / 2
        assert measured == pytest.approx((slope * step).sum(), rel=0.01), name


@pytest.fixture
def short_training(monkeypatch):
    monkeypatch.setattr(training, "ROUNDS", 3)
    monkeypatch.setattr(training, "OPENING_ROUNDS", 2)


@pytest.mark.usefixtures("short_training")
def test_training_gives_the_same_weights_if_interrupted_and_on_another_executor(tmp_path):
    def trained(name, seed=1, executor=HERE):
        training.train("quebec", tmp_path / name, seed=seed, effort=0.005, executor=executor)
        return Net.from_bytes((tmp_path / name).read_bytes()).weights["own1"]

    paused = training.Training(find_game("quebec"), tmp_path / "b-training", 1, 0.005)
    list(islice(paused.run(HERE), 3))
    assert len(paused.nets) == 1
    with ThreadPoolExecutor(2) as threads:
        assert np.array_equal(trained("a"), trained("b", executor=threads))
    assert not np.array_equal(trained("a"), trained("c", seed=2))
    with pytest.raises(gv.GamevizError, match="holds another training"):
        trained("a", seed=2)
    (tmp_path / "a-training" / "state.npz").write_bytes(b"cut")
    with pytest.raises(gv.GamevizError, match="damaged"):
        trained("a")


@pytest.mark.usefixtures("doubloons")
@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("doubloons", {}, "cannot be trained"),
        ("quebec", {"seed": -1}, "seed"),
        ("quebec", {"effort": 0}, "effort"),
    ],
)
def test_bad_training_arguments_are_explained(tmp_path, game, arguments, message):
    with pytest.raises(gv.GamevizError, match=message):
        training.train(game, tmp_path / "net.npz", **arguments)
