"""Who won a line of play, in words, and what to call that line."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine.seats import Viewpoint, foremost
from gameviz.engine.words import listed, plain
from gameviz.record.node import Node


def leaders(end: Node, totals: Sequence[int]) -> tuple[int, ...]:
    """The winners, or in an unfinished line those with the highest of these totals."""
    return foremost(totals) if end.winners is None else end.winners


def result_words(end: Node, totals: Sequence[int]) -> str:
    """A marked-up sentence on how the line ends, or stands by these totals."""
    unit, seats = end.replay.game.score_unit, leaders(end, totals)
    names = listed(f"@{seat}" for seat in seats)
    if not seats:
        return "Nobody wins."
    if seats[1:]:
        return (
            f"{names} are level if scored now."
            if end.winners is None
            else f"{names} share the win."
        )
    rest = [points for seat, points in enumerate(totals) if seat not in seats]
    margin = totals[seats[0]] - max(rest, default=0)
    if end.winners is None:
        return f"{names} is ahead by {margin} {unit} if scored now."
    return f"{names} wins by {margin} {unit}." if margin > 0 else f"{names} wins."


def line_title(start: Node, seat: Viewpoint = None) -> str:
    """A name for the branch that begins with `start`: what it changes, and who wins it."""
    end, names = start.line()[-1], start.replay.players
    if isinstance(start.seat, int):
        title = f"Move {start.number}: {start.headline(seat)}"
    else:
        title = f"Other luck at move {start.number}: {start.headline(seat)}"
    result = (
        f"It stops at move {end.number}." if end.winners is None else result_words(end, end.score)
    )
    return plain(f"{title}. {result}", names)
