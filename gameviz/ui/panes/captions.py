"""Captions for a large screen: narration and notes, a few lines at a time, at reading pace."""

from __future__ import annotations

from time import monotonic
from typing import NamedTuple

from markupsafe import Markup

from gameviz.engine.words import Sentence
from gameviz.live.seat_view import SeatView
from gameviz.live.strides import Stride
from gameviz.live.window import Window
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Request
from gameviz.ui.panes.pane import Pane

# What two lines hold in large letters, and what a sentence's rule chip takes of that.
MOST_LETTERS, CHIP = 190, 10
# A note is in smaller letters, and shares the last caption up to this length of the two.
WITH_NOTE = 220
# Seconds to find the change on the board, and to read a word: 180 words a minute.
GLANCE, WORD = 1.2, 1 / 3

KEYS = {
    "ArrowLeft": Key("captions.by", "-1", "The caption before", adds=True),
    "ArrowRight": Key("captions.by", "1", "The next caption", adds=True),
    "PageUp": Key("captions.round", "-1", "A round back", adds=True),
    "PageDown": Key("captions.round", "1", "A round on", adds=True),
    "Home": Key("captions.start", "", "To the start"),
    "End": Key("captions.end", "", "To the end"),
    "p": Key("captions.autoplay", "", "Start or stop autoplay"),
}


class Caption(NamedTuple):
    """Without sentences, it shows the move's headline."""

    sentences: list[Sentence]
    note: str = ""

    @property
    def letters(self) -> int:
        return sum(len(sentence.text) + CHIP for sentence in self.sentences) + len(self.note)

    @property
    def seconds(self) -> float:
        """How long autoplay shows it."""
        parts = (part for sentence in self.sentences for part in sentence.text.split())
        words = sum(any(map(str.isalnum, part)) for part in parts)
        return GLANCE + WORD * max(words, 4)


def captions_of(view: SeatView) -> list[Caption]:
    """What there is to read at a position. An outcome leaves out what its scenes have told."""
    told = [] if view.scene else [fact for scene in view.scenes for fact in scene.facts]
    captions = [Caption([])]
    for sentence in view.tell([fact for fact in view.facts if fact not in told]):
        if captions[-1].sentences and captions[-1].letters + len(sentence.text) > MOST_LETTERS:
            captions.append(Caption([]))
        captions[-1].sentences.append(sentence)
    notes = () if view.scene else dict.fromkeys((view.last.note, view.here.note))
    if note := " ".join(filter(None, notes)):
        shares = captions[-1].letters + len(note) <= WITH_NOTE or not captions[-1].sentences
        captions.append(Caption(captions.pop().sentences if shares else [], note))
    return captions


class Captions(Pane):
    """The regions `caption` and `remote`. A scoring is gone through scene by scene."""

    name = "captions"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        # The position and scene whose captions are being gone through, and how far.
        self._turned: tuple[object, int] = None, 0
        self._due: float | None = None

    @property
    def _number(self) -> int:
        at, number = self._turned
        if at != (self.view.here, self.view.scene_number):
            return 0
        return min(number, len(captions_of(self.view)) - 1)

    @property
    def caption(self) -> Caption:
        return captions_of(self.view)[self._number]

    def regions(self) -> dict[str, Markup]:
        view, caption = self.view, self.caption
        return {
            "caption": render("panes/caption.html", view=view, caption=caption),
            "remote": render(
                "panes/remote.html", view=view, playing=self._due is not None, note=caption.note
            ),
        }

    def _turn_to(self, number: int) -> None:
        self._turned = (self.view.here, self.view.scene_number), number

    def _forward(self) -> bool:
        """Says whether there was anything more to show."""
        window, view = self.window, self.view
        if self._number + 1 < len(captions_of(view)):
            self._turn_to(self._number + 1)
            return True
        if view.scene:
            window.step_scenes(1)
        elif view.goes_on:
            window.step(Stride.MOVE, 1)
            window.look(scene=0 if self.view.scenes else None)
        else:
            return False
        self._turn_to(0)
        return True

    def _back(self) -> bool:
        window, view = self.window, self.view
        if self._number:
            self._turn_to(self._number - 1)
            return True
        if view.scenes and view.scene_number != 0:
            window.look(scene=(view.scene_number or len(view.scenes)) - 1)
        elif view.here.number:
            window.step(Stride.MOVE, -1)
        else:
            return False
        self._turn_to(len(captions_of(self.view)) - 1)
        return True

    def do_by(self, request: Request) -> None:
        hops, self._due = request.number(), None
        for _ in range(abs(hops)):
            if not (self._forward() if hops > 0 else self._back()):
                break

    def do_round(self, request: Request) -> None:
        self._due = None
        self.window.step(Stride.ROUND, request.number())

    def do_start(self, request: Request) -> None:
        self._due = None
        self.window.go_to(0)

    def do_end(self, request: Request) -> None:
        self._due = None
        self.window.step(Stride.ROUND, 10_000)

    def do_autoplay(self, request: Request) -> None:
        if self._due is None:
            self._play_on()
        else:
            self.pause()

    def pause(self) -> None:
        self._due = None

    def wake_after(self) -> float | None:
        return None if self._due is None else max(0, self._due - monotonic())

    def tick(self) -> None:
        if self._due is not None and monotonic() >= self._due - 0.05:
            self._play_on()

    def _play_on(self) -> None:
        """Autoplay stops at a note, and at the end."""
        goes_on = self._forward() and not self.caption.note
        self._due = monotonic() + self.caption.seconds if goes_on else None
