"""The viewer's Teach tab, from which any position becomes a lesson."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.teach.authoring.draft import Draft
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.learn.finding import shelf_of
from gameviz.ui.pages.viewer.panel import Panel


class TeachPanel(Panel):
    name = "teach"
    label = "Teach"

    def offered(self) -> bool:
        """Not during a game, whose secrets the editor would show."""
        return self.viewer.tab.served and self.window.seating is None

    def body(self) -> Markup:
        return render("pages/learn/panel.html", node=self.view.here, names=self.view.names)

    def do_begin(self, request: Request) -> None:
        if self.offered():
            tab, (replay, _, node) = self.viewer.tab, self.view.to_export(position=True)
            draft = Draft.begin(shelf_of(tab.visitor), node or replay.end, request.number("seat"))
            tab.go(page="author", lesson=draft.key)
