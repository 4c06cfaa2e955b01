"""One browser tab of the static site, as `web/worker.js` drives it."""

from __future__ import annotations

import json
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gameviz.hosts.browser.runner import Bridge, BrowserRunner
from gameviz.hosts.browser.store import BrowserStore
from gameviz.live.extras import Extras
from gameviz.live.workspace import Workspace
from gameviz.ui.markup import use_compiled_templates
from gameviz.ui.page import Request
from gameviz.ui.pages.home import previews
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab

# What the build has made ready, in the folder that it gives to `App`.
TEMPLATES, PREVIEWS, EXTRAS = "templates", "previews.pickle", "extras"


class TabBridge(Bridge, Protocol):
    def refresh(self) -> None:
        """Call `App.refresh` soon."""


def site_in_browser(extras: Extras, store: BrowserStore) -> Site:
    return Site(Workspace("/browser", store), has_server=False, extras=extras)


class App:
    """Takes and gives JSON. `address` is the site's own, without a query."""

    def __init__(self, bridge: TabBridge, prepared: str, address: str, places: int) -> None:
        folder = Path(prepared)
        if (folder / TEMPLATES).is_dir():
            use_compiled_templates(folder / TEMPLATES)
            previews.PREPARED.update(pickle.loads((folder / PREVIEWS).read_bytes()))
        extras = Extras(folder / EXTRAS)
        self.store = BrowserStore(extras.component_files())
        self.runner = BrowserRunner(bridge, places)
        site = site_in_browser(extras, self.store)
        site.runner, site.address = self.runner, address
        self.tab = Tab(site)
        self.tab.soon = self._soon
        self._bridge = bridge

    def _soon(self, function: Callable[[], None]) -> None:
        self._bridge.refresh()

    def open(self, query: str, fragment: str, device: str) -> str:
        """The first frame. A Share link has its content in the fragment."""
        shared = fragment.lstrip("#")
        self.tab.device.read(device)
        self.tab.open(f"page=link&{shared}" if "=" in shared else query)
        return self.refresh()

    def handle(self, message: str) -> str:
        return json.dumps(self.tab.handle(json.loads(message)))

    def refresh(self) -> str:
        """The frame for what has changed without the user's doing."""
        return json.dumps(self.tab.frame())

    def catch_up(self) -> str:
        """The frame for what another tab has saved."""
        self.tab.site.matches.catch_up()
        self.tab.do_hello(Request())
        return self.refresh()
