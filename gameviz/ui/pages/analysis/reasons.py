"""Why a move is advised, as Options, the Hint and the coached game all tell it."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.analysis.whatif.advice import Advice, AdvisedMove
from gameviz.ui.markup import render


def reason_html(advice: Advice, other: AdvisedMove | None = None, aids: bool = True) -> Markup:
    """What the best option brings over `other`, or else over the next best.

    Without `aids` no reason is given, since it could count what strict play leaves to memory.
    """
    other = other or next(iter(advice.options[1:]), None)
    return render(
        "pages/analysis/reason.html",
        other=other and advice.label(other),
        why=advice.why(advice.best, other) if other and aids else None,
        names=advice.node.replay.players,
    )
