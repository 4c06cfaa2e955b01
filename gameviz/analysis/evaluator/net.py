"""The net: two hidden layers that all seats share, so one net serves every player count.

A position is a row of numbers: the table's, then each seat's. Each layer sees its own seat and
the average of all seats. The outputs correct the game's own guess at each final score.
"""

from __future__ import annotations

import io
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameviz.analysis.evaluator.prospects import Prospects, result_of
from gameviz.engine.features import Features, one_hot
from gameviz.engine.game import Game
from gameviz.engine.state import State

Array: TypeAlias = NDArray[Any]
Weights: TypeAlias = dict[str, Array]

FIRST_LAYER, SECOND_LAYER = 96, 48
# The outputs for each seat. The last two are averaged over the seats.
MARGIN, WIN, LEVEL, NOBODY = range(4)
PLAYER_COUNTS = one_hot(6)
# The table's average score is far less certain than the margins, and matters far less.
LEVEL_SPREADS = 8


@cache
def _step_flags(steps: tuple[type, ...]) -> dict[type | None, list[float]]:
    return dict(zip([*steps, None], one_hot(len(steps)), strict=True))


def encode(features: Features[Any], view: State, rows: bytearray) -> int:
    """Add an unfinished position's numbers to `rows`, and say how many of them are the table's."""
    table, seats = features.read(view)
    guesses = [numbers[0] for numbers in seats]
    mean = sum(guesses) / len(guesses)
    *_, second, best = sorted(guesses)
    doubt = features.spread * (table[0] + 0.02) ** 0.5
    step, flags = view.agenda[-1], _step_flags(tuple(features.steps))
    actor, idle = getattr(step, "seat", None), flags[None]
    busy = flags.get(type(step), idle)
    numbers = [mean, *table, *PLAYER_COUNTS[min(len(seats), 6) - 1]]
    size = len(numbers)
    for seat, own in enumerate(seats):
        lead = (own[0] - (second if own[0] == best else best)) / doubt
        own[0] -= mean
        numbers += own
        numbers.append(-5 if lead < -5 else 5 if lead > 5 else lead)
        numbers += busy if actor is None or actor == seat else idle
    rows += struct.pack(f"{len(numbers)}f", *numbers)
    return size


class Pass(NamedTuple):
    """The layers' values for a batch of positions, which fitting needs as well as the results."""

    seats: Array
    context: Array
    first: Array
    pooled: Array
    second: Array
    # By position and seat: points over the table's average.
    margins: Array
    # By position: the table's average score.
    level: Array
    # By position and seat, with a last column for a game that nobody wins.
    wins: Array


@dataclass(frozen=True)
class Net:
    """A game's evaluator. Besides the layers, `weights` holds how the inputs are scaled."""

    weights: Weights

    @classmethod
    def fresh(cls, features: Features[Any], table: Array, seats: Array, seed: int) -> Net:
        """An untrained net, scaled for inputs like these rows of the table and of seats."""
        rng = np.random.default_rng(seed)
        wide, shared = seats.shape[1], table.shape[1] + seats.shape[1]

        def layer(inputs: int, outputs: int, gain: float) -> Array:
            return rng.normal(0, gain / inputs**0.5, (inputs, outputs))

        weights = {
            "version": np.array(features.version),
            "spread": np.array(features.spread),
            "table_mean": table.mean(0),
            "table_scale": 1 / np.maximum(table.std(0), 0.5),
            "seat_mean": seats.mean(0),
            "seat_scale": 1 / np.maximum(seats.std(0), 0.5),
            "own1": layer(wide, FIRST_LAYER, 0.7),
            "all1": layer(shared, FIRST_LAYER, 0.5),
            "bias1": np.zeros(FIRST_LAYER),
            "own2": layer(FIRST_LAYER, SECOND_LAYER, 1),
            "all2": layer(FIRST_LAYER, SECOND_LAYER, 0.5),
            "bias2": np.zeros(SECOND_LAYER),
            "out": layer(SECOND_LAYER, 4, 0.05),
            "direct": np.zeros((wide, 4)),
            "bias3": np.array([0, 0, 0, -3]),
        }
        return cls({name: values.astype(np.float32) for name, values in weights.items()})

    @classmethod
    def from_bytes(cls, content: bytes) -> Net:
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            return cls(dict(arrays))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        arrays: dict[str, Any] = self.weights
        np.savez(file, **arrays)
        return file.getvalue()

    def run(self, rows: Array) -> Pass:
        """All rows must be of one player count."""
        w, count = self.weights, len(rows)
        size, wide = len(w["table_mean"]), len(w["seat_mean"])
        raw = rows[:, size:].reshape(count, -1, wide)
        players = raw.shape[1]
        share = np.full(players, 1 / players, np.float32)
        seats = (raw - w["seat_mean"]) * w["seat_scale"]
        table = (rows[:, :size] - w["table_mean"]) * w["table_scale"]
        context = np.concatenate([table, share @ seats], axis=1)
        first = (seats.reshape(-1, wide) @ w["own1"]).reshape(count, players, -1)
        first += (context @ w["all1"] + w["bias1"])[:, None]
        np.maximum(first, 0, out=first)
        pooled = share @ first
        second = (first.reshape(count * players, -1) @ w["own2"]).reshape(count, players, -1)
        second += (pooled @ w["all2"] + w["bias2"])[:, None]
        np.maximum(second, 0, out=second)
        out = second.reshape(count * players, -1) @ w["out"]
        out = (out + seats.reshape(-1, wide) @ w["direct"] + w["bias3"]).reshape(count, players, 4)
        mean = share @ out
        margins = raw[:, :, 0] + (out[:, :, MARGIN] - mean[:, MARGIN, None]) * w["spread"]
        level = rows[:, 0] + mean[:, LEVEL] * w["spread"] * LEVEL_SPREADS
        logits = np.concatenate([out[:, :, WIN], mean[:, NOBODY, None]], axis=1)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        wins = odds / odds.sum(1, keepdims=True)
        return Pass(seats, context, first, pooled, second, margins, level, wins)

    def judge(self, game: Game[Any], views: Sequence[State]) -> list[Prospects]:
        """The prospects in positions of one table. Those of a finished game are exact."""
        assert game.features is not None
        numbers, count = bytearray(), 0
        for view in views:
            if view.agenda:
                encode(game.features, view, numbers)
                count += 1
        if not count:
            return [result_of(game, view) for view in views]
        found = self.run(np.frombuffer(numbers, np.float32).reshape(count, -1))
        scores = found.margins + found.level[:, None]
        judged = map(Prospects, found.wins[:, :-1].tolist(), scores.tolist())
        return [next(judged) if view.agenda else result_of(game, view) for view in views]
