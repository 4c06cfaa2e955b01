"""The board: the game's picture, with marks and things to click over it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from html import escape
from typing import Any

from markupsafe import Markup

from gameviz.draw.layouts import OPEN
from gameviz.draw.marks import Marks, marks_layer, outline
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.picture import Board as Areas
from gameviz.engine.picture import Drawing, Spot
from gameviz.engine.words import plain
from gameviz.live.seat_view import SeatView
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.panes.details import reading_of
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.pane import Pane
from gameviz.ui.panes.phone_column import arranged, place_of, stretch_of, tappable
from gameviz.ui.panes.sheet import sheet_of

# A phone follows a move's targets only if they are so few. More are everywhere.
FEW_TARGETS = 8


class Board(Pane):
    """The region `board`, laid out for the entry's device.

    `adjust` may add to the marks. `mentioned` gives spots that a phone must show, such as those
    that a lesson names. `whole` is the layout for a screen that is no phone.
    """

    name = "board"

    def __init__(
        self, window: Window, entry: Entry, whole: Callable[[Areas], Drawing] | None = None
    ) -> None:
        super().__init__(window)
        self.entry, self._whole = entry, whole
        self.adjust: Callable[[Marks], Marks] = lambda marks: marks
        self.mentioned: Callable[[], Iterable[str]] = tuple
        self._laid_out: tuple[object, Drawing] | None = None

    @property
    def drawing(self) -> Drawing:
        """The board as it is shown."""
        view, entry = self.view, self.entry
        if not (width := entry.device.column) and self._whole is None:
            return view.drawing
        needed = self._needed() if width else []
        key = view, width, entry.opened, needed, entry.reaching
        if self._laid_out is None or self._laid_out[0] != key:
            if self._whole and not width:
                drawing = self._whole(view.board)
            else:
                drawing = arranged(
                    view.board, width, entry.opened, needed, entry.reaching, [*self.mentioned()]
                )
            self._laid_out = key, drawing
        return self._laid_out[1]

    def _needed(self) -> list[str]:
        """The spots that a phone has to show at its top, besides the decision."""
        view, entry = self.view, self.entry
        needed = [*view.pointed, *self.mentioned(), *(entry.targets() if entry.selected else ())]
        if needed or entry.reaching or view.scene:
            return needed
        return [key for key in view.changed if key in view.drawing.spots][:1]

    @property
    def stretch(self) -> tuple[int, int]:
        """The top and the bottom of what matters most in a phone's column."""
        entry, needed = self.entry, self._needed()
        if entry.opened and not entry.subject:
            return 0, 0
        if touched := entry.subject or entry.wrong:
            return stretch_of(self.drawing, [touched])
        targets = entry.targets() if entry.reaching else {}
        if not needed or (len(targets) <= FEW_TARGETS and targets.keys().isdisjoint(needed)):
            needed = [*needed, *targets]
        return stretch_of(self.drawing, needed)

    def regions(self) -> dict[str, Markup]:
        drawing, targets = self.drawing, self.entry.targets()
        return {
            "board": self._frame(drawing),
            "backdrop": Markup(drawing.backdrop),
            "pieces": sheet_of(drawing, self.view.drawing if self.entry.device.column else None),
            "marks": Markup(marks_layer(drawing, self._marks(targets))),
            "spots": self._spots(drawing, targets),
            "board-scroll": self._scroll(),
            "board-menu": self._sheet(drawing) if self.entry.device.touch else self._menu(drawing),
        }

    def _frame(self, drawing: Drawing) -> Markup:
        view, entry = self.view, self.entry
        area = view.board.areas.get(entry.opened) if entry.device.column else None
        opened = plain(area.title, view.names) if area else ""
        return _frame(drawing.width, drawing.height, view.game.title, opened)

    def _scroll(self) -> Markup:
        """A phone's browser scrolls to the stretch whenever this text changes."""
        if not self.entry.device.column:
            return NOTHING
        return Markup("{} {} {} {}").format(*self.stretch, self.view.here.number, self.entry.opened)

    def _marks(self, targets: Mapping[str, Move | None]) -> Marks:
        """Until the user reaches for a move, only those targets show that a page has tagged."""
        view, entry = self.view, self.entry
        marks = Marks(
            changed=() if view.pointed else view.changed,
            legal=() if view.pointed else targets,
            selected=(*entry.selected, entry.reading, *view.pointed),
            wrong=(entry.wrong,),
            arrows=() if view.scene else [mark.arrow for mark in view.last.marks],
            gains={} if view.pointed else view.gains,
        )
        marks = self.adjust(entry.marked(marks))
        if entry.reaching:
            return marks
        return replace(marks, legal=[key for key in marks.legal if marks.tags.get(key)])

    def _spots(self, drawing: Drawing, targets: Mapping[str, Move | None]) -> Markup:
        game, names, device = self.view.game, self.view.names, self.entry.device
        parts = []
        for key, spot in (tappable(drawing, targets) if device.column else drawing.spots).items():
            role = ' class="target"' if key in targets else ""
            if move := targets.get(key):
                role += f' data-move="{escape(str(move))}"'
            if key in targets and not device.touch:
                role += f' data-would="{escape(self._would(move))}"'
            parts.append(f"{_hit_shape(game, names, key, spot)}{role}/>")
        return Markup("".join(parts))

    def _would(self, move: Move | None) -> str:
        """What a click on a target would do."""
        if move is None:
            return self.entry.hint
        _, label, detail = self.entry.offers([move])[0]
        return plain(f"{label}\n{detail}".strip(), self.view.names)

    def _menu(self, drawing: Drawing) -> Markup:
        entry = self.entry
        if not entry.menu or (spot := drawing.spots.get(entry.selected[-1])) is None:
            return NOTHING
        return render(
            "panes/board_menu.html",
            names=self.view.names,
            offers=entry.offers(entry.menu),
            x=100 * (spot.x + spot.width / 2) / drawing.width,
            above=100 * spot.y / drawing.height,
            below=100 * (spot.y + spot.height) / drawing.height,
        )

    def _sheet(self, drawing: Drawing) -> Markup:
        """What was tapped, what the move would do, and the button that makes it."""
        view, entry = self.view, self.entry
        spot = entry.subject
        if spot not in drawing.spots:
            return NOTHING
        place = place_of(drawing, spot) if entry.device.column else None
        return render(
            "panes/board_sheet.html",
            names=view.names,
            spot=spot,
            reading=reading_of(view, drawing, spot),
            offers=entry.offers(entry.menu),
            rule=view.step.rule if view.step else "",
            refused=not entry.menu and entry.reasons_against(spot),
            area=place.area if place and place.compact else "",
        )


def described(view: SeatView) -> Markup:
    """A dialog with the board in words."""
    tips = (tip_text(view.game, spot, view.names) for spot in view.drawing.spots.values())
    return render("panes/described.html", tips=[t.split("\n") for t in dict.fromkeys(tips) if t])


@lru_cache(maxsize=64)
def _frame(width: int, height: int, title: str, opened: str) -> Markup:
    return render("panes/board.html", width=width, height=height, title=title, opened=opened)


@lru_cache(maxsize=4096)
def _hit_shape(game: Game[Any], names: tuple[str, ...], key: str, spot: Spot) -> str:
    tip = escape(tip_text(game, spot, names))
    action = "open" if key.startswith(OPEN) else "spot"
    key = escape(key.removeprefix(OPEN))
    return f'{outline(spot)} data-do="entry.{action}" data-arg="{key}" data-tip="{tip}"'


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
