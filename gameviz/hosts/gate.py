"""Who gets in to the dashboard's server, and the cookies by which it knows them again."""

from __future__ import annotations

import logging
import os
import re
import secrets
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
# Tells browsers apart at a table, also those of one person.
DEVICE_COOKIE = "gameviz_device"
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
    else:
        rules.insert(0, (_Foreign(port), _Refusal))
    application.add_transform(_cookie_setter(site))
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
            self._cookies = _admit(site, request) if request.path == "/" else []

        def transform_first_chunk(
            self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
        ) -> tuple[int, HTTPHeaders, bytes]:
            for cookie in self._cookies:
                headers.add("Set-Cookie", cookie)
            return status_code, headers, chunk

    return CookieSetter


def device_key(shown: str) -> str:
    """The key that a browser has shown, or else a new one."""
    return shown if re.fullmatch(r"[0-9a-f]{32}", shown) else secrets.token_hex(16)


def _admit(site: Site, request: HTTPServerRequest) -> list[str]:
    """Put the browser's keys among the request's cookies, and return the headers that keep them."""
    known = {name: cookie.value for name, cookie in request.cookies.items()}
    shown = [key.decode(errors="replace") for key in request.arguments.get("owner", [])]
    keys = {}
    if site.visitors:
        if any(site.admit(key, "").is_owner for key in (*shown, known.get(OWNER_COOKIE, ""))):
            keys[OWNER_COOKIE] = site.token
        else:
            keys[VISITOR_COOKIE] = site.admit("", known.get(VISITOR_COOKIE, "")).id
    keys[DEVICE_COOKIE] = device_key(known.get(DEVICE_COOKIE, ""))
    request.cookies.update(SimpleCookie(keys))
    rules = f"Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
    return [f"{name}={key}; {rules}" for name, key in keys.items()]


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
