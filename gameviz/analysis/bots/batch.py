"""A batch is many bot games with the same settings, played on all cores or on a cluster."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from gameviz.analysis import pool
from gameviz.analysis.bots.policies import SEARCH, Bot, policy
from gameviz.analysis.bots.simulation import seat_bots, simulate
from gameviz.analysis.progress import progress_bar
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.playout import Policy, play_out
from gameviz.engine.positions import start
from gameviz.engine.registry import find_game
from gameviz.engine.state import State
from gameviz.record.disk import as_path, write_file
from gameviz.record.formats.files import dumps
from gameviz.record.starting import checked_seed, chosen_rules, component_changes

if TYPE_CHECKING:
    import pandas as pd

# Game n has the seed `seed + n * STRIDE`, so runs with nearby seeds share no games.
STRIDE = 2**32
GAMES_PER_TASK = 40
# Tasks in flight on an executor whose size is not known.
AHEAD = 128


class Result(NamedTuple):
    """One game. `text` is its replay file, if it was recorded. `starter` decided first."""

    seed: int
    moves: int
    scores: Sequence[int]
    winners: tuple[int, ...]
    text: str = ""
    starter: int = 0

    def wins(self) -> list[float]:
        """A shared win is split."""
        seats = range(len(self.scores))
        return [1 / len(self.winners) if seat in self.winners else 0.0 for seat in seats]


@dataclass(frozen=True)
class Batch:
    """The settings that all games of a batch share. `results` plays the games."""

    kind: type[Game[Any]]
    names: Sequence[str]
    bots: Sequence[Bot]
    options: Mapping[str, Any]
    components: Mapping[str, Any] | None
    seed: int
    rules: int | None = None

    @classmethod
    def of(
        cls,
        game: str | Game[Any],
        bots: Bot | Sequence[Bot],
        players: int | Sequence[str] | None,
        options: Mapping[str, object],
        components: Mapping[str, Any] | str | PathLike[str] | None,
        seed: int | str | None,
        rules: int | None = None,
    ) -> Batch:
        """Check what a user gave, before any worker starts. Raises GamevizError."""
        found = find_game(game)
        names, seated = seat_bots(found, bots, players)
        changes = component_changes(found, components)
        rules = chosen_rules(found, rules, components)
        start(found, found.setup(len(names), options, changes, rules))
        seed = checked_seed(seed)
        number = seed if isinstance(seed, int) else Random(seed).randrange(STRIDE)
        return cls(type(found), names, seated, options, changes, number, rules)

    def results(
        self,
        games: int,
        *,
        jobs: int | None = None,
        executor: Executor | None = None,
        out: str | PathLike[str] | None = None,
        progress: bool = True,
    ) -> Iterator[Result]:
        """The games in order, whatever the number of workers. Nothing is kept."""
        for name, value in ("games", games), ("jobs", 1 if jobs is None else jobs):
            if not isinstance(value, int) or value < 1:
                raise GamevizError(f"{name} must be a whole number from 1 up, not {value!r}.")
        workers = min(jobs or pool.cores(), games, 8 * pool.cores())
        size = 1 if SEARCH in self.bots else max(1, min(GAMES_PER_TASK, games // (8 * workers)))
        shares = (range(first, min(first + size, games)) for first in range(0, games, size))
        tasks = (partial(self.play, numbers, out is not None) for numbers in shares)
        ahead = AHEAD if executor else 2 * workers + 1
        with ExitStack() as stack:
            if executor is None and workers == 1:
                executor = pool.InProcess()
            elif executor is None and jobs is not None:
                executor = stack.enter_context(pool.private(workers))
            show = stack.enter_context(progress_bar("Playing", progress))
            played = 0
            for finished in pool.in_order(executor, tasks, ahead):
                for result in finished:
                    if out is not None:
                        name = f"{self.kind.id}-{played:0{len(str(games - 1))}}"
                        _keep(as_path(out), name, result.text)
                    played += 1
                    yield result
                show(played / games)

    def play(self, numbers: range, recorded: bool) -> list[Result]:
        game, results = pool.game_of(self.kind), []
        setup = game.setup(len(self.bots), self.options, self.components, self.rules)
        opening, _ = start(game, setup)
        policies = [policy(game, bot, setup) for bot in self.bots]
        for seed in (self.seed + number * STRIDE for number in numbers):
            if recorded:
                shared = {"players": self.names, "components": self.components, **self.options}
                replay = simulate(game, self.bots, seed=seed, rules=self.rules, **shared)
                state, moves, text = replay.end.state, len(replay), dumps(replay)
                starter = replay.starter or 0
            else:
                state, text = opening.copy(), ""
                moves, starter = _play_out(state, policies, Random(seed))
            results.append(Result(seed, moves, state.score, game.winners(state), text, starter))
        return results


def _play_out(state: State, policies: Sequence[Policy], rng: Random) -> tuple[int, int]:
    """The number of moves, and the seat that was asked first."""
    starter = 0

    def opening(seat: int, state: State, rng: Random) -> Move:
        nonlocal starter
        # From here on the hot loop calls the bots themselves.
        starter, seated[:] = seat, policies
        return policies[seat](state, rng)

    seated: list[Policy] = [partial(opening, seat) for seat in range(len(policies))]
    moves = play_out(state, seated, rng)
    return moves, starter


def simulate_many(
    game: str | Game[Any],
    games: int = 100,
    bots: Bot | Sequence[Bot] = "steady",
    *,
    players: int | Sequence[str] | None = None,
    seed: int | str | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    out: str | PathLike[str] | None = None,
    components: Mapping[str, Any] | str | PathLike[str] | None = None,
    rules: int | None = None,
    progress: bool = True,
    **options: object,
) -> pd.DataFrame:
    """A row per game: `seed`, `moves`, `score_0`…, `win_0`… and `starter`.

    A shared win is split, and `starter` is the seat that had the first decision.

    It runs on all cores, on `jobs` of them, or on any `executor`. With `out`, each game is saved
    in that folder. `simulate` plays any of them again from its seed.

    >>> games = simulate_many("quebec", 4, players=3, seed=1, jobs=1)
    >>> len(games), games.filter(like="win_").columns.tolist()
    (4, ['win_0', 'win_1', 'win_2'])
    """
    import pandas as pd

    batch = Batch.of(game, bots, players, options, components, seed, rules)
    seats = range(len(batch.bots))
    columns: dict[str, Any] = {"seed": [], "moves": array("q")}
    columns |= {f"score_{seat}": array("q") for seat in seats}
    columns |= {f"win_{seat}": array("d") for seat in seats}
    columns["starter"] = array("q")
    for result in batch.results(games, jobs=jobs, executor=executor, out=out, progress=progress):
        row = result.seed, result.moves, *result.scores, *result.wins(), result.starter
        for column, value in zip(columns.values(), row, strict=True):
            column.append(value)
    return pd.DataFrame(columns).rename_axis("game")


def _keep(folder: Path, name: str, text: str) -> None:
    """Save a game, without writing over a different one."""
    content = text.encode()
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    except OSError as error:
        raise GamevizError(f"Games cannot be saved in {folder}: {error.strerror}.") from None
    write_file(path, content)


Series = Batch  # The name that it had in version 1.0.
