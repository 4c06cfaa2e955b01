"""The table and the chart of each game's results, below the list of games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from gameviz.engine.game import SHARED_CATEGORIES, Game
from gameviz.live.library import Entry
from gameviz.live.results import Results, results_of
from gameviz.ui.markup import render

# The chart has room for those who played most.
CHARTED = 6


def results_html(entries: Iterable[Entry], games: Mapping[str, Game[Any]]) -> Markup:
    known = [results for results in results_of(entries) if results.game in games]
    sections = [_section(results, games[results.game]) for results in known]
    return render("pages/home/results.html", sections=sections, decimal=_decimal)


def _section(results: Results, game: Game[Any]) -> dict[str, Any]:
    charted = results.players[:CHARTED]
    averages = {
        label: [player.average(category) for player in charted]
        for category, label in {**game.categories, **SHARED_CATEGORIES}.items()
    }
    rows = {label: values for label, values in averages.items() if any(values)}
    longest = max((abs(value) for values in rows.values() for value in values), default=1)
    return {"game": game, "results": results, "charted": charted, "rows": rows, "longest": longest}


def _decimal(value: float) -> str:
    return f"{round(value, 1) + 0:g}".replace("-", "−")
