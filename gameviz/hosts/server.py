"""The dashboard's web server."""

from __future__ import annotations

import errno
import logging
import socket
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

import panel as pn
from bokeh.document import Document
from panel.io.resources import LOCAL_DIST
from panel.io.server import get_server
from tornado.websocket import WebSocketClosedError

from gameviz.engine.errors import GamevizError
from gameviz.hosts.addresses import network_addresses, url_of
from gameviz.hosts.gate import DEVICE_COOKIE, OWNER_COOKIE, VISITOR_COOKIE, device_key, guard
from gameviz.hosts.screen import Screen
from gameviz.ui.markup import link
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab

LOCAL = ("127.0.0.1", "localhost", "::1")
EVERYWHERE = ("0.0.0.0", "::", "")
PAGE_STYLE = "html, body { margin: 0; background: #F5F2EB; }"


def serve(site: Site, host: str, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. `ready` gets the owner's address once the port is bound."""
    port = _free_port(host, port)
    if not site.address:
        site.addresses = network_addresses(port) if host in EVERYWHERE else {}
        own = url_of("127.0.0.1" if host in EVERYWHERE else host, port)
        site.address = next(iter(site.addresses), own)
    pn.config.global_css = [PAGE_STYLE]
    # Bokeh warns of the wildcard below, not knowing of the gate.
    logging.getLogger("bokeh.server.util").setLevel(logging.ERROR)
    logging.getLogger("asyncio").addFilter(_worth_logging)
    server = get_server(
        {"/": lambda: _session(site)},
        address=host,
        port=port,
        websocket_origin="*",  # The gate checks it.
        title="gameviz",
        location=False,
    )
    guard(server._tornado, site, port)
    server.start()
    owner = f"?owner={site.token}" if site.visitors else ""
    server.io_loop.add_callback(ready, site.address + owner)
    try:
        server.io_loop.start()
    finally:
        site.runner.close()


def _worth_logging(record: logging.LogRecord) -> bool:
    """A tab that closes while a frame is on its way is nobody's fault."""
    return not (record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError))


def _session(site: Site) -> Screen:
    query = {key: v[0].decode(errors="replace") for key, v in pn.state.session_args.items()}
    cookies = pn.state.cookies
    by_link = query.pop("owner", None) is not None
    visitor = site.admit(cookies.get(OWNER_COOKIE, ""), cookies.get(VISITOR_COOKIE, ""))
    tab = Tab(site, replace(visitor, device=device_key(cookies.get(DEVICE_COOKIE, ""))))
    tab.open(urlencode(query))
    document: Document = pn.state.curdoc
    # After a slow load, the websocket makes a session of its own, which would look to a CDN.
    document.template_variables["dist_url"] = LOCAL_DIST
    tab.soon = document.add_next_tick_callback
    document.on_event("document_ready", partial(_send_at_once, document))
    document.on_session_destroyed(partial(_leave, tab))
    # The owner's key must not stay in the address bar, which a class may see.
    return Screen(tab, address=link(**(tab.page.query() or query))) if by_link else Screen(tab)


def _send_at_once(document: Document, event: Any) -> None:
    """Bokeh writes a message in three parts, which TCP would hold back for 40 ms.

    It has no public way to the socket; Panel takes this one too.
    """
    for connection in document.session_context.session._subscribed_connections:
        connection._socket.set_nodelay(True)


def _leave(tab: Tab, context: Any) -> None:
    tab.close()


def _free_port(host: str, port: int) -> int:
    """The port asked for, or any free one for 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GamevizError(f"Port {port} is in use. Choose another with --port.") from None
        raise GamevizError(f"Cannot serve on {host}, port {port}: {error.strerror}.") from None
