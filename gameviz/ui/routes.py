"""Every page of the app, by the name that its address gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from gameviz.ui.page import Page
from gameviz.ui.pages import home, learn, received, recorder, replay, rules, table
from gameviz.ui.tab import Tab

PAGES: Mapping[str, Callable[[Tab, Mapping[str, str]], Page]] = {
    **home.PAGES,
    **replay.PAGES,
    **received.PAGES,
    **rules.PAGES,
    **learn.PAGES,
    **recorder.PAGES,
    **table.PAGES,
}
