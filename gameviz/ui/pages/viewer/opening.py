"""From an address to a viewer."""

from __future__ import annotations

from collections.abc import Mapping

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.live.workspace import Document
from gameviz.record.disk import read_file
from gameviz.record.examples import example
from gameviz.record.formats.files import salvage
from gameviz.teach.show_me.moments import shown_node
from gameviz.ui.pages.viewer.keeping import Keeper
from gameviz.ui.pages.viewer.page import ViewerPage
from gameviz.ui.pages.viewer.sight import Sight
from gameviz.ui.tab import Tab


def find_document(tab: Tab, source: str) -> Document:
    """`example:NAME`, `rule:GAME:ID`, `saved:KEY`, or `file` for the server's own file."""
    workspace = tab.visitor.workspace
    kind, _, name = source.partition(":")
    if kind == "example":
        return workspace.draft(example(name))
    if kind == "rule":
        game, _, rule = name.partition(":")
        return workspace.draft(shown_node(find_game(game), rule).replay)
    if kind == "saved":
        return workspace.open(name)
    if source == "file" and tab.site.file is not None:
        return workspace.draft(*salvage(read_file(tab.site.file), tab.site.file.name))
    raise GamevizError(f"There is no replay called “{source[:60]}”.")


def open_replay(tab: Tab, query: Mapping[str, str]) -> ViewerPage:
    source = query.get("replay", "")
    document = find_document(tab, source)
    replay = document.replay
    if document.notice:
        tab.notify(document.notice, error=True)
    under_way = document.key is not None and replay.end.actor is not None
    recording = under_way and replay.luck == "manual"
    # A game against bots stays one, so that opening it from a list shows no secret.
    against_bots = under_way and any(replay.bots) and None in replay.bots
    playing = ("play" in query or against_bots) and not recording and replay.view is None
    sight = Sight(replay, replay.end if playing or recording else None)
    sight.aids = "strict" not in query
    try:
        sight.view_as(query.get("seat", ""))
        if move := query.get("move"):
            sight.node = replay.at(move)
    except GamevizError as error:
        tab.notify(str(error), error=True)
    keeper = Keeper(tab, document, source)
    side = query.get("side", "record" if recording and "move" not in query else "")
    return ViewerPage(tab, sight, keeper, playing=playing, side=side)
