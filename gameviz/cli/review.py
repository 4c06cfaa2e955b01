"""`gameviz review`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from gameviz.cli._files import check_output, opened, seat_in, shown

if TYPE_CHECKING:
    from gameviz.analysis.review.findings import Review

BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 48


def command(
    file: Annotated[Path, Argument(help="A replay.")],
    seat: Annotated[
        str | None, Option(help="Judge this seat alone, from what it knew: a number or a name.")
    ] = None,
    effort: Annotated[float, Option(help="Multiplies the playouts, and the time.")] = 1,
    seed: Annotated[int, Option(help="Another seed gives other playouts.")] = 0,
    out: Annotated[
        Path | None, Option("--out", "-o", help="Save a copy with the review and its branches.")
    ] = None,
) -> None:
    """Find a game's turning points, and better moves."""
    from gameviz.analysis import review
    from gameviz.analysis.review.saving import save_review

    replay = opened(file)
    if out is not None:
        check_output(out, file)
    found = review(replay, seat_in(replay, seat), effort=effort, seed=seed)
    for line in *_chart(found), "", *str(found).split("\n"):
        typer.echo(shown(line))
    if out is not None:
        found.add_branches()
        save_review(found)
        replay.save(out)
        typer.echo(f"Saved {out}, with the better moves as branches.")


def _chart(review: Review) -> list[str]:
    names, points = review.end.replay.players, review.chances
    first, last = points[0].node.number, points[-1].node.number
    columns = (first + (last - first) * n / (CHART_WIDTH - 1) for n in range(CHART_WIDTH))
    nearest = [min(points, key=lambda point: abs(point.node.number - at)) for at in columns]
    lines = [f"Estimated chance to win, from move {first} to move {last}"]
    for seat, name in enumerate(names):
        bars = "".join(BARS[round(point.wins[seat].mean * (len(BARS) - 1))] for point in nearest)
        start, end = points[0].wins[seat].mean, points[-1].wins[seat].mean
        lines.append(f"  {name:{max(map(len, names))}} {start:4.0%} {bars} {end:4.0%}")
    if swing := review.largest_swing:
        (before, old), (after, new) = swing.before, swing.after
        lines.append(
            f"  Largest swing: {names[swing.seat]}, from {old[swing.seat].as_chance()} after move "
            f"{before.number} to {new[swing.seat].as_chance()} after move {after.number}."
        )
    return lines
