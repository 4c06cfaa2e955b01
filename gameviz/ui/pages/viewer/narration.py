"""What the last move did and why, and stepping through its scenes."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight


class Narration(Part):
    """The regions `narration` and `scenes`."""

    name = "narration"

    def __init__(self, sight: Sight) -> None:
        self.sight = sight

    def regions(self) -> dict[str, Markup]:
        sight = self.sight
        sentences = sight.node.tell(sight.facts(), sight.seat)
        mover = sight.told_nodes()[0]
        return {
            "narration": render(
                "pages/viewer/narration.html",
                names=sight.names,
                mover=mover,
                headline=mover.headline(sight.seat),
                scene=sight.scene(),
                groups=[(rule, list(run)) for rule, run in groupby(sentences, lambda s: s.rule)],
            ),
            "scenes": render(
                "pages/viewer/scenes.html", count=len(sight.scenes()), number=sight.scene_number
            ),
        }

    def do_scene(self, request: Request) -> None:
        self.sight.step_scenes(request.number())

    def do_outcome(self, request: Request) -> None:
        self.sight.scene_number = None
