"""A ranking as HTML: an interval for each option, and the categories of two of them."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil, floor, log10

from markupsafe import Markup

from gameviz.analysis.estimates import Estimate
from gameviz.analysis.whatif.ranking import RankedMove, Ranking
from gameviz.engine.moves import Move
from gameviz.engine.words import listed
from gameviz.ui.markup import NOTHING, render


def ranking_html(
    ranking: Ranking,
    shown: Mapping[str, RankedMove],
    played: Move | None,
    tried: Move | None,
    itemised: bool,
) -> Markup:
    replay = ranking.node.replay
    view, ticks = ranking.node.view(ranking.knower), _ticks([o.lead for o in shown.values()])
    close = [letter for letter, option in shown.items() if option in ranking.contenders]
    return render(
        "pages/analysis/ranking.html",
        ranking=ranking,
        shown=shown,
        played=played,
        tried=tried,
        names=replay.players,
        unit=replay.game.score_unit,
        detail=lambda option: replay.game.words.detail(view, option.move),
        ticks=ticks,
        at=lambda lead: round(100 * (lead - ticks[0]) / (ticks[-1] - ticks[0]), 1),
        best=next(iter(shown)),
        close=listed(close) if close[1:] else "",
        categories=_categories(ranking, shown, played, tried) if itemised else NOTHING,
    )


def _categories(
    ranking: Ranking, shown: Mapping[str, RankedMove], played: Move | None, tried: Move | None
) -> Markup:
    """The what-if, or else the best move, against the one that was played or the runner-up."""
    letters = {option.move: letter for letter, option in shown.items()}
    second = letters.get(tried) if tried else None
    first = letters.get(played) if played else None
    second = second or next((letter for letter in shown if letter != first), None)
    first = first or next((letter for letter in shown if letter != second), None)
    if first is None or second is None:
        return NOTHING
    game, pair = ranking.node.replay.game, (shown[first], shown[second])
    before, after = map(ranking.categories, pair)
    rows = [
        (game.category_label(what), before[what], after[what])
        for what in before
        if before[what] or after[what]
    ]
    return render(
        "pages/analysis/categories.html",
        headings=(
            f"{first} · as played" if pair[0].move == played else first,
            f"{second} · what-if" if pair[1].move == tried else second,
        ),
        letters=(first, second),
        unit=game.score_unit,
        rows=rows,
        totals=[option.score.mean for option in pair],
        leads=[option.lead.mean for option in pair],
        gain=ranking.gain(pair[1], pair[0]),
        reasons=ranking.reasons(pair[1], pair[0]),
        figure=lambda value, sign="": f"{value:{sign}z.1f}".replace("-", "−"),
    )


def _ticks(intervals: list[Estimate]) -> list[int]:
    """Up to five round numbers that span all the intervals."""
    low, high = min(i.low for i in intervals), max(i.high for i in intervals)
    size = 10 ** floor(log10(max(1, (high - low) / 4)))
    steps = (size * factor for factor in (1, 2, 5, 10, 20))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= 4)
    first = floor(low / step)
    return [n * step for n in range(first, max(first + 1, ceil(high / step)) + 1)]
