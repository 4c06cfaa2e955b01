"""All that an offline page can show, rendered in advance by the viewer's own parts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from gameviz.draw.marks import Marks, marks_layer, outline
from gameviz.engine.events import Fact
from gameviz.engine.seats import Viewpoint
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.record import scoring
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.markup import chip, render, rich
from gameviz.ui.panes.board import tip_text
from gameviz.ui.panes.narration import Narration
from gameviz.ui.panes.scores import Scores


class Film:
    """A `stop` for each move together with the forced moves after it.

    Markup is cut at each `<` into `scraps`, which are stored once and named by number. One
    position is much like the next, so a whole game takes little more room than a few of them.
    """

    def __init__(self, replay: Replay, seat: Viewpoint, nodes: Sequence[Node], notes: bool) -> None:
        self.scraps: dict[str, int] = {}
        self.stop_of: dict[Node, int] = {}
        self._cursor = Cursor(replay, seat=seat)
        self._window = Window(self._cursor)
        self._notes = notes
        self._tips: dict[str, str] = {}
        runs: list[list[Node]] = []
        for node in nodes:
            if node.by == "forced" and runs[-1][-1] is node.parent:
                runs[-1].append(node)
            else:
                runs.append([node])
            self.stop_of[node] = len(runs) - 1
        self.stops = [self._stop(run) for run in runs]

    def pack(self, markup: str) -> list[int]:
        scraps = self.scraps
        return [scraps.setdefault(scrap, len(scraps)) for scrap in str(markup).split("<")]

    def _stop(self, run: list[Node]) -> dict[str, Any]:
        first, last = run[0], run[-1]
        self._cursor.node = last
        view = self._window.view
        before = first.parent or first
        gain = last.score[first.seat] - before.score[first.seat] if type(first.seat) is int else 0
        regions = Scores(self._window).regions() | {
            "prompt": render("pages/offline/prompt.html", view=view),
            "row": render("pages/offline/row.html", view=view, node=first, gain=gain),
        }
        return {
            "parent": self.stop_of[first.parent] if first.parent else None,
            "number": last.number,
            "round": before.period,
            "name": first.name if self._notes else "",
            "note": "\n".join(node.note for node in run if node.note and self._notes),
            "lead": view.here.lead,
            "banked": self._awards(fact for node in run for fact in node.facts(view.seat)),
            "now": self._awards(scoring.if_scored_now(last, view.seat)),
            "regions": {name: self.pack(html) for name, html in regions.items() if name != "why"},
            "scenes": [self._scene(number) for number in (None, *range(len(view.scenes)))],
        }

    def _awards(self, facts: Iterable[Fact]) -> list[tuple[int, str, list[int]]]:
        view, awards = self._window.view, []
        for fact in facts:
            if fact.award:
                sentence = rich(view.tell([fact])[0].marked_up, view.names)
                told = self.pack(f"{sentence} {chip(fact.rule)}")
                awards.append((fact.award.seat, fact.award.category, told))
        return awards

    def _scene(self, number: int | None) -> dict[str, list[int]]:
        """The move's outcome, or one stage of it."""
        self._cursor.scene = number
        view = self._window.view
        drawing, changed = view.drawing, view.changed
        for spot in drawing.spots.values():
            if spot.tip not in self._tips:
                tip = tip_text(view.game, spot, view.names)
                # This board takes no clicks.
                self._tips[spot.tip] = escape(re.sub(r"\nClick .*", "", tip))
        spots = (f'{outline(s)} data-tip="{self._tips[s.tip]}"/>' for s in drawing.spots.values())
        regions = Narration(self._window).regions() | {
            "pieces": drawing.pieces,
            "marks": marks_layer(drawing, Marks(changed=changed)),
            "spots": "".join(spots),
            "status": escape(view.game.words.status(view.state)),
        }
        # The backdrop hardly ever changes, so it is one scrap.
        backdrop = [self.scraps.setdefault(drawing.backdrop, len(self.scraps))]
        return {name: self.pack(html) for name, html in regions.items()} | {"backdrop": backdrop}
