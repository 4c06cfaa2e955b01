"""Why a move is advised, as Options, the Hint and the coached game all tell it."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.analysis.bots.expert import WIDTH
from gameviz.analysis.whatif.advice import Advice, AdvisedMove
from gameviz.ui.markup import render


def reason_html(advice: Advice, other: AdvisedMove | None = None, aids: bool = True) -> Markup:
    """What the best option brings over `other`, or else over the next best that it visibly beats.

    Without `aids` no reason is given, since it could count what strict play leaves to memory.
    """
    other = other or _foil(advice, aids)
    return render(
        "pages/analysis/reason.html",
        other=other and advice.label(other),
        why=advice.why(advice.best, other) if other and aids else None,
        names=advice.node.replay.players,
    )


def _foil(advice: Advice, aids: bool) -> AdvisedMove | None:
    """The runner-up is often so like the best move that nothing can be said of the two."""
    others = advice.options[1:WIDTH]
    telling = (o for o in others if aids and (why := advice.why(advice.best, o)) and why.claims)
    return next(telling, others[0] if others else None)
