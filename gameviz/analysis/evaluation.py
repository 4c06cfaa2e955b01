"""Each seat's chance to win at one place in a game."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gameviz.analysis.arguments import knower_of, node_of
from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.prospects import Prospects, mean_of, result_of
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.playouts import Playouts, playout_bot
from gameviz.engine.seats import Viewpoint
from gameviz.record import tables
from gameviz.record.node import Node
from gameviz.record.replay import Replay

if TYPE_CHECKING:
    import pandas as pd

PLAYOUTS = 64


class Evaluation(NamedTuple):
    """With a `notice`, playouts stood in for the evaluator, and the user must be told."""

    prospects: Prospects
    notice: str


def evaluate(node: Node | Replay, seat: Viewpoint = None) -> pd.DataFrame:
    """A row per seat: its chance to `win`, and its expected final `lead` over the best rival.

    With `seat`, nothing is used that it could not know. Without an evaluator, playouts are used,
    with a warning that is also in the table's `attrs["notice"]`.

    >>> import gameviz as gv
    >>> evaluate(gv.example("quebec")).win.tolist()
    [1.0, 0.0, 0.0, 0.0]
    """
    prospects, notice = evaluation(node_of(node), seat)
    rows = ((who, win, prospects.lead(who)) for who, win in enumerate(prospects.wins))
    frame = tables.frame(rows, {"seat": "int64", "win": "float64", "lead": "float64"})
    frame.attrs["notice"] = notice
    if notice:
        warnings.warn(notice, stacklevel=2)
    return frame


def evaluation(node: Node, seat: Viewpoint = None) -> Evaluation:
    """`evaluate` without pandas, kept with the node. It is instant if there is an evaluator."""
    knower = knower_of(node.replay, seat)
    if (key := ("evaluation", knower)) not in node.memo:
        node.memo[key] = _evaluated(node, knower)
    found: Evaluation = node.memo[key]
    return found


def _evaluated(node: Node, knower: Viewpoint) -> Evaluation:
    game, view = node.replay.game, node.view(knower)
    if not view.agenda:
        return Evaluation(result_of(game, view), "")
    evaluator, notice = availability(game, node.replay.setup)
    if evaluator is not None:
        return Evaluation(Lookahead(game, evaluator, knower).prospects([view])[0], "")
    return Evaluation(by_playouts(node, knower)(), notice)


def by_playouts(node: Node, knower: Viewpoint) -> Callable[[], Prospects]:
    """The slow stand-in for the evaluator, as a task that a worker can run."""
    game = node.replay.game
    return partial(
        _played_out,
        Playouts(type(game), node.view(knower), knower, playout_bot(game), "evaluation"),
    )


def _played_out(playouts: Playouts) -> Prospects:
    [outcomes] = playouts.run([None], range(PLAYOUTS))
    seats = playouts.view.seats
    return mean_of([Prospects([o.win(who) for who in seats], o.scores) for o in outcomes])
