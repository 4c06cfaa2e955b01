"""Which page a device gets at a table. It changes as the table does, under one address."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine.words import listed
from gameviz.live.cursor import Cursor
from gameviz.live.match import Match
from gameviz.live.tables.seats import DeviceSeating
from gameviz.live.tables.table import Table
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages import analysis
from gameviz.ui.pages.home.previews import thumbnail
from gameviz.ui.pages.table.seats import Seats
from gameviz.ui.pages.viewer.downloads import ExportingViewer
from gameviz.ui.pages.viewer.play import Play
from gameviz.ui.pages.watch.page import WatchPage
from gameviz.ui.tab import Tab

YOUR_TURN = "Your turn"


def open_table(tab: Tab, query: Mapping[str, str]) -> Page:
    table = tab.site.hall.find(query.get("code", ""), tab.visitor.device)
    return _page_at(tab, table, big="screen" in query)


def _page_at(tab: Tab, table: Table, big: bool) -> TablePage:
    table.catch_up()
    seat, match, _ = _standing(tab, table, big)
    if match is None:
        return Lobby(tab, table, big)
    window = Window(
        Cursor(match.replay, match.replay.end), match, DeviceSeating(seat, table.record.hints)
    )
    return BigScreen(tab, table, window) if big else SeatPage(tab, table, window, match)


def _standing(tab: Tab, table: Table, big: bool) -> tuple[int | None, Match | None, bool]:
    """The device's seat, the game that it is shown if any, and whether it gets hints."""
    seat = None if big else table.seat_of(tab.visitor.device)
    match = table.match_for(seat) if big or seat is not None or table.over else None
    return seat, match, match is not None and table.record.hints


class TablePage(Page):
    """What the pages at a table share. Each gives way to another when its device's part changes."""

    section = "play"

    def sit_at(self, table: Table, big: bool, listed: bool = False) -> None:
        self.table, self.big = table, big
        self.seats = Seats(self.tab, table, listed, big)
        self.parts.append(self.seats)
        self._standing = _standing(self.tab, table, big)
        if table.match:
            table.match.subscribers.add(self.tab.refresh)

    def update(self) -> None:
        self.table.catch_up()
        if _standing(self.tab, self.table, self.big) == self._standing:
            super().update()
            return
        self.seats.update()
        self.close()
        self.seats.close()
        self.parts.remove(self.seats)
        self.tab.show(_page_at(self.tab, self.table, self.big))

    def query(self) -> Mapping[str, object]:
        return {"page": "table", "code": self.table.record.code, "screen": 1 if self.big else None}

    def waiting_for(self) -> str:
        """Who the game waits for, as the device's own seat would say it."""
        table, own = self.table, self._standing[0]
        if table.match is None or table.over:
            return "The game is over" if table.over else "Taking seats"
        actor = table.match.replay.end.actor
        seats = table.thinking() or ([actor] if isinstance(actor, int) else [])
        if own in seats:
            return YOUR_TURN
        return f"Waiting for {listed(table.record.seats[seat].name for seat in seats)}"

    def status(self) -> Markup:
        table, own = self.table, self._standing[0]
        record, wish = table.record, table.wish
        return render(
            "pages/table/status.html",
            names=[seat.name for seat in record.seats],
            own=own,
            over=table.over,
            big=self.big,
            turn=self.waiting_for() == YOUR_TURN,
            thinking=table.thinking(),
            sealed=own is not None and bool(record.seats[own].envelope),
            wisher=wish.seat if wish else None,
            undecided=table.undecided(),
            may_ask=own is not None and table.turn_of(own) is not None,
            asking=list(record.asking.values()) if self.seats.device == record.host else [],
            fault=table.match.bots.fault if table.match else "",
            buttons=not self.big and not isinstance(self, Lobby),
        )


class Lobby(TablePage):
    """Before the start, and afterwards for a device without a seat."""

    def __init__(self, tab: Tab, table: Table, big: bool) -> None:
        super().__init__(tab)
        self.title = f"Table {table.record.code} · {table.game.title}"
        self.sit_at(table, big, listed=True)

    def regions(self) -> dict[str, Markup]:
        game, record = self.table.game, self.table.record
        main = render(
            "pages/table/lobby.html",
            game=game,
            picture=thumbnail(game),
            big=self.big,
            host=next((seat.name for seat in record.seats if seat.device == record.host), ""),
            changed=[(o, record.options[o.name]) for o in game.options if o.name in record.options],
        )
        return {"main": main, "play": self.status()}


class SeatPage(TablePage, ExportingViewer):
    def __init__(self, tab: Tab, table: Table, window: Window, match: Match) -> None:
        hints = window.seating is not None and window.seating.hints
        super().__init__(tab, window, match, panels=analysis.PANELS if hints else ())
        self.parts = [part for part in self.parts if not isinstance(part, Play)]
        self.sit_at(table, big=False)

    @property
    def source(self) -> str:
        """The game is in nobody's own workspace, so no other page can open it."""
        return ""

    def update(self) -> None:
        super().update()
        self.title = f"{self.waiting_for()} · {self.table.game.title}"

    def regions(self) -> dict[str, Markup]:
        return super().regions() | {"play": self.status(), "curtain": NOTHING}

    def attributes(self) -> Mapping[str, object]:
        turn = self.waiting_for() == YOUR_TURN
        table = "hints" if self.table.record.hints else "plain"
        return {**super().attributes(), "table": table, "turn": turn}


class BigScreen(TablePage, WatchPage):
    """The public view, which follows the game."""

    def __init__(self, tab: Tab, table: Table, window: Window) -> None:
        super().__init__(tab, window)
        self.sit_at(table, big=True)

    def regions(self) -> dict[str, Markup]:
        regions = super().regions()
        play = render(
            "pages/table/screen.html",
            waiting=self.waiting_for(),
            news=self.seats.news,
            status=self.status(),
        )
        status = Markup("{} · code {}").format(regions["status"], self.table.record.code)
        return regions | {"status": status, "play": play}

    def do_leave(self, request: Request) -> None:
        self.tab.go(page="table", code=self.table.record.code)


class JoinPage(Page):
    section = "play"
    title = "Join a table · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        tab.site.require_server()

    def query(self) -> Mapping[str, object]:
        return {"page": "join"}

    def regions(self) -> dict[str, Markup]:
        tables = self.tab.site.tables_of(self.tab.visitor)
        return {"main": render("pages/table/join.html", own_tables=tables)}

    def do_join(self, request: Request) -> None:
        self.tab.go(page="table", code=request.fields.get("code", ""))
