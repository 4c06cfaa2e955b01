"""The dashboard's Panel component: it carries a tab's frames to the browser, and actions back."""

from __future__ import annotations

import json
from typing import Any

import param
from panel.custom import JSComponent

from gameviz.ui.client import script, styles
from gameviz.ui.page import Request
from gameviz.ui.tab import Tab


class Screen(JSComponent):
    first = param.String(doc="The frame to show before any message.")

    _esm = script("hosts/screen.js")

    def __init__(self, tab: Tab, **opening: Any) -> None:
        tab.do_hello(Request())
        super().__init__(
            first=json.dumps(tab.frame() | opening),
            stylesheets=[styles(served=True)],
            sizing_mode="stretch_width",
            margin=0,
        )
        self._tab = tab
        tab.send = self._send

    def _send(self, frame: dict[str, Any]) -> None:
        # As one string, which Bokeh passes on without walking it.
        self._send_msg(json.dumps(frame))

    def _handle_msg(self, message: str) -> None:
        self._send(self._tab.handle(json.loads(message)))
