"""A game on one page, to print or to send as a picture."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from os import PathLike
from pathlib import Path

from gameviz.analysis.arguments import knower_of, node_of
from gameviz.analysis.report import page
from gameviz.analysis.report.story import story_of
from gameviz.analysis.review.findings import Review
from gameviz.analysis.review.saving import saved_review
from gameviz.draw.diagram import Diagram
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import listed
from gameviz.record.disk import as_path, write_file
from gameviz.record.node import Node
from gameviz.record.replay import Replay

ENDINGS = (".html", ".png", ".svg")

_HTML = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
@page {{ size: A4; margin: 0; }}
body {{ margin: 0; background: #F5F2EB; }}
main > svg {{ display: block; margin: auto; }}
@media print {{ main > svg {{ width: 209mm; }} body {{ background: none; }} }}
</style>
<main>{svg}</main>
</html>
"""


@dataclass(frozen=True, repr=False)
class Report(Diagram):
    """An A4 page. It shows itself in a notebook, and saves as `.html`, `.png` or `.svg`."""

    @property
    def html(self) -> str:
        """A web page that needs no other file, and prints on one sheet."""
        return _HTML.format(title=escape(self.title), svg=self.svg)

    def content(self, ending: str) -> bytes:
        """The bytes of a file with this ending."""
        check_ending(ending)
        if ending.lower() == ".png":
            return self.png()
        return (self.svg if ending.lower() == ".svg" else self.html).encode(errors="replace")

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the file that the name's ending asks for, and return its path."""
        write_file(path, self.content(as_path(path).suffix))
        return as_path(path)

    def __repr__(self) -> str:
        return f"<report: {self.title}>"


def check_ending(ending: str) -> None:
    if ending.lower() not in ENDINGS:
        raise GamevizError(f"A report's name must end in {listed(ENDINGS, 'or')}.")


def report(game: Replay | Node, seat: Viewpoint = None, *, review: Review | None = None) -> Report:
    """The result, the last board, the points, the course of the game and its turning points.

    Given a node, the report ends there. With `seat`, it holds only what that seat knew. The
    turning points are the worst mistakes of `review`, or of the one that was saved with the game,
    and else the largest swings.

    >>> import gameviz as gv
    >>> report(gv.example("quebec")[30]).html[:15]
    '<!doctype html>'
    """
    end = node_of(game)
    knower = knower_of(end.replay, seat)
    if review is None:
        review = saved_review(end.replay, seat) if end is end.replay.end else None
    elif not isinstance(review, Review) or review.end is not end or review.seat != knower:
        raise GamevizError("That review is of another game, line or seat than the report.")
    story = story_of(end, knower, review)
    drawn, height = page.draw(story)
    return Report(drawn, page.WIDTH, height, story.title)


def scored_report(position: Node) -> Report:
    """The result of a game of which only the last position is known, and perhaps its board."""
    story = story_of(position, None, None, scored=True)
    drawn, height = page.draw(story, position.replay.game.tabletop.shows_end)
    return Report(drawn, page.WIDTH, height, story.title)
