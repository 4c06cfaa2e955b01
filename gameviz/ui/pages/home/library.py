"""The home page and the list of games: the examples, the user's own, and the drop zone."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from markupsafe import Markup

from gameviz.engine.registry import games
from gameviz.live.workspace import Document, Entry
from gameviz.record.limits import QUICK_BYTES
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.home.backups import Backups
from gameviz.ui.pages.home.previews import previews, thumbnail
from gameviz.ui.pages.home.results import results_html
from gameviz.ui.pages.learn.courses import course_of
from gameviz.ui.pages.learn.finding import progress_of
from gameviz.ui.tab import Tab

RECENT = 3
PAGE = 20


class LibraryPage(Page):
    section = "review"
    title = "Your games · gameviz"
    # How many of the newest games the page needs, if not all of them.
    most: int | None = None

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.workspace = tab.visitor.workspace
        self.games = games()
        self.parts = [Backups(tab)]
        self._stored_progress = progress_of(tab)
        self._covers = render("pages/home/covers.html", games=self.games, thumbnail=thumbnail)
        self._search = ""
        self._listed = PAGE
        self._renaming = ""
        self._unread = 0
        self._reading = False

    def update(self) -> None:
        """Files that are new to this server are read once, in the background if they are many."""
        sizes = self.workspace.unread(self.most)
        self._unread = len(sizes) if sum(sizes) > QUICK_BYTES else 0
        read = partial(self.workspace.entries, most=self.most)
        if sizes and not self._unread:
            read()
        elif sizes and not self._reading:
            # If this fails, it is not tried again, or the error would repeat for ever.
            self._reading = True
            self.tab.wait_for("list", partial(self.tab.work.submit_here, read), self._have_read, "")

    def _have_read(self, entries: object) -> None:
        self._reading = False

    def query(self) -> Mapping[str, object]:
        return {"page": "games"}

    def _values(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "extras": self.tab.site.extras,
            "has_server": self.tab.site.has_server,
            "when": _when,
            "renaming": self._renaming,
            "unread": self._unread,
        }

    def regions(self) -> dict[str, Markup]:
        entries = self.workspace.entries(self._search, read=False)
        main = render(
            "pages/home/library.html",
            entries=entries[: self._listed],
            left_out=len(entries[self._listed :]),
            search=self._search,
            results=results_html(entries, self.games),
            examples=previews(),
            folder=self.workspace.folder if self.tab.visitor.is_owner else None,
            **self._values(),
        )
        return {"main": main, "covers": self._covers}

    def do_upload(self, request: Request) -> None:
        self._receive(request.file, request.file_name)

    def do_paste(self, request: Request) -> None:
        self.tab.dialog = render("pages/home/paste.html", text=request.fields.get("list", ""))
        self.tab.focus("textarea[name=list]")

    def do_read(self, request: Request) -> None:
        """The dialog keeps the text, to be mended if it is refused."""
        self.do_paste(request)
        self._receive(request.fields.get("list", "").encode(errors="replace"), "Your list")

    def _receive(self, data: bytes, name: str) -> None:
        self.tab.wait_for(
            f"upload {len(data)} {name}",
            lambda: self.tab.work.submit_here(self.workspace.receive, data, name),
            self._open_upload,
            f"Checking {name[:100]}…",
        )

    def _open_upload(self, document: Document) -> None:
        # Its match takes the game as it has just been checked, so that it is not read twice.
        match = self.tab.site.matches.adopt(document)
        self.tab.go(replay=match.source)
        if not document.faulty:
            document.notice = ""  # The viewer has shown it, and it concerns the upload alone.

    def do_search(self, request: Request) -> None:
        self._search, self._listed = request.fields.get("search", ""), PAGE

    def do_more(self, request: Request) -> None:
        self._listed += PAGE

    def do_edit(self, request: Request) -> None:
        self._renaming = request.arg
        self.tab.focus("input[name=title]")

    def do_rename(self, request: Request) -> None:
        self._renaming = ""
        self.workspace.rename(
            request.arg, request.fields.get("title", ""), request.fields.get("date")
        )

    def do_delete(self, request: Request) -> None:
        self.workspace.delete(request.arg)
        self.tab.notify("The game is deleted.", undo="restore", arg=request.arg)

    def do_restore(self, request: Request) -> None:
        self.workspace.restore(request.arg)

    def do_close(self, request: Request) -> None:
        self._renaming = ""
        self.tab.do_close(request)


class HomePage(LibraryPage):
    section = ""
    title = "gameviz"
    most = RECENT

    def query(self) -> Mapping[str, object]:
        return {"page": "home"}

    def regions(self) -> dict[str, Markup]:
        main = render(
            "pages/home/home.html",
            tables=self.tab.site.has_server,
            own_tables=self.tab.site.tables_of(self.tab.visitor),
            entries=self.workspace.entries(most=RECENT, read=False),
            examples=previews(),
            recent=RECENT,
            progress=self._progress(),
            **self._values(),
        )
        return {"main": main, "covers": self._covers}

    def _progress(self) -> dict[str, list[bool]]:
        """Which lessons of each course are done."""
        progress = self._stored_progress.read()
        return {
            key: [lesson.mark.finished for lesson in course_of(game, progress).lessons]
            for key, game in self.games.items()
        }


def _when(entry: Entry) -> str:
    """The day of play if the game has one, and else when it was last changed."""
    if entry.date:
        return f"{entry.date.day} {entry.date:%b %Y}"
    moment = entry.modified
    days = (date.today() - moment.date()).days
    return {0: f"Today {moment:%H:%M}", 1: "Yesterday"}.get(days, f"{moment.day} {moment:%b %Y}")
