"""The Panel component behind every viewer, pane and player."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import param
from panel.config import config
from panel.custom import JSComponent

from gameviz.hosts.notebook import outputs
from gameviz.hosts.notebook.layouts import HasStill
from gameviz.ui.client import client_version, script, styles
from gameviz.ui.page import Page, Request
from gameviz.ui.tab import Tab


class Embedded(JSComponent, HasStill):
    """A page as a Panel object. Each place where it is shown gets a tab of its own.

    It carries no script, style or font. The first one on a web page asks Python for them.
    """

    _esm = Path(__file__).with_name("component.js")
    _constants = {"version": client_version(), "note": outputs.NEEDS_KERNEL}

    placeholder = param.String(doc="The still that shows until Python answers.")

    def __init__(self, **params: Any) -> None:
        if not (config.sizing_mode or params.keys() & {"width", "sizing_mode", "width_policy"}):
            params["sizing_mode"] = "stretch_width"
        super().__init__(**params)
        # By the id of the Bokeh model that shows each.
        self._tabs: dict[str, Tab] = {}
        outputs.prepare()

    def _page(self, tab: Tab) -> Page:
        raise NotImplementedError

    def _show_afresh(self) -> None:
        for tab in list(self._tabs.values()):
            tab.show(self._page(tab))
            tab.refresh()

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return outputs.bundle(self)

    def _get_properties(self, doc: Any) -> dict[str, Any]:
        properties: dict[str, Any] = super()._get_properties(doc)
        # A server always answers, and a page that Panel has saved never does.
        if not (doc and doc.session_context):
            properties["data"].placeholder = str(self.still())
        return properties

    def _handle_msg(self, text: str) -> None:
        message = json.loads(text)
        view = message["view"]
        if message.get("wants") == "client":
            self._send(view, script=script("hosts/notebook/client.js"), styles=styles(False))
        elif message.get("wants") == "frame":
            tab = self._tabs.get(view) or self._open(view)
            tab.do_hello(Request())
            self._send(view, frame=tab.frame())
        elif view in self._tabs:
            self._send(view, frame=self._tabs[view].handle(message["action"]))

    def _open(self, view: str) -> Tab:
        tab = Tab()
        tab.page = self._page(tab)
        tab.send = lambda frame: self._send(view, frame=frame)
        self._tabs[view] = tab
        return tab

    def _send(self, view: str, **content: Any) -> None:
        # As one string, which Bokeh passes on without walking it.
        self._send_msg(json.dumps({"view": view, **content}))

    def _cleanup(self, root: Any = None) -> None:
        model, _ = self._models.get(root and root.ref["id"], (None, None))
        if model is not None and (tab := self._tabs.pop(model.ref["id"], None)):
            tab.close()
        super()._cleanup(root)
