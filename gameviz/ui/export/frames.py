"""All that an exported page can show, drawn in advance by the viewer itself."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from gameviz.draw.layouts import NARROWEST_PHONE
from gameviz.engine.events import Fact
from gameviz.engine.seats import Viewpoint
from gameviz.live.cursor import Cursor, unfolded
from gameviz.live.strides import Stride
from gameviz.live.window import Window
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.ahead import difference
from gameviz.ui.markup import NOTHING, chip, render, rich
from gameviz.ui.page import Key
from gameviz.ui.pages.viewer.page import KEYS, ViewerPage
from gameviz.ui.panes.details import legend
from gameviz.ui.tab import Tab

OFFERED = ("step.move", "step.turn", "step.round", "step.start", "step.end", "step.autoplay")
# This board takes no clicks.
CLICKS = re.compile(r' data-do="entry\.\w+"|\nClick [^"\n]*')


class ExportedViewer(ViewerPage):
    """The viewer with nothing to change, and so with no side tabs."""

    def __init__(self, tab: Tab, window: Window, title: str) -> None:
        super().__init__(tab, window)
        self.entry.allowed = lambda: False
        self._header = render("pages/offline/header.html", view=window.view, title=title)

    def attributes(self) -> Mapping[str, object]:
        return {**super().attributes(), "exported": True}

    def keys(self) -> Mapping[str, Key]:
        offered = (*OFFERED, "branch.leave", "legend")
        return {name: key for name, key in KEYS.items() if key.action in offered}

    def all_regions(self) -> dict[str, Markup]:
        regions = super().all_regions()
        view = self.window.view
        banner = render("pages/offline/banner.html", fork=view.fork, note=view.last.note)
        regions |= dict.fromkeys(("tools", "note", "pen"), NOTHING)
        spots = Markup(CLICKS.sub("", regions["spots"]))
        return regions | {"header": self._header, "banner": banner, "spots": spots}


class Film:
    """A stop for each move together with the forced moves after it, as `film.js` reads them.

    Markup is cut at each `<` into `scraps`, and each distinct region is a `text`: a list of scraps.
    One position is much like the next, so a whole game takes little more room than a few of them.
    """

    def __init__(self, replay: Replay, seat: Viewpoint) -> None:
        self._scraps: dict[str, int] = {}
        self._texts: dict[str, int] = {}
        self._cursor = Cursor(replay, seat=seat)
        self._window = Window(self._cursor)
        self._window.published = True
        self._tabs = Tab(), Tab()
        self._tabs[1].device.read(str(NARROWEST_PHONE))
        for tab in self._tabs:
            tab.page = ExportedViewer(tab, self._window, replay.title)
        self._window.on_change = lambda: None  # Nobody is watching.
        ends = dict.fromkeys(unfolded(node) for node in replay.nodes())
        self._numbers = {node: number for number, node in enumerate(ends)}

    def data(self, first: Node) -> dict[str, Any]:
        page, replay = self._tabs[0].page, first.replay
        dialogs = {
            f"rule {id_}": render("rule.html", rule=rule) for id_, rule in replay.rules.items()
        }
        dialogs["keys"] = render("keys.html", keys=page.keys())
        dialogs["legend"] = legend(self._window.view)
        return {
            "stops": [self._stop(node) for node in self._numbers],
            "first": self._number(first),
            "ids": {self._window.id_of(n): self._number(n) for n in reversed([*replay.nodes()])},
            "keys": page.keys(),
            "dialogs": self._packed(dialogs),
            "why": render("pages/offline/why.html"),
            "pause": render("panes/stepper.html", unit="move", playing=True),
            "screens": {
                screen: render("pages/viewer/phone_tabs.html", screen=screen, tool="")
                for screen in ("board", "scores", "moves")
            },
            "texts": [self._cut(text) for text in self._texts],
            "scraps": list(self._scraps),
        }

    def _number(self, node: Node) -> int:
        return self._numbers[unfolded(node)]

    def _packed(self, regions: Mapping[str, str]) -> dict[str, int]:
        texts = self._texts
        return {name: texts.setdefault(html, len(texts)) for name, html in regions.items()}

    def _cut(self, text: str) -> list[int]:
        scraps = self._scraps
        return [scraps.setdefault(scrap, len(scraps)) for scrap in str(text).split("<")]

    def _stop(self, node: Node) -> dict[str, Any]:
        links = {
            f"step.{stride} {way}": self._after(node, stride, way)
            for stride in (Stride.MOVE, Stride.TURN, Stride.ROUND)
            for way in (-1, 1)
        }
        self._cursor.node = node
        view = self._window.view
        forks = node.forks()
        links["branch.leave"] = self._number((forks[0].parent if forks else None) or node)
        return {
            "links": links,
            "round": view.last.period,
            "banked": self._awards(view.facts),
            "now": self._awards(reason.fact for reason in view.awards_if_scored()),
            "scenes": [self._scene(number) for number in (None, *range(len(view.scenes)))],
        }

    def _after(self, node: Node, stride: Stride, way: int) -> int:
        self._cursor.node = node
        self._window.step(stride, way)
        return self._number(self._cursor.node)

    def _awards(self, facts: Iterable[Fact]) -> list[tuple[int, str, int]]:
        view, awards = self._window.view, []
        for fact in facts:
            if fact.award:
                sentence = rich(view.tell([fact])[0].marked_up, view.names)
                told = self._packed({"": f"{sentence} {chip(fact.rule)}"})[""]
                awards.append((fact.award.seat, fact.award.category, told))
        return awards

    def _scene(self, number: int | None) -> list[dict[str, Any]]:
        """The move's outcome or one stage of it: on a desktop, and what differs on a phone."""
        self._cursor.scene = number
        desktop, phone = (tab.stop() for tab in self._tabs)
        return [
            {"regions": self._packed(desktop.regions), "attributes": desktop.attributes},
            {
                "regions": self._packed(difference(desktop.regions, phone.regions)["regions"]),
                "attributes": phone.attributes,
            },
        ]
