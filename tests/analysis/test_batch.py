import json
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import gameviz as gv
from gameviz.analysis.bots.batch import Batch
from tests.analysis.helpers import GAMES, HERE


def run(*arguments):
    command = [sys.executable, "-m", "gameviz", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_one_seed_gives_the_same_table_on_any_number_of_workers(doubloons):
    def play(**where):
        return gv.simulate_many("doubloons", 90, ["steady", "random"], seed=3, **where)

    alone = play(jobs=1)
    assert list(alone.columns) == [
        "seed",
        "moves",
        "score_0",
        "score_1",
        "win_0",
        "win_1",
        "starter",
    ]
    assert len(alone) == alone.seed.nunique() == 90
    assert (alone.win_0 + alone.win_1 == 1).all()
    with ThreadPoolExecutor(5) as threads:
        assert all(alone.equals(other) for other in (play(), play(jobs=3), play(executor=threads)))


def test_it_runs_on_a_dask_cluster():
    from distributed import Client, LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        far = gv.simulate_many("quebec", 12, "random", seed=3, executor=client.get_executor())
    assert far.equals(gv.simulate_many("quebec", 12, "random", seed=3, jobs=1))


def test_a_local_function_plays_in_the_pool(doubloons):
    table = gv.simulate_many("doubloons", 8, lambda position, legal: legal[0], players=2)
    # Nobody bids, so each keeps six coins, which are worth three points.
    assert set(table.score_0) == set(table.score_1) == {3}
    assert set(table.win_0) == {0.5}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_the_same_recorded_or_not(game, tmp_path):
    table = gv.simulate_many(game, 2, "random", seed=5, jobs=1)
    assert table.equals(gv.simulate_many(game, 2, "random", seed=5, jobs=1, out=tmp_path))
    saved = gv.load(tmp_path / f"{game}-1.jsonl")
    again = gv.simulate(game, "random", seed=table.seed[1])
    assert len(saved) == len(again) == table.moves[1]
    assert saved.end.score == again.end.score == tuple(table.filter(like="score_").iloc[1])


def test_saved_games_are_never_written_over(doubloons, tmp_path):
    for seed in 1, 1, 2:
        gv.simulate_many("doubloons", 1, seed=seed, out=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {
        "doubloons-0.jsonl",
        "doubloons-0-2.jsonl",
    }


def test_memory_does_not_grow_with_the_games(doubloons):
    batch = Batch.of("doubloons", "random", 2, {}, None, 1)

    def peak(games):
        tracemalloc.start()
        assert sum(1 for _ in batch.results(games, executor=HERE)) == games
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    # Keeping as little as one number for each game would take 8 bytes.
    assert peak(2000) + 8 * 2000 > peak(4000)


def test_the_command_prints_totals_that_add_up(tmp_path):
    arguments = "simulate", "quebec", "--players", 3, "--bots", "random", "--games", 4, "--seed", 2
    done = run(*arguments, "--option", "mode=family", "--json", "--jobs", 1, "--out", tmp_path)
    totals, games = json.loads(done.stdout), [gv.load(path) for path in tmp_path.iterdir()]
    assert totals["games"] == len(games) == sum(totals["wins"]) + totals["no_winner"] == 4
    assert totals["moves"] == sum(map(len, games))
    assert {game.options["mode"] for game in games} == {"family"}
    assert "95% interval" in run(*arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("--games", 0), "games must be"), (("--option", "mode"), "as name=value")],
)
def test_the_command_explains_bad_input(arguments, message):
    done = run("simulate", "quebec", *arguments)
    assert done.returncode == 1
    assert message in done.stderr and "Traceback" not in done.stderr
