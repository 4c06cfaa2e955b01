"""The board: the game's picture, with marks and things to click over it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from html import escape
from typing import Any

from markupsafe import Markup

from gameviz.draw.marks import Marks, marks_layer, outline
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.picture import Drawing, Spot
from gameviz.engine.words import plain
from gameviz.live.seat_view import SeatView
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.pane import Pane


class Board(Pane):
    """The region `board`. `adjust` may add to the marks."""

    name = "board"

    def __init__(self, window: Window, entry: Entry) -> None:
        super().__init__(window)
        self.entry = entry
        self.adjust: Callable[[Marks], Marks] = lambda marks: marks

    def regions(self) -> dict[str, Markup]:
        view, entry = self.view, self.entry
        drawing, targets = view.drawing, entry.targets()
        marks = Marks(
            changed=view.changed,
            legal=targets,
            selected=(*entry.selected, *view.pointed),
            wrong=(entry.wrong,),
        )
        if view.pointed:
            marks = replace(marks, changed=(), legal=())
        box = 0, 0, drawing.width, drawing.height
        return {
            "board": _frame(box, view.game.title),
            "backdrop": Markup(drawing.backdrop),
            "pieces": Markup(drawing.pieces),
            "marks": Markup(marks_layer(drawing, self.adjust(marks))),
            "spots": self._spots(drawing, targets),
            "board-menu": self._menu(drawing, box),
        }

    def _spots(self, drawing: Drawing, targets: Mapping[str, Move | None]) -> Markup:
        game, names = self.view.game, self.view.names
        parts = []
        for key, spot in drawing.spots.items():
            role = ' class="target"' if key in targets else ""
            if move := targets.get(key):
                role += f' data-move="{escape(str(move))}"'
            parts.append(f"{_hit_shape(game, names, key, spot)}{role}/>")
        return Markup("".join(parts))

    def _menu(self, drawing: Drawing, box: tuple[float, float, float, float]) -> Markup:
        entry = self.entry
        if not entry.menu or (spot := drawing.spots.get(entry.selected[-1])) is None:
            return NOTHING
        left, top, width, height = box
        return render(
            "panes/board_menu.html",
            names=self.view.names,
            offers=entry.offers(entry.menu),
            x=100 * (spot.x + spot.width / 2 - left) / width,
            above=100 * (spot.y - top) / height,
            below=100 * (spot.y + spot.height - top) / height,
        )


def described(view: SeatView) -> Markup:
    """A dialog with the board in words."""
    tips = (tip_text(view.game, spot, view.names) for spot in view.drawing.spots.values())
    return render("panes/described.html", tips=[t.split("\n") for t in dict.fromkeys(tips) if t])


@lru_cache(maxsize=64)
def _frame(box: tuple[float, float, float, float], title: str) -> Markup:
    return render("panes/board.html", box=box, title=title)


@lru_cache(maxsize=4096)
def _hit_shape(game: Game[Any], names: tuple[str, ...], key: str, spot: Spot) -> str:
    tip = escape(tip_text(game, spot, names))
    key = escape(key)
    return f'{outline(spot)} data-do="entry.spot" data-arg="{key}" data-tip="{tip}"'


def tip_text(game: Game[Any], spot: Spot, names: tuple[str, ...]) -> str:
    """A spot's tooltip, with the German for the terms in its heading."""
    heading = spot.tip.partition("\n")[0]
    pattern, german = _german_terms(game)
    found = dict.fromkeys(german[term.lower()] for term in pattern.findall(heading))
    return plain(spot.tip, names) + (f"\nIn German: {', '.join(found)}" if found else "")


@cache
def _german_terms(game: Game[Any]) -> tuple[re.Pattern[str], dict[str, str]]:
    german = {term.term.lower(): term.german for term in game.rulebook.glossary}
    terms = "|".join(map(re.escape, sorted(german, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"\b({terms})s?\b", re.IGNORECASE), german
