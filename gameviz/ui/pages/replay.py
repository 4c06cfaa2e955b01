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
from gameviz.ui.pages.opening import page_on_game
from gameviz.ui.pages.viewer.downloads import ExportingViewer
from gameviz.ui.pages.watch.page import WatchPage
from gameviz.ui.tab import Tab

viewer_page = partial(ExportingViewer, panels=[*analysis.PANELS, *recorder.PANELS, *learn.PANELS])


def open_match(tab: Tab, match: Match, query: Mapping[str, str]) -> ExportingViewer:
    window = _window_on(tab, match, query)
    recording = _is_recording(match) and "move" not in query
    page = viewer_page(tab, window, match, side=query.get("side", "record" if recording else ""))
    if (refused := query.get("refuse")) and window.view.knows_options:
        page.entry.explain(refused)
    if "report" in query:
        page.downloads.do_report(Request())
    if picked := query.get("picked"):
        page.entry.take_up(picked)
    return page


def _watch(tab: Tab, match: Match, query: Mapping[str, str]) -> WatchPage:
    window = _window_on(tab, match, query, spectator=True)
    return WatchPage(tab, window, match.source, introduce="move" not in query)


def _is_under_way(match: Match) -> bool:
    document = match.document
    return document is not None and document.key is not None and match.replay.end.actor is not None


def _is_against_bots(match: Match) -> bool:
    """A game against bots stays one, so that opening it from a list shows no secret."""
    bots = match.replay.bots
    return _is_under_way(match) and any(bots) and None in bots


def _is_recording(match: Match) -> bool:
    on_hold = bool(match.replay.end.unplayed) and not _is_against_bots(match)
    return (_is_under_way(match) and match.replay.luck == "manual") or on_hold


def _window_on(tab: Tab, match: Match, query: Mapping[str, str], spectator: bool = False) -> Window:
    """A `spectator` has no seat in a game that is being played, and so learns no secret."""
    replay, document = match.replay, match.document
    if document and document.notice:
        tab.notify(document.notice, error=True)
    recording = _is_recording(match)
    playing = ("play" in query or _is_against_bots(match)) and not recording and replay.view is None
    seating = Seating.of_people(replay) if playing else None
    if seating and spectator:
        seating = Seating(())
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
    return window


PAGES = {"replay": partial(page_on_game, open_match), "watch": partial(page_on_game, _watch)}
