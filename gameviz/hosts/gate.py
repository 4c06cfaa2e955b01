"""Who gets in to the dashboard's server, and the cookies by which it knows them again."""

from __future__ import annotations

import logging
import os
import re
from contextlib import suppress
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import Application, OutputTransform, RequestHandler

from gameviz.record.disk import cause_of
from gameviz.ui.site import Site

log = logging.getLogger(__name__)

LOCAL_NAMES = ("127.0.0.1", "localhost", "[::1]")
OWNER_COOKIE, VISITOR_COOKIE = "gameviz_owner", "gameviz_visitor"
COOKIE_SECONDS = 365 * 24 * 3600
KEY_FILE = ".owner-key"
REFUSAL = (
    "This dashboard answers only at localhost. "
    "To reach it by another name, start it with “gameviz serve --visitors”."
)


def guard(application: Application, site: Site, port: int) -> None:
    """A shared server gives each browser a key. A private one answers only its own computer."""
    rules: list[Any] = [("/alive", _Alive)]
    if site.visitors:
        site.token = _kept_key(site.owner.workspace.folder / KEY_FILE, site.token)
        application.add_transform(_cookie_setter(site))
    else:
        rules.insert(0, (_Foreign(port), _Refusal))
    application.add_handlers(".*", rules)


class _Foreign(Matcher):
    """Matches what another website makes a browser ask, also under a name that leads here."""

    def __init__(self, port: int) -> None:
        self._own = [f"{name}:{port}" for name in LOCAL_NAMES]

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        # The Host's port is not checked, since a tunnel may forward any other to ours.
        host = request.host.lower()
        origin = request.headers.get("Origin", f"http://{host}").lower().partition("://")[2]
        return None if request.host_name in LOCAL_NAMES and origin in (host, *self._own) else {}


class _Refusal(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(REFUSAL)


class _Alive(RequestHandler):
    """A page that has lost its connection asks here whether the server is back."""

    def get(self) -> None:
        self.finish("gameviz")


def _cookie_setter(site: Site) -> type[OutputTransform]:
    class CookieSetter(OutputTransform):
        """Sends the browser's key with each page. Safari drops one that a script has set."""

        def __init__(self, request: HTTPServerRequest) -> None:
            self._cookie = _admit(site, request) if request.path == "/" else ""

        def transform_first_chunk(
            self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
        ) -> tuple[int, HTTPHeaders, bytes]:
            if self._cookie:
                headers.add("Set-Cookie", self._cookie)
            return status_code, headers, chunk

    return CookieSetter


def _admit(site: Site, request: HTTPServerRequest) -> str:
    """Put the browser's key among the request's cookies, and return the header that keeps it."""
    known = {name: cookie.value for name, cookie in request.cookies.items()}
    shown = [key.decode(errors="replace") for key in request.arguments.get("owner", [])]
    if any(site.admit(key, "").is_owner for key in (*shown, known.get(OWNER_COOKIE, ""))):
        name, key = OWNER_COOKIE, site.token
    else:
        name, key = VISITOR_COOKIE, site.admit("", known.get(VISITOR_COOKIE, "")).id
    cookie = SimpleCookie({name: key})
    request.cookies[name] = cookie[name]
    return f"{name}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"


def _kept_key(path: Path, fresh: str) -> str:
    """The owner's key from an earlier start, or else `fresh`, which is kept for the next."""
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{22,}", kept := path.read_text("ascii").strip()):
            return kept
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(fresh)
    except OSError as error:
        log.warning("The owner's link will change at the next start: %s.", cause_of(error))
    return fresh
