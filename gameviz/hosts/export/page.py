"""One HTML file that steps through a game offline, with the viewer's own look."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from importlib.resources import files

from markupsafe import Markup

from gameviz.draw.fonts import font_css
from gameviz.draw.seats import LOOKS
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.hosts.export.frames import Film
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.markup import SYMBOLS, render

# Every move is drawn in advance. This is many whole games.
MOST_MOVES = 10_000
STYLES = (
    "client/base.css",
    "client/controls.css",
    "pages/viewer/viewer.css",
    "pages/offline/player.css",
)
SCRIPTS = ("client/tips.js", "pages/offline/timeline.js", "pages/offline/player.js")


def offline_page(
    replay: Replay, seat: Viewpoint, node: Node | None, *, notes: bool, branches: bool
) -> str:
    """The page opens at `node`. A seat's page also ends there, so that it holds no hindsight."""
    nodes = _included(replay, None if seat is None else node, branches)
    if len(nodes) > MOST_MOVES + 1:
        raise GamevizError(f"A page is limited to {MOST_MOVES:,} moves. Export a replay instead.")
    film = Film(replay, seat, nodes, notes)
    data = {
        "stops": film.stops,
        "first": film.stop_of[node or replay.first_decision],
        "rules": {id_: film.pack(render("rule.html", rule=r)) for id_, r in replay.rules.items()},
        "colours": [look.edge if look.shape == "pentagon" else look.fill for look in LOOKS],
        "scraps": list(film.scraps),
    }
    packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)
    return render(
        "pages/offline/page.html",
        replay=replay,
        title=replay.title if notes else "",
        seat=replay.lens_seat(seat) if replay.game.has_secrets else None,
        drawing=replay.root.drawing(seat),
        symbols=SYMBOLS,
        styles=Markup(font_css()) + _joined(STYLES),
        scripts=_joined(SCRIPTS),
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


def _joined(paths: tuple[str, ...]) -> Markup:
    return Markup("\n".join((files("gameviz.ui") / path).read_text("utf-8") for path in paths))
