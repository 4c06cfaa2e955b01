"""One HTML file that steps through a game offline, with the viewer's own client and look."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode

from markupsafe import Markup

from gameviz.draw.fonts import font_css
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.record.annotations import BLANK, Annotations, joined
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui import client
from gameviz.ui.export.frames import Film
from gameviz.ui.markup import render

# Every move is drawn in advance. This is many whole games.
MOST_MOVES = 10_000


def offline_page(
    replay: Replay, seat: Viewpoint, node: Node | None, *, notes: bool, branches: bool
) -> str:
    """The page opens at `node`. A seat's page also ends there, so that it holds no hindsight."""
    nodes = _included(replay, None if seat is None else node, branches)
    if len(nodes) > MOST_MOVES + 1:
        raise GamevizError(f"A page is limited to {MOST_MOVES:,} moves. Export a replay instead.")
    copy = replay.blank_copy(title=replay.title if notes else "")
    twins = {replay.root: copy.root}
    for each in nodes:
        if each.parent and each.move:
            twins[each] = twins[each.parent].grow(each.move, each.by)
        if notes:
            twins[each].annotations = _shown(each.annotations, seat)
    data = Film(copy, seat).data(twins[node or replay.first_decision])
    packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)
    return render(
        "pages/offline/page.html",
        title=" · ".join(filter(None, (copy.title, replay.game.title))),
        styles=Markup(font_css() + client.styles(served=True)),
        scripts=Markup(client.script("ui/export/film.js")),
        data=b64encode(packed).decode(),
    )


def _included(replay: Replay, until: Node | None, branches: bool) -> list[Node]:
    """Parents before children, and the line that is the game first."""
    nodes = dict.fromkeys((until or replay.end).path())
    later = set(until.onward()) if until else set()
    for node in replay.nodes() if branches else ():
        if node.parent in nodes and node not in later:
            nodes[node] = None
    return list(nodes)


def _shown(annotations: Annotations, seat: Viewpoint) -> Annotations:
    """A seat's page holds the shared notes and its own, as one."""
    if seat is None:
        return annotations
    return joined({None: annotations.get(None, BLANK)}, {None: annotations.get(seat, BLANK)})
