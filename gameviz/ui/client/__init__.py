"""The code that runs in the browser. A host adds an adapter, which calls `mount` in screen.js."""

from __future__ import annotations

import json
import zlib
from functools import cache
from importlib.resources import files

from gameviz.draw.fonts import font_css
from gameviz.ui.markup import stylesheet

SCRIPTS = (
    "vendor/idiomorph-0.8.0.min.js",
    "regions.js",
    "edits.js",
    "shapes.js",
    "sheets.js",
    "slots.js",
    "tips.js",
    "device.js",
    "address.js",
    "wire.js",
    "ahead.js",
    "motion.js",
    "pen.js",
    "outage.js",
    "inputs.js",
    "links.js",
    "screen.js",
)


@cache
def script(adapter: str) -> str:
    """The client and an adapter, named by its path under `gameviz/`, as one JavaScript module.

    It is one module because a notebook or an exported page has nowhere to import from.
    """
    paths = [*(f"ui/client/{name}" for name in SCRIPTS), adapter]
    sources = [(files("gameviz") / path).read_text("utf-8") for path in paths]
    return "\n".join([*sources, f"installFonts({json.dumps(font_css())});"])


@cache
def styles(served: bool) -> str:
    """The stylesheet for a page that has the window to itself, or else for an embedded one.

    The first measures the window, and is no CSS container: in some browsers a container takes the
    window's place for whatever is `position: fixed` inside it, such as a dialog.
    """
    return stylesheet().replace("@container gv ", "@media ") if served else stylesheet()


@cache
def client_version() -> str:
    """Tells clients apart on a page whose notebooks run different releases."""
    return f"{zlib.crc32((script('hosts/notebook/client.js') + styles(False)).encode()):x}"
