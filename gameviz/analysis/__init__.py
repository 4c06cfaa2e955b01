"""Bots, what-ifs and reviews, and the playouts on which all three rest.

`review` here is the function. Reach the subpackage of that name with `from … import`, as in
`from gameviz.analysis.review.findings import Mistake`.
"""

from gameviz._moved import moved_children
from gameviz.analysis.bots.batch import simulate_many
from gameviz.analysis.bots.simulation import simulate
from gameviz.analysis.evaluation import evaluate
from gameviz.analysis.review.reviewer import review
from gameviz.analysis.whatif.advice import advise
from gameviz.analysis.whatif.comparison import compare
from gameviz.analysis.whatif.continuation import carry_on
from gameviz.analysis.whatif.ranking import rank

__getattr__ = moved_children(__name__)

__all__ = [
    "advise", "carry_on", "compare", "evaluate", "rank", "review", "simulate", "simulate_many",
]  # fmt: skip
