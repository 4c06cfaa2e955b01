"""Training a game's evaluator, in rounds: play some games, then fit the net to the latest ones.

Every game and every shuffle has a seed of its own, so the weights are the same on any executor,
and whether or not the training was interrupted.
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from gameviz.analysis import pool
from gameviz.analysis.evaluator import selfplay
from gameviz.analysis.evaluator.fitting import Fitter
from gameviz.analysis.evaluator.net import Array, Net
from gameviz.analysis.evaluator.selfplay import Episode
from gameviz.analysis.playouts import chunks
from gameviz.analysis.progress import progress_bar
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game
from gameviz.record.disk import as_path, write_file

ROUNDS, OPENING_ROUNDS = 24, 5
# A round fits the net to the games of so many rounds.
MEMORY = 12
# It does so this many times, each on so many of those games with fresh targets.
REFRESHES, GAMES_PER_REFRESH = 10, 64
# From the first round to the last: Adam's step, and how much of a game a target looks ahead.
RATE, REACH = (2e-3, 3e-4), (0.12, 0.025)
# The final fit: its refreshes, its reach, and Adam's first step and how far that shrinks.
FINAL_REFRESHES, FINAL_REACH, FINAL_RATE, FINAL_DECAY = 200, 0.03, 1.5e-3, 0.15
# On the progress bar, it counts as so many rounds.
FINAL_SHARE = 4
GAMES_PER_TASK = 8
AHEAD = 64
PARTS = ("fitted", "average", "momentum", "variance")


def train(
    game: str | Game[Any],
    out: str | PathLike[str],
    *,
    seed: int = 1,
    effort: float = 1,
    work: str | PathLike[str] | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> None:
    """Train a game's evaluator, and save its weights as `out`. `effort` multiplies the games.

    Each round is saved in the folder `work`, by default beside `out`, and the same call goes on
    from there. The folder keeps each round's net, as `net-01.npz` and so on.
    """
    path = as_path(out)
    folder = path.with_name(f"{path.stem}-training") if work is None else as_path(work)
    training = Training(find_game(game), folder, seed, effort)
    with progress_bar("Training", progress) as show:
        for done in training.run(executor):
            show(done)
    write_file(path, training.weights.read_bytes())
    training.forget_games()


class Training:
    """A training under way. It takes up what its folder holds."""

    def __init__(self, game: Game[Any], folder: Path, seed: int, effort: float) -> None:
        if game.features is None or not game.bots:
            raise GamevizError(
                f"{game.title} cannot be trained: that takes features and a rule-of-thumb bot."
            )
        if not isinstance(seed, int) or not 0 <= seed < 2**32:
            raise GamevizError(f"The seed must be a whole number from 0 up, not {seed!r}.")
        if not isinstance(effort, int | float) or not 0 < effort <= 100:
            raise GamevizError(f"The effort must be above 0 and at most 100, not {effort!r}.")
        self.game, self.features, self.folder = game, game.features, folder
        self.seed, self.effort = seed, effort
        self.plan = (
            f"{game.id}, seed {seed}, effort {effort:g}, rules version {game.rules_version}, "
            f"features version {game.features.version}"
        )
        self.nets: list[Net] = []
        self.games: dict[int, list[Episode]] = {}
        self.fitter: Fitter | None = None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if (folder / "state.npz").exists():
                self._resume()
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            cause = getattr(error, "strerror", None) or "what it holds is damaged"
            raise GamevizError(f"The training cannot use the folder {folder}: {cause}.") from None

    def run(self, executor: Executor | None = None) -> Iterator[float]:
        """The share that is done, as it grows. Stop reading to pause."""
        for number in range(len(self.nets), ROUNDS):
            played: list[Episode] = []
            for share in self._play(number, played, executor):
                yield (number + 0.8 * share) / (ROUNDS + FINAL_SHARE)
            self.games[number] = played
            self.games.pop(number - MEMORY, None)
            self._fit(number)
            self._save(number)
            yield (number + 1) / (ROUNDS + FINAL_SHARE)
        if not self.weights.exists():
            for share in self._final_fit(executor):
                yield (ROUNDS + FINAL_SHARE * share) / (ROUNDS + FINAL_SHARE)

    @property
    def weights(self) -> Path:
        """Where the net lies once `run` has ended."""
        return self.folder / "final.npz"

    def _play(
        self, number: int, played: list[Episode], executor: Executor | None
    ) -> Iterator[float]:
        """Add a round's games to `played`."""
        opening = number < OPENING_ROUNDS
        count = self._scaled(self.features.schedule[0 if opening else 1])
        # The newest net meets itself, and a few of its earlier selves.
        nets = [] if opening else self.nets[:number][::-4][:3][::-1]
        seeds = [f"training/{self.seed}/{number}/{n}" for n in range(count)]
        tasks = (
            partial(selfplay.play, type(self.game), nets, seeds[some.start : some.stop])
            for some in chunks(range(count), GAMES_PER_TASK)
        )
        for episodes in pool.in_order(executor, tasks, AHEAD if executor else 0):
            played += episodes
            yield len(played) / count

    def _final_fit(self, executor: Executor | None) -> Iterator[float]:
        """Many fresh targets, which carry the results far back through long games."""
        assert self.fitter is not None
        self.games.clear()
        games: list[Episode] = []
        for number in range(min(ROUNDS, self.features.schedule.final_rounds)):
            played = self._saved_games(number) if self._file("games", number).exists() else []
            if not played:
                yield from (0.0 for _ in self._play(number, played, executor))
            games += played
        rng, count = np.random.default_rng([self.seed, ROUNDS]), self._scaled(FINAL_REFRESHES)
        for done in range(count if games else 0):
            chosen = [games[n] for n in rng.permutation(len(games))[:GAMES_PER_REFRESH]]
            self.fitter.fit(chosen, FINAL_REACH, FINAL_RATE * FINAL_DECAY ** (done / count), rng)
            yield (done + 1) / count
        write_file(self.weights, self.fitter.net.to_bytes())

    def forget_games(self) -> None:
        """Delete the saved games, which are large and of no use once the training is done."""
        for number in range(ROUNDS):
            self._file("games", number).unlink(missing_ok=True)

    def _scaled(self, count: int) -> int:
        return max(1, round(count * self.effort))

    def _fit(self, number: int) -> None:
        games = [episode for n in sorted(self.games) for episode in self.games[n]]
        if self.fitter is None:
            size, sample = games[0].table, [(e.rows[::8].astype(np.float32), e) for e in games]
            table = np.concatenate([rows[:, :size] for rows, _ in sample])
            seats = [r[:, size:].reshape(len(r) * len(e.scores), -1) for r, e in sample]
            net = Net.fresh(self.features, table, np.concatenate(seats), self.seed)
            self.fitter = Fitter.of(net)
        rng = np.random.default_rng([self.seed, number])
        rate, reach = (a * (b / a) ** (number / (ROUNDS - 1)) for a, b in (RATE, REACH))
        for _ in range(self._scaled(REFRESHES)):
            chosen = rng.permutation(len(games))[:GAMES_PER_REFRESH]
            self.fitter.fit([games[n] for n in chosen], reach, rate, rng)
        self.nets.append(self.fitter.net)

    def _file(self, what: str, number: int) -> Path:
        return self.folder / f"{what}-{number + 1:02}.npz"

    def _save(self, number: int) -> None:
        """The state comes last, so that a round counts only once all its files are there."""
        assert self.fitter is not None
        games = {
            f"{n}/{field}": np.asarray(value)
            for n, episode in enumerate(self.games[number])
            for field, value in episode._asdict().items()
        }
        _write(self._file("games", number), games)
        write_file(self._file("net", number), self.nets[-1].to_bytes())
        state = {f"{p}/{n}": v for p in PARTS for n, v in getattr(self.fitter, p).items()}
        state |= {"plan": np.array(self.plan), "done": np.array([number + 1, self.fitter.steps])}
        _write(self.folder / "state.npz", state)
        if number - MEMORY >= self.features.schedule.final_rounds:
            self._file("games", number - MEMORY).unlink(missing_ok=True)

    def _resume(self) -> None:
        state = _read(self.folder / "state.npz")
        if (plan := str(state["plan"])) != self.plan:
            raise GamevizError(
                f"The folder {self.folder} holds another training ({plan}). "
                "Name another folder, or delete that one."
            )
        rounds, steps = map(int, state["done"])
        fitted, average, momentum, variance = (_under(state, part) for part in PARTS)
        self.fitter = Fitter(fitted, average, momentum, variance, steps)
        self.nets = [Net(_read(self._file("net", number))) for number in range(rounds)]
        for number in range(max(0, rounds - MEMORY), rounds) if rounds < ROUNDS else ():
            self.games[number] = self._saved_games(number)

    def _saved_games(self, number: int) -> list[Episode]:
        saved = _read(self._file("games", number))
        return [
            Episode._make(saved[f"{n}/{field}"] for field in Episode._fields)
            for n in range(len(saved) // len(Episode._fields))
        ]


def _under(arrays: dict[str, Array], part: str) -> dict[str, Array]:
    prefix = f"{part}/"
    return {name.removeprefix(prefix): v for name, v in arrays.items() if name.startswith(prefix)}


def _read(path: Path) -> dict[str, Array]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


def _write(path: Path, arrays: dict[str, Any]) -> None:
    file = io.BytesIO()
    np.savez(file, **arrays)
    write_file(path, file.getvalue())
