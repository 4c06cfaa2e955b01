"""Arrows and rings that people draw on the board. The browser's half is `client/pen.js`."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.live.commands import Draw
from gameviz.record.annotations import Mark, MarkColour
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane


class Pen(Pane):
    """The region `pen`. What is drawn is saved on the move, like a note."""

    name = "pen"

    def regions(self) -> dict[str, Markup]:
        return {"pen": pen_buttons(bool(self.view.last.marks))}

    def do_draw(self, request: Request) -> None:
        if self.window.is_fresh(request):
            self.window.send(Draw(mark_of(request)), request, self.view.last.id)

    def do_clear(self, request: Request) -> None:
        if self.window.is_fresh(request):
            self.window.send(Draw(None), request, self.view.last.id)


def pen_buttons(drawn: bool) -> Markup:
    return render("panes/pen.html", drawn=drawn)


def mark_of(request: Request) -> Mark:
    """A stroke that ends where it starts is a ring."""
    start, end, colour = (request.fields.get(name, "") for name in ("start", "end", "colour"))
    known = MarkColour(colour) if colour in tuple(MarkColour) else MarkColour.GREEN
    return Mark(start[:100], None if end == start else end[:100], known)
