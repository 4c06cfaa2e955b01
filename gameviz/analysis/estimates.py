"""Averages of playouts, with the intervals that keep them from passing for facts."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean and its confidence interval."""

    mean: float
    low: float
    high: float

    @property
    def spread(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2

    def as_points(self, sign: bool = False) -> str:
        digits = 1 if self.spread < 2 else 0
        mean = f"{self.mean:{'+' if sign else ''}z.{digits}f}".replace("-", "−")
        return f"{mean} ± {self.spread:.{digits}f}"

    def as_percent(self) -> str:
        """A change of a chance."""
        return f"{self.mean * 100:+z.0f} ± {self.spread:.0%}".replace("-", "−")

    def as_chance(self) -> str:
        if self.low == self.high:
            return f"{self.mean:.0%}"
        return f"{self.mean:.0%} ({self.low * 100:.0f}–{self.high:.0%})"


def average(values: Sequence[float], confidence: float = 0.95) -> Estimate:
    """Student's interval. Give it differences of paired playouts to compare two moves."""
    count = len(values)
    mean = sum(values) / count
    if count < 2:
        return Estimate(mean, -inf, inf)
    spread = _student(confidence, count - 1) * deviation(values) / sqrt(count)
    return Estimate(mean, mean - spread, mean + spread)


def blend(these: Sequence[float], those: Sequence[float], confidence: float = 0.95) -> Estimate:
    """The average of two samples' means, which count alike however many values each has."""
    mean = (sum(these) / len(these) + sum(those) / len(those)) / 2
    freedom = len(these) + len(those) - 2
    pooled = sum(deviation(each) ** 2 * (len(each) - 1) for each in (these, those)) / freedom
    spread = _student(confidence, freedom) * sqrt(pooled * (1 / len(these) + 1 / len(those))) / 2
    return Estimate(mean, mean - spread, mean + spread)


def share(wins: float, games: int, confidence: float = 0.95) -> Estimate:
    """Wilson's interval, which does not call a few wins in a row a certainty."""
    rate, z = wins / games, NormalDist().inv_cdf((1 + confidence) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(max(0.0, wins * (1 - rate)) + z * z / 4) / (games + z * z)
    return Estimate(rate, min(rate, max(0.0, middle - spread)), max(rate, min(1, middle + spread)))


def deviation(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / max(1, len(values) - 1))


def differences(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Playout by playout, as far as both go."""
    return [this - that for this, that in zip(these, those, strict=False)]


def _student(confidence: float, freedom: int) -> float:
    """The Cornish–Fisher series: within 1% of the 95% quantile from 3 degrees of freedom."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))
