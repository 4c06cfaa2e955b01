"""Showing a run of moves on the viewer's board, picture by picture."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from markupsafe import Markup

from gameviz.engine.seats import Viewpoint
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.teach.reel import Shot
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request

# Seconds that a picture stays: before the first move, for a move, and for each further sentence.
OPENING, MOVE, SENTENCE, LONGEST = 0.5, 0.9, 0.45, 3.0


class Projector(Part):
    """The region `story`: what has been played so far, and the buttons to go through it."""

    name = "reel"

    def __init__(self, first: Shot, seat: Viewpoint) -> None:
        self.window = Window(Cursor(first.node, seat=seat))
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
        self.shot = shot = self.reel[self.cursor]
        self.window.show_part(shot.node, self.seat, shot.scene_number, shot.facts)
        stay = MOVE + SENTENCE * (len(shot.facts) - 1 + 2 * bool(shot.scene))
        stay = min(stay, LONGEST) if self.cursor else OPENING
        self._due = time.monotonic() + stay if play and not self.at_end else None

    def wake_after(self) -> float | None:
        return None if self._due is None else max(0.0, self._due - time.monotonic())

    def tick(self) -> None:
        if self._due is not None and time.monotonic() > self._due - 0.05:
            self.seek(self.cursor + 1, play=True)

    def regions(self) -> dict[str, Markup]:
        view = self.window.view
        told = [
            (shot, shot.node.tell(shot.facts, self.seat))
            for shot in self.reel[: self.cursor + 1]
            if shot.facts or shot.scene
        ]
        html = render(
            "pages/learn/story.html",
            names=view.names,
            told=told,
            status=view.game.words.status(view.state),
            notice=view.game.stand_in_notice(view.setup),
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
