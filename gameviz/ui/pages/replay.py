"""From an address to the viewer, with the side tabs that the other pages bring."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from gameviz.engine.errors import GamevizError
from gameviz.live.commands import SetStrict
from gameviz.live.cursor import Cursor
from gameviz.live.match import Match
from gameviz.live.seating import Seating
from gameviz.live.window import Window
from gameviz.ui.page import Request
from gameviz.ui.pages import analysis, learn, recorder
from gameviz.ui.pages.viewer.page import ViewerPage
from gameviz.ui.tab import Tab

viewer_page = partial(ViewerPage, panels=[*analysis.PANELS, *recorder.PANELS, *learn.PANELS])


def open_replay(tab: Tab, query: Mapping[str, str]) -> ViewerPage:
    match = tab.site.matches.open(tab.visitor.workspace, query.get("replay", ""))
    return open_match(tab, match, query)


def open_match(tab: Tab, match: Match, query: Mapping[str, str]) -> ViewerPage:
    replay, document = match.replay, match.document
    if document and document.notice:
        tab.notify(document.notice, error=True)
    under_way = document is not None and document.key is not None and replay.end.actor is not None
    # A game against bots stays one, so that opening it from a list shows no secret.
    against_bots = under_way and any(replay.bots) and None in replay.bots
    on_hold = bool(replay.end.unplayed) and not against_bots
    recording = (under_way and replay.luck == "manual") or on_hold
    playing = ("play" in query or against_bots) and not recording and replay.view is None
    seating = Seating.of_people(replay) if playing else None
    cursor = Cursor(replay, replay.end if playing or recording else None)
    window = Window(cursor, match, seating)
    if seating and window.guarded and len(seating.seats) == 1:
        cursor.seat = seating.seats[0]  # It stays this seat's view when the game is over.
    if "strict" in query and window.under_way:
        window.send(SetStrict(True))
    cursor.aids = window.under_way or "strict" not in query
    try:
        window.view_as(query.get("seat", ""))
        if move := query.get("move"):
            window.go(replay.at(move))
        if scene := query.get("scene"):
            window.look(scene=Request(scene).number())
    except GamevizError as error:
        tab.notify(str(error), error=True)
    side = query.get("side", "record" if recording and "move" not in query else "")
    page = viewer_page(tab, window, match, side=side)
    if (refused := query.get("refuse")) and window.view.knows_options:
        page.entry.explain(refused)
    if "report" in query:
        page.downloads.do_report(Request())
    return page


PAGES = {"replay": open_replay}
