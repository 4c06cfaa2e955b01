"""Fitting a net to games, by TD(λ) and Adam.

A position's target blends what the net says of the positions after it with the real result. Nets
fitted to the result alone predict nearly as well, but play far worse.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gameviz.analysis.evaluator.net import (
    LEVEL,
    LEVEL_SPREADS,
    MARGIN,
    NOBODY,
    WIN,
    Array,
    Net,
    Weights,
)
from gameviz.analysis.evaluator.selfplay import Episode

BATCH = 256
# Neighbouring positions are much alike, so only this share of them is fitted at a time.
FITTED = 0.5
# The weight of an error in the margins, against one in the chances.
MARGIN_WEIGHT = 2.0
# The net that plays is a running average of the fitted one, which is steadier.
AVERAGING = 0.01
WEIGHT_DECAY = 0.02
LAYERS = ("own1", "all1", "bias1", "own2", "all2", "bias2", "out", "direct", "bias3")


def targets(net: Net, episodes: Sequence[Episode], rows: Array, reach: float) -> Array:
    """For each of the episodes' `rows`: the margins, the level, then the chances.

    `reach` is the share of a game that a target looks ahead, on average.
    """
    parts = (net.run(rows[at : at + BATCH]) for at in range(0, len(rows), BATCH))
    said = np.concatenate([np.column_stack([p.margins, p.level, p.wins]) for p in parts])
    lengths = np.array([len(episode.rows) for episode in episodes])
    # The games are lined up by their ends, and gone through backwards all at once.
    within = np.arange(lengths.max()) >= lengths.max() - lengths[:, None]
    values = np.zeros((*within.shape, said.shape[1]), np.float32)
    random = np.zeros(within.shape, bool)
    values[within], random[within] = said, np.concatenate([e.random for e in episodes])
    trust = np.minimum(1, 1 / (reach * lengths))[:, None]
    ahead = np.array([[*(e.scores - e.scores.mean()), e.scores.mean(), *e.wins] for e in episodes])
    for at in reversed(range(within.shape[1])):
        here = values[:, at].copy()
        values[:, at] = target = np.where(random[:, at, None], here, ahead)
        ahead = target + trust * (here - target)
    found: Array = values[within]
    return found


def gradients(net: Net, rows: Array, wanted: Array) -> Weights:
    """The slope of the loss: squared errors of the scores, and cross-entropy of the chances."""
    w, found = net.weights, net.run(rows)
    count, players = found.margins.shape
    missed = found.wins - wanted[:, players + 1 :]
    level = (found.level - wanted[:, players]) / (w["spread"] * LEVEL_SPREADS)
    out = np.empty((count, players, 4), np.float32)
    out[:, :, MARGIN] = MARGIN_WEIGHT * (found.margins - wanted[:, :players]) / w["spread"]
    out[:, :, WIN] = missed[:, :-1]
    out[:, :, LEVEL] = level[:, None] / players
    out[:, :, NOBODY] = missed[:, -1:] / players
    out /= count

    def flat(values: Array) -> Array:
        return values.reshape(count * players, -1)

    each = np.ones(players, np.float32)
    second = (flat(out) @ w["out"].T).reshape(found.second.shape) * (found.second > 0)
    second_sum = each @ second
    first = (flat(second) @ w["own2"].T).reshape(found.first.shape)
    first += (second_sum @ w["all2"].T)[:, None] / players
    first *= found.first > 0
    first_sum = each @ first
    return {
        "own1": flat(found.seats).T @ flat(first),
        "all1": found.context.T @ first_sum,
        "bias1": first_sum.sum(0),
        "own2": flat(found.first).T @ flat(second),
        "all2": found.pooled.T @ second_sum,
        "bias2": second_sum.sum(0),
        "out": flat(found.second).T @ flat(out),
        "direct": flat(found.seats).T @ flat(out),
        "bias3": flat(out).sum(0),
    }


@dataclass
class Fitter:
    """A net in training: the `fitted` weights, their running `average`, and Adam's memory."""

    fitted: Weights
    average: Weights
    momentum: Weights
    variance: Weights
    steps: int = 0

    @classmethod
    def of(cls, net: Net) -> Fitter:
        copies = ({name: values.copy() for name, values in net.weights.items()} for _ in range(2))
        zeros = ({name: np.zeros_like(net.weights[name]) for name in LAYERS} for _ in range(2))
        return cls(next(copies), next(copies), next(zeros), next(zeros))

    @property
    def net(self) -> Net:
        return Net({name: values.copy() for name, values in self.average.items()})

    def fit(
        self, episodes: Sequence[Episode], reach: float, rate: float, rng: np.random.Generator
    ) -> None:
        """Work out fresh targets for these games, and go through them once."""
        batches = []
        for players in sorted({len(episode.scores) for episode in episodes}):
            alike = [episode for episode in episodes if len(episode.scores) == players]
            rows = np.concatenate([episode.rows for episode in alike], dtype=np.float32)
            wanted = targets(Net(self.average), alike, rows, reach)
            usable = np.flatnonzero(~np.concatenate([episode.random for episode in alike]))
            chosen = rng.permutation(usable)[: max(1, int(len(usable) * FITTED))]
            parts = np.array_split(chosen, max(1, round(len(chosen) / BATCH)))
            batches += [(rows[part], wanted[part]) for part in parts]
        for number in rng.permutation(len(batches)):
            self._step(gradients(Net(self.fitted), *batches[number]), rate)

    def _step(self, slopes: Weights, rate: float) -> None:
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        averaging = max(AVERAGING, 1 / self.steps)
        for name, slope in slopes.items():
            weights, momentum, variance = (
                each[name] for each in (self.fitted, self.momentum, self.variance)
            )
            momentum += 0.1 * (slope - momentum)
            variance += 0.001 * (slope * slope - variance)
            # A unit that never fires would leave denormal numbers here, which are very slow.
            momentum[np.abs(momentum) < 1e-20] = 0
            weights *= 1 - rate * WEIGHT_DECAY
            weights -= size * momentum / (np.sqrt(variance) + 1e-7)
            self.average[name] += averaging * (weights - self.average[name])
