"""One browser tab or notebook output: its page, and what has been sent to it so far."""

from __future__ import annotations

import logging
import secrets
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import parse_qsl

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.live.runner import WorkQueue, default_runner
from gameviz.ui.ahead import Lookahead, Stop, difference
from gameviz.ui.delivery import CHANGED, Receipts, Undelivered
from gameviz.ui.device import Device
from gameviz.ui.markup import NOTHING, SYMBOLS, link, render
from gameviz.ui.page import Page, Part, Request
from gameviz.ui.waiting import Wait, Waits

if TYPE_CHECKING:
    from gameviz.ui.site import Site, Visitor

T = TypeVar("T")

log = logging.getLogger(__name__)

UNEXPECTED = "Something went wrong inside gameviz. Your game is as it was; the log has the details."
UNKNOWN = "This page has no action called “{action}”. Nothing was changed."
STEP = "step.move"
# The page sends these by itself.
CHORES = ("tick", "ahead")
LEFT_UNFINISHED = "You left the page before its upload or export was ready, so that was stopped."


class Tab:
    """Turns the browser's actions into frames, each holding only what has changed.

    It knows nothing of Panel. In a notebook there is no site, and so no other page to go to.
    """

    def __init__(self, site: Site | None = None, visitor: Visitor | None = None) -> None:
        self._site = site
        self._visitor = visitor
        # The page's heavy work, which ends when the user leaves its address or closes the tab.
        self.work = self._new_queue()
        self.waits = Waits()
        self.device = Device()
        self.page = Page(self)
        self.send: Callable[[dict[str, Any]], None] = lambda frame: None
        # A host replaces this to run the function on the tab's own turn, in its own session.
        self.soon: Callable[[Callable[[], None]], object] = lambda function: function()
        self.dialog = NOTHING
        # Messages carry the id of the page that they were made on.
        self._page_id = secrets.token_hex(4)
        self._receipts = Receipts() if site is None else site.shared(Receipts)
        self._frames = 0
        self._stale = False
        self._notice = NOTHING
        self._error = ""
        self._busy = False
        self._once: dict[str, Any] = {}
        self._sent: dict[str, Any] = {}
        self._regions: Mapping[str, Markup] = {}
        self._ahead = Lookahead()

    @property
    def served(self) -> bool:
        return self._site is not None

    @property
    def in_browser(self) -> bool:
        """Whether this is the static site, where Python runs in the browser itself."""
        return self._site is not None and not self._site.has_server

    @property
    def site(self) -> Site:
        if self._site is None:
            raise GamevizError("That works in the dashboard only: run “gameviz serve”.")
        return self._site

    @property
    def visitor(self) -> Visitor:
        return self._visitor or self.site.owner

    # For pages

    def go(self, **query: object) -> None:
        """Open the page at an address. If work is unsaved, ask first."""
        if self.page.unsaved:
            self.dialog = render("leaving.html", address=link(**query))
        else:
            self._go(query)

    def _go(self, query: Mapping[str, object]) -> None:
        self._visit({k: str(v) for k, v in query.items() if v is not None})
        self._once["push"] = link(**(self.page.query() or query))

    def show(self, page: Page) -> None:
        for part in self._parts():
            part.close()
        self.page, self.dialog = page, NOTHING
        self._page_id = secrets.token_hex(4)
        self._once["new_page"] = True

    def notify(self, text: str, error: bool = False, undo: str = "", arg: str = "") -> None:
        """A message that stays until the next action. `undo` is an action to offer with it."""
        self._notice = render("notice.html", text=text, error=error, undo=undo, arg=arg)
        if error:
            self._error = text

    def notify_too(self, text: str) -> None:
        """A message beside any that the action itself has brought."""
        self._notice += render("notice.html", text=text, error=False, undo="", arg="")

    def download(self, name: str, content: bytes) -> None:
        self._once["download"] = {"name": name, "content": b64encode(content).decode()}

    def wait_for(
        self, key: str, start: Callable[[], Future[T]], then: Callable[[T], object], message: str
    ) -> None:
        """Start a task of `work`, unless one with this key is under way, as after two clicks.

        The user sees `message`, if there is one, and a way to cancel. `then` gets the result on
        the tab's own turn, and an error is shown like that of any action.
        """
        if key not in self.waits:
            self.waits[key] = Wait(start(), then, message, monotonic())

    def focus(self, selector: str) -> None:
        self._once["focus"] = selector

    def refresh(self) -> None:
        """Send what has changed without the user's doing: from Python, or from another tab."""
        if not self._busy and not self._stale:
            self._stale = True
            self._ahead.forget()
            self.soon(self._send_if_stale)

    def _send_if_stale(self) -> None:
        if self._stale:
            self.send(self.frame())

    def close(self) -> None:
        for part in self._parts():
            part.close()
        self.work.close()

    def _visit(self, query: Mapping[str, str]) -> None:
        """The new page has a new queue from its first line. If it fails, the old one stays."""
        left, self.work = self.work, self._new_queue()
        dropped, self.waits = self.waits, Waits()
        try:
            self.show(self.site.open(self, query))
        except BaseException:
            left, self.work, self.waits = self.work, left, dropped
            raise
        finally:
            left.close()
        if dropped.messages and not self._notice:
            self.notify(LEFT_UNFINISHED)

    def _new_queue(self) -> WorkQueue:
        if self._site is None:
            return default_runner().queue("notebook")
        return self._site.runner.queue(self.visitor.id)

    # For the screen

    def open(self, address: str) -> None:
        """Show the page of a query string. If there is none, say why, on the page at hand."""
        with self._guarded():
            self._visit(dict(parse_qsl(address.lstrip("?"))))
        if type(self.page) is Page:
            self._visit({"page": "home"})

    def handle(self, message: Mapping[str, Any]) -> dict[str, Any]:
        """Carry out an action. There is always a frame in answer, since the browser waits."""
        self._busy = True
        try:
            with self._guarded():
                self._receive(message)
            # A step that was painted ahead is in no hurry for its answer.
            forecast = message.get("do") == STEP and self._regions_here() is not None
            return self.frame(forecast or message.get("do") == "ahead") | {"ack": message.get("id")}
        finally:
            self._busy = False

    def _receive(self, message: Mapping[str, Any]) -> None:
        action, request = str(message.get("do")), Request.of(message)
        if self._receipts.has(request.id):
            # It is sent again because its answer did not come, so a frame may be missing.
            self.do_hello(Request())
            return
        if action not in CHORES:
            self._receipts.add(request.id)
        if action == STEP:
            self._ahead.stepping = True
        elif action != "ahead":
            self._ahead.forget()
        self._act(action, request, message.get("page", self._page_id) != self._page_id)
        if action == "hello":
            self.device.read(str(message.get("device") or ""))
            self._catch_up(message)

    def _catch_up(self, hello: Mapping[str, Any]) -> None:
        """Carry out what the user did before a reload, and list whatever cannot be."""
        failed, page = [], self.page
        for item in hello.get("unsent") or []:
            action, request = str(item["message"].get("do")), Request.of(item["message"])
            if self._receipts.has(request.id):
                continue
            self._receipts.add(request.id)
            cause = self._receipts.obstacle(item) if self.page is page else CHANGED
            if not cause:
                self._error = ""
                with self._guarded():
                    self._act(action, request, left=False)
                self._update()
                cause = self._error
            # A step that was not taken loses nothing.
            if cause and item.get("kind") != "steps":
                failed.append(Undelivered(item.get("label", ""), item.get("text", ""), cause))
        # A page that is still unsaved has kept its work, and says so itself.
        unsaved = hello.get("was_unsaved") and not self.page.unsaved
        stopped = hello.get("was_waiting")
        if failed or unsaved or stopped:
            self.dialog = render(
                "undelivered.html", actions=failed, unsaved=unsaved, stopped=stopped
            )

    def frame(self, ahead: bool = False) -> dict[str, Any]:
        """What has changed since the last frame, and with `ahead` the next stops too."""
        frame: dict[str, Any] = {}
        busy, self._busy, self._stale = self._busy, True, False
        self._update()
        with self._guarded():
            frame = self._page_frame(ahead)
        self._busy = busy
        if not frame:
            # The page could not be drawn, and the notice says why.
            self._ahead.forget()
            frame = {"regions": self._overlays()}
            self._regions = {**self._regions, **self._overlays()}
        once, self._once = self._once, {}
        self._frames += 1
        return frame | once | {"number": self._frames}

    def _update(self) -> None:
        """The page goes first, since it may change its parts, or open another page."""
        page = self.page
        with self._guarded():
            page.update()
        for part in list(page.parts):
            if self.page is page:
                with self._guarded():
                    part.update()
        if self.page is not page:
            self._update()

    def _page_frame(self, ahead: bool) -> dict[str, Any]:
        page, stop = self.page, self.stop()
        query = page.query()
        settings: dict[str, Any] = {
            "run": self._receipts.run,
            "page": self._page_id,
            "title": page.title,
            "address": None if query is None else link(**query),
            "attributes": stop.attributes,
            "keys": page.keys(),
        }
        frame = {key: value for key, value in settings.items() if self._sent.get(key, 0) != value}
        if (known := self._regions_here()) is not None:
            frame["like"] = stop.attributes["at"]
        frame |= difference(self._regions if known is None else known, stop.regions)
        wakes = [self.waits.wake_after(), *(part.wake_after() for part in self._parts())]
        frame["wake"] = min((wake for wake in wakes if wake is not None), default=None)
        self._sent |= settings
        self._regions = stop.regions
        return frame | self._ahead.extend(page, stop, self.stop if ahead else None)

    def stop(self) -> Stop:
        """All that the page shows now."""
        regions = {"shell": self._shell(), "header": NOTHING, **self.page.all_regions()}
        regions |= self._overlays()
        values = {key: value for part in self._parts() for key, value in part.attributes().items()}
        values |= {
            "waiting": bool(self.waits),
            "unsaved": self.page.unsaved,
            "device": self.device.kind,
        }
        return Stop(regions, {k: v for k, v in values.items() if v is not None and v is not False})

    def _overlays(self) -> dict[str, Markup]:
        return {"dialog": self.dialog, "notice": self._notice + self.waits.html()}

    def _regions_here(self) -> Mapping[str, Markup] | None:
        """What the browser was sent ahead for this position."""
        stop = self._ahead.stops.get(self.page.attributes().get("at"))
        return stop.regions if stop else None

    def _shell(self) -> Markup:
        if self._sent.get("section") != self.page.section or "shell" not in self._regions:
            self._sent["section"] = self.page.section
            return render(
                "shell.html", section=self.page.section, served=self.served, symbols=SYMBOLS
            )
        return self._regions["shell"]

    def _parts(self) -> list[Part]:
        return [self.page, *self.page.parts]

    def _act(self, action: str, request: Request, left: bool) -> None:
        """Of the actions made on a page that has been `left`, only those of every page count."""
        name, _, verb = action.rpartition(".")
        parts = [part for part in self._parts() if part.name == name] if name else [self.page]
        for owner in (*([] if left else parts), *([] if name else [self])):
            if handler := getattr(owner, f"do_{verb}", None):
                if action not in (*CHORES, "hello", "device"):
                    self._notice = NOTHING
                handler(request)
                return
        if not left:
            log.error("%s has no action %.60r", type(self.page).__name__, action)
            raise GamevizError(UNKNOWN.format(action=action[:40]))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as error:
            self.notify(f"{error.reason} (rule {error.rule})", error=True)
        except GamevizError as error:
            self.notify(str(error), error=True)
        except Exception:
            log.exception("A page failed")
            self.notify(UNEXPECTED, error=True)

    # Actions of every page

    def do_hello(self, request: Request) -> None:
        """A view that may have missed frames names the last that it has, and gets everything."""
        if request.arg != str(self._frames):
            self._sent, self._regions = {}, {}
            self._ahead.forget()

    def do_ahead(self, request: Request) -> None:
        """The browser has time for more stops, which come with the answer."""

    def do_device(self, request: Request) -> None:
        self.device.read(request.arg)

    def do_tick(self, request: Request) -> None:
        for part in self._parts():
            part.tick()
        self.waits.finish_one()

    def do_stop_waiting(self, request: Request) -> None:
        self.waits.cancel(request.arg)

    def do_go(self, request: Request) -> None:
        self.go(**dict(parse_qsl(request.arg.lstrip("?"))))

    def do_back(self, request: Request) -> None:
        if not self.page.unsaved:
            self.open(request.arg)
            return
        self.do_go(request)
        # The browser has changed its address already.
        if query := self.page.query():
            self._once["push"] = link(**query)

    def do_leave_unsaved(self, request: Request) -> None:
        self._go(dict(parse_qsl(request.arg.lstrip("?"))))

    def do_rule(self, request: Request) -> None:
        if rule := self.page.rules().get(request.arg):
            self.dialog = render("rule.html", rule=rule)

    def do_keys(self, request: Request) -> None:
        self.dialog = render("keys.html", keys=self.page.keys())

    def do_close(self, request: Request) -> None:
        self.dialog = NOTHING

    def do_dismiss(self, request: Request) -> None:
        """The notice goes with any action, so there is nothing more to do."""

    def do_too_large(self, request: Request) -> None:
        raise GamevizError(f"{request.arg} is larger than the limit of 10 MB, and was not opened.")
