"""Showing a run of moves on the viewer's board, picture by picture."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup

from gameviz.engine.events import Fact
from gameviz.engine.picture import Drawing
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.teach.reel import Shot
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight

# Seconds that a picture stays: before the first move, for a move, and for each further sentence.
OPENING, MOVE, SENTENCE, LONGEST = 0.5, 0.9, 0.45, 3.0
# What a phone's close-up shows of the board, and the height of the buttons along its foot.
CLOSE_UP, BUTTONS = (370, 280), 50


class ShotSight(Sight):
    """The viewer's parts look at one shot."""

    shot: Shot

    def told_nodes(self) -> list[Node]:
        """A forced move has a shot of its own."""
        return [self.node]

    def facts(self) -> list[Fact]:
        return self.shot.facts


class Projector(Part):
    """The region `story`: what has been played so far, and the buttons to go through it."""

    name = "reel"

    def __init__(self, first: Shot, seat: Viewpoint) -> None:
        self.sight = ShotSight(first.node.replay, first.node, seat)
        self.on_seek: Callable[[int | None], None] = lambda cursor: None
        self.load([first], seat)

    def load(self, reel: Sequence[Shot], seat: Viewpoint, cursor: int = 0) -> None:
        """Play from `cursor` on."""
        self.reel, self.seat = reel, seat
        self.seek(cursor, play=True)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.reel) - 1

    def seek(self, cursor: int, play: bool = False) -> None:
        self.cursor = max(0, min(cursor, len(self.reel) - 1))
        sight, shot = self.sight, self.reel[self.cursor]
        sight.shot, sight.node = shot, shot.node
        sight.seat = self.seat
        sight.scene_number = shot.scene_number
        stay = MOVE + SENTENCE * (len(shot.facts) - 1 + 2 * bool(shot.scene))
        stay = min(stay, LONGEST) if self.cursor else OPENING
        self._due = time.monotonic() + stay if play and not self.at_end else None

    def wake_after(self) -> float | None:
        return None if self._due is None else max(0.0, self._due - time.monotonic())

    def tick(self) -> None:
        if self._due is not None and time.monotonic() > self._due - 0.05:
            self.seek(self.cursor + 1, play=True)

    def regions(self) -> dict[str, Markup]:
        told = [
            (shot, shot.node.tell(shot.facts, self.seat))
            for shot in self.reel[: self.cursor + 1]
            if shot.facts or shot.scene
        ]
        html = render(
            "pages/learn/story.html",
            names=self.sight.names,
            told=told,
            status=self.sight.game.words.status(self.sight.view()),
            notice=self.sight.game.stand_in_notice(self.sight.replay.setup),
            cursor=self.cursor,
            last=len(self.reel) - 1,
        )
        return {"story": html}

    def do_by(self, request: Request) -> None:
        self.seek(self.cursor + request.number())
        self.on_seek(self.cursor)

    def do_end(self, request: Request) -> None:
        self.seek(len(self.reel))
        self.on_seek(self.cursor)

    def do_again(self, request: Request) -> None:
        self.seek(0, play=True)
        self.on_seek(None)


def centre_of(drawing: Drawing, wanted: Iterable[str]) -> tuple[float, float]:
    """The middle of a phone's close-up: of as many of these spots as fit into it, in order."""
    box: tuple[float, float, float, float] | None = None
    for spot in filter(None, map(drawing.spots.get, wanted)):
        left, top, right, bottom = spot.x, spot.y, spot.x + spot.width, spot.y + spot.height
        if box is not None:
            left, top = min(left, box[0]), min(top, box[1])
            right, bottom = max(right, box[2]), max(bottom, box[3])
        if box is None or (right - left <= CLOSE_UP[0] and bottom - top <= CLOSE_UP[1]):
            box = left, top, right, bottom
    left, top, right, bottom = box or (0, 0, drawing.width, drawing.height)
    return (left + right) / 2, (top + bottom + BUTTONS) / 2
