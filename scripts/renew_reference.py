"""Write docs/tables.md from the games' declarations, and draw the pictures of docs/api.md.

    python scripts/renew_reference.py

The pictures come from that page's own examples. It needs the `test` extra and Chromium.
"""

import re
import sys
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import gameviz as gv
from gameviz.record.event_columns import columns_of, event_types, fields_of

ROOT = Path(__file__).parent.parent
GAMES = "quebec", "alba_longa", "krakow", "crystal_palace"
INTRODUCTION = """# The tables of each game

These are the goods of `holdings()`, and the kinds and columns of `events()` beyond
[those that all games share](api.md#tables). `python scripts/renew_reference.py` writes this page.

A good has its name from `position()`, which the game's own page explains. A column that an event
does not have is missing in its row. To see what a row means, read `replay[number].explain()`.
"""


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def section(name):
    replay = gv.example(name)
    happened = set(replay.events().kind)
    kinds, dtypes = defaultdict(list), defaultdict(list)
    for kind in event_types(replay.game):
        # The others only lend their fields to kinds of event.
        if kind.__name__ in happened or not kind.__subclasses__():
            kinds[tuple(sorted(fields_of(kind).keys() - {"seat"}))].append(kind.__name__)
    for column, dtype in columns_of(replay.game).items():
        dtypes[dtype].append(column)
    events = sorted(f"| {code(sorted(k))} | {code(columns)} |" for columns, k in kinds.items())
    return [
        *("", f"## {replay.game.title}", ""),
        f"[Goods](games/{name}.md): {code(replay.holdings().good.unique())}.",
        *("", "| `kind` | Its columns |", "|---|---|", *events),
        *("", "| dtype | Columns |", "|---|---|"),
        *(f"| `{dtype}` | {code(dtypes[dtype])} |" for dtype in sorted(dtypes)),
    ]


def tables_page():
    return INTRODUCTION + "".join(f"{line}\n" for name in GAMES for line in section(name))


def draw_pictures():
    import panel as pn
    from PIL import Image
    from playwright.sync_api import expect, sync_playwright

    sys.path.append(str(ROOT))
    from tests.browser.driving import Driver, free_port, launch, wait_for_port

    text, names = (ROOT / "docs" / "api.md").read_text("utf-8"), {}
    for block in re.findall(r"^```python\n(.*?)^```", text, re.S | re.M):
        exec(block, names)
    shown = {name: names[name] for name in re.findall(r"images/api-(\w+)\.webp", text)}
    pages = {
        name: pn.Column(it, width=(getattr(it, "width", None) or 940) + 20, css_classes=["shown"])
        for name, it in shown.items()
    }
    port = free_port()
    origin = f"127.0.0.1:{port}"
    options = {"address": "127.0.0.1", "websocket_origin": origin, "show": False, "threaded": True}
    server = pn.serve(pages, port=port, **options)
    try:
        wait_for_port(port)
        with sync_playwright() as playwright:
            size = {"width": 1000, "height": 1000}
            page = Driver(launch(playwright).new_context(viewport=size)).page
            for name, layout in pages.items():
                page.goto(f"http://{origin}/{name}")
                live = layout.select(lambda part: hasattr(part, "placeholder"))
                expect(page.locator(".gv")).to_have_count(len(live), timeout=90_000)
                page.locator(".shown").screenshot(path="shot.png")
                Image.open("shot.png").save(ROOT / f"docs/images/api-{name}.webp", quality=88)
    finally:
        server.stop()


if __name__ == "__main__":
    (ROOT / "docs" / "tables.md").write_text(tables_page(), "utf-8")
    with TemporaryDirectory() as folder, chdir(folder):
        draw_pictures()
