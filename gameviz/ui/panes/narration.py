"""What the last move did and why, and stepping through its scenes."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane


class Narration(Pane):
    """The regions `narration` and `scenes`."""

    name = "narration"

    def regions(self) -> dict[str, Markup]:
        view = self.view
        sentences = view.tell(view.facts)
        groups = [(rule, list(run)) for rule, run in groupby(sentences, lambda s: s.rule)]
        return {
            "narration": render("panes/narration.html", view=view, groups=groups),
            "scenes": render("panes/scenes.html", count=len(view.scenes), number=view.scene_number),
        }

    def do_scene(self, request: Request) -> None:
        self.window.step_scenes(request.number())

    def do_outcome(self, request: Request) -> None:
        self.window.look(scene=None)
