"""A finding on the board: the move that was played in red, and the better one in violet."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from gameviz.analysis.review.findings import Mistake
from gameviz.draw.marks import Arrow, Marks


def with_finding(marks: Marks, mistake: Mistake) -> Marks:
    """For the position before the mistake. What the finding does not speak of is dimmed."""
    played, better = mistake.spots
    if not played and not better:
        return marks
    # Where the two moves share spots, each is tagged on one of its own.
    only_played = [spot for spot in played if spot not in better][-1:]
    only_better = [spot for spot in better if spot not in played][-1:] or list(better[-1:])
    arrows = [
        Arrow(start, end, colour)
        for spots, colour in ((played, "red"), (better, "violet"))
        for start, end in list(pairwise(spots)) or [(spot, spot) for spot in spots]
    ]
    tags = dict.fromkeys(only_played, f"Played {mistake.grade.sign}")
    tags |= dict.fromkeys(only_better, "Better !" if played != better else "Both moves")
    cited = [spot for sentence in mistake.explanation.sentences for spot in sentence.pieces]
    return replace(
        marks,
        changed=(),
        gains={},
        wrong=only_played,
        ghost=only_better,
        tags=tags,
        arrows=[*marks.arrows, *arrows],
        lit=[*played, *better, *cited],
    )
