"""A notebook's output holds a still picture, and a short script that asks the kernel for more.

The libraries and the live view are never saved with the notebook. So an output does not depend on
any other, comes back to life after a reload, and is an honest picture where there is no kernel.
"""

from __future__ import annotations

import json
import secrets
import sys
from collections import deque
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import bokeh
import panel as pn
from bokeh.resources import INLINE
from markupsafe import Markup
from panel.io.notebook import EXEC_MIME
from panel.io.resources import Resources, bundle_resources, set_resource_mode
from pyviz_comms import PYVIZ_PROXY, JupyterCommManager

from gameviz.hosts.notebook.layouts import has_controls, holds_ours, still_of
from gameviz.hosts.notebook.turns import Turns

NEEDS_KERNEL = (
    "This is a still picture. Its controls need a running kernel: run the cell in Jupyter."
)
TARGET = "gameviz"
PANEL_STYLES = files("panel") / "_templates" / "jupyter.css"
# JupyterLab also dismisses an output when its cell is moved or its notebook closed.
DISMISSED_KEPT = 20


@dataclass
class Output:
    """A displayed Panel object. `console` is where Panel prints for the user's callbacks."""

    viewable: Any
    console: Any
    # The web page that last showed it, and the ids of its live views there.
    page: str = ""
    roots: list[str] = field(default_factory=list)

    def close_views(self) -> None:
        while self.roots:
            if view := pn.state._views.pop(self.roots.pop(), None):
                self.viewable._cleanup(view[1])


class Notebook:
    """This kernel's outputs by their tokens, and the answers to their scripts."""

    def __init__(self, shell: Any) -> None:
        self.outputs: dict[str, Output] = {}
        self._dismissed: deque[str] = deque()
        self._turns = Turns(shell)
        shell.kernel.comm_manager.register_target(TARGET, self._connect)
        pn.extension.add_delete_action(self._turns.taking(self.dismiss))
        formatter = shell.display_formatter.mimebundle_formatter
        for kind in pn.viewable.Viewable, pn.viewable.Viewer:
            formatter.for_type(kind, _any_bundle)

    def add(self, viewable: Any) -> str:
        from IPython.display import display

        token = f"gameviz-{secrets.token_hex(8)}"
        console = display(display_id=True) if pn.config.console_output != "disable" else None
        self.outputs[token] = Output(viewable, console)
        return token

    def dismiss(self, token: str) -> None:
        if token in self.outputs and token not in self._dismissed:
            self.outputs[token].close_views()
            self._dismissed.append(token)
            if len(self._dismissed) > DISMISSED_KEPT:
                del self.outputs[self._dismissed.popleft()]

    def _connect(self, comm: Any, opening: Any) -> None:
        comm.on_msg(self._turns.taking(lambda m: comm.send(self.answer(**m["content"]["data"]))))

    def answer(self, token: str, page: str, wants: str) -> dict[str, Any]:
        """An output first asks whether it is `known`, then for the `libraries` or its `view`."""
        if token not in self.outputs:
            return {}
        if wants == "libraries":
            return {"libraries": _libraries(), "styles": PANEL_STYLES.read_text("utf-8")}
        return self._view(token, page) if wants == "view" else {"known": True}

    def _view(self, token: str, page: str) -> dict[str, Any]:
        output = self.outputs[token]
        if token in self._dismissed:
            self._dismissed.remove(token)
        if output.page != page:
            output.close_views()
        loaded, pn.extension._loaded = pn.extension._loaded, True
        try:
            with pn.config.set(console_output="disable"):
                data, metadata = pn.viewable.Viewable._repr_mimebundle_(output.viewable)
        finally:
            pn.extension._loaded = loaded
        root = metadata[EXEC_MIME]["id"]
        output.page = page
        output.roots.append(root)
        if output.console:
            pn.state._handles[root] = output.console, []
        _, incoming = output.viewable._comms[root]
        incoming._handle_msg = self._turns.taking(incoming._handle_msg)
        return {"root": root, "html": data["text/html"]}


def prepare() -> Notebook | None:
    """Do what `pn.extension` does, so that the user need not. None unless this is Jupyter."""
    return None if pn.state.curdoc and pn.state.curdoc.session_context else _notebook()


@cache
def _notebook() -> Notebook | None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(shell, "kernel"):
        # Inline, or the page would fetch Bokeh from the internet.
        pn.extension(inline=True)
        return None
    from IPython.utils.capture import capture_output

    loaded = pn.extension._loaded
    with capture_output(stdout=False, stderr=False) as captured:
        pn.extension(inline=True)
    if pn.config.comms != "default":
        # Other front ends, such as VS Code, get the libraries and the views in Panel's own way.
        captured.show()
        return None
    pn.extension._loaded = loaded
    return Notebook(shell)


def bundle(viewable: Any) -> Any:
    """The output for a Panel object that is ours, or holds something of ours."""
    notebook = prepare()
    if notebook is None and pn.config.comms != "default":
        return pn.viewable.Viewable._repr_mimebundle_(viewable)
    note = Markup('<p style="margin:4px 0;opacity:0.75"><small>{}</small></p>').format(NEEDS_KERNEL)
    html = Markup("<div>{}{}</div>").format(still_of(viewable), note * has_controls(viewable))
    data = {"text/html": str(html), "text/plain": f"<{type(viewable).__name__}>"}
    if notebook is None:
        return data, {}
    token = notebook.add(viewable)
    arguments = json.dumps([token, TARGET, bokeh.__version__])
    data["text/html"] += f"<script>{{{_waking_script()}\nwake(...{arguments});}}</script>"
    return data | {EXEC_MIME: ""}, {EXEC_MIME: {"id": token}}


def _any_bundle(shown: Any) -> Any:
    """IPython asks this for every Panel object. Those without a part of ours stay Panel's."""
    viewable = pn.panel(shown)
    if holds_ours(viewable):
        return bundle(viewable)
    if not pn.extension._loaded:
        pn.extension(inline=True)
    stock = type(shown)._repr_mimebundle_ is pn.viewable.Viewer._repr_mimebundle_
    return (viewable if stock else shown)._repr_mimebundle_()


@cache
def _waking_script() -> str:
    return (files(__package__) / "wake.js").read_text("utf-8")


def _libraries() -> list[str]:
    with set_resource_mode("inline"):
        resources = Resources.from_bokeh(INLINE, notebook=True)
        scripts = bundle_resources(None, resources, notebook=True, enable_mathjax=False).js_raw
    return [*scripts, PYVIZ_PROXY, JupyterCommManager.js_manager]
