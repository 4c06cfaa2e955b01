"""A measured figure beside its peer."""

from statistics import median
from time import process_time
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    game: str
    ours: float
    peer: float
    unit: str
    bound: float
    at_least: bool = False

    def __str__(self):
        ratio = self.ours / self.peer
        met = ratio >= self.bound if self.at_least else ratio <= self.bound
        ours, peer = (f"{n:,.0f}" if n > 99 else f"{n:.3g}" for n in (self.ours, self.peer))
        target = f"{'≥' if self.at_least else '≤'} {self.bound:g}"
        cells = self.measure, self.game, f"{ours} {self.unit}", f"{peer} {self.unit}"
        return (
            f"| {' | '.join(cells)} | {ratio:.2f} | {target} | {'met' if met else '**missed**'} |"
        )


HEADER = "| Measure | Game | gameviz | Peer | Ratio | Target | |\n|---|---|---|---|---|---|---|"


def rates(*jobs, rounds=5, seconds=0.4):
    """Each job's median units per CPU second, over interleaved rounds."""
    found = [[] for _ in jobs]
    for _ in range(rounds):
        for job, results in zip(jobs, found, strict=True):
            start, units = process_time(), 0
            while (spent := process_time() - start) < seconds:
                units += job()
            results.append(units / spent)
    return [median(results) for results in found]
