"""The list of a table's seats, with what its host and its guests can do there."""

from __future__ import annotations

from time import monotonic

from markupsafe import Markup

from gameviz.analysis.bots.opponents import levels
from gameviz.analysis.playouts import playout_bot
from gameviz.engine.errors import GamevizError
from gameviz.live.tables.table import Table
from gameviz.ui.invitation import invitation
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.tab import Tab

NEWS_SECONDS = 12


class Seats(Part):
    """The region `table-seats`. It also passes on the table's news, and keeps its game going."""

    name = "table"

    def __init__(self, tab: Tab, table: Table, listed: bool, big: bool) -> None:
        self.tab, self.table, self.device = tab, table, tab.visitor.device
        # Whether the page always shows the list. Otherwise a dialog does.
        self._listed, self._big = listed, big
        self._dialog = render("pages/table/seats_dialog.html")
        self._levels = {level.bot: level.title for level in levels(table.game)}
        self._invitations: dict[str, Markup] = {}
        self.heard = len(table.news)
        # A big screen's latest news. Nobody is there to dismiss it, so it goes by itself.
        self.news, self._news_until = "", 0.0
        self._asking = False
        table.listeners.add(tab.refresh)

    def close(self) -> None:
        self.table.listeners.remove(self.tab.refresh)

    def update(self) -> None:
        table = self.table
        news, self.heard = " ".join(table.news[self.heard :]), len(table.news)
        if news and self._big:
            self.news, self._news_until = news, monotonic() + NEWS_SECONDS
        elif news:
            self.tab.notify(news)
        elif monotonic() >= self._news_until:
            self.news = ""
        asked, self._asking = self._asking, self.device in table.record.asking
        if asked and not self._asking and not self._big and table.seat_of(self.device) is None:
            self.tab.notify("The host has not handed you that seat.")

    def wake_after(self) -> float | None:
        match = self.table.match
        bots = match.bots.wait(match.replay.end) if match else None
        return max(0.1, self._news_until - monotonic()) if bots is None and self.news else bots

    def tick(self) -> None:
        if self.table.match:
            self.table.match.run_bots(self.tab.work)

    def regions(self) -> dict[str, Markup]:
        if not self._listed and self.tab.dialog is not self._dialog:
            return {}
        table, record = self.table, self.table.record
        site = self.tab.site
        if site.address not in self._invitations:
            made = invitation(self.tab, choosing=False, page="table", code=record.code)
            self._invitations[site.address] = made
        html = render(
            "pages/table/seats.html",
            code=record.code,
            invitation=self._invitations[site.address],
            address=site.address,
            networks=site.addresses if self.tab.visitor.is_owner else {},
            big=self._big,
            teams=table.game.teams,
            # Never the seats themselves, which hold the devices' keys and the envelopes.
            seats=[(s.name, s.bot, bool(s.device), s.device == record.host) for s in record.seats],
            own=table.seat_of(self.device),
            hosting=self.device == record.host,
            started=table.match is not None,
            asked=record.asking.get(self.device),
            only=record.seen.get(self.device),
            hints=record.hints,
            levels=self._levels,
            secrets=table.game.has_secrets,
        )
        return {"table-seats": html}

    def do_list(self, request: Request) -> None:
        self.tab.dialog = self._dialog

    def do_network(self, request: Request) -> None:
        """The choice holds for every invitation of this server from now on."""
        site, address = self.tab.site, request.fields.get("network", "")
        if self.tab.visitor.is_owner and address in site.addresses:
            site.address = address
            self.table.listeners.tell()

    def do_sit(self, request: Request) -> None:
        self.table.sit(self.device, request.number(), request.fields.get("name", ""))

    def do_bot(self, request: Request) -> None:
        bot = request.fields.get(f"bot{request.arg}", "")
        if bot not in ("", *self._levels):
            raise GamevizError("This game has no such bot.")
        self.table.give_to_bot(self.device, request.number(), bot)

    def do_hints(self, request: Request) -> None:
        self.table.set_hints(self.device, "hints" in request.fields)

    def do_start(self, request: Request) -> None:
        self.table.start(self.device, playout_bot(self.table.game))

    def do_latecomer(self, request: Request) -> None:
        answer, seat, name = (*request.arg.split("/", 2), "", "")[:3]
        self.table.answer_latecomer(self.device, name, Request(seat).number(), answer == "yes")

    def do_ask_back(self, request: Request) -> None:
        self.table.ask_take_back(self.device)

    def do_answer_back(self, request: Request) -> None:
        self.table.answer_take_back(self.device, request.arg == "yes")

    def do_retry(self, request: Request) -> None:
        if self.table.match:
            self.table.match.bots.hurry()

    def do_keep(self, request: Request) -> None:
        key = self.table.copy_for(self.device, self.tab.visitor.workspace)
        self.tab.go(replay=f"saved:{key}", side="review")
