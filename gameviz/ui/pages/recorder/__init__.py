"""Recording a game from a real table: its start, a position, one's cards, and the Record tab."""

from collections.abc import Callable, Mapping
from functools import partial

from gameviz.ui.page import Page
from gameviz.ui.pages.opening import page_on_game
from gameviz.ui.pages.recorder.cards import CardsPage
from gameviz.ui.pages.recorder.panel import RecordPanel
from gameviz.ui.pages.recorder.position import PositionPage
from gameviz.ui.pages.recorder.start import StartPage
from gameviz.ui.tab import Tab

PAGES: Mapping[str, Callable[[Tab, Mapping[str, str]], Page]] = {
    "record": StartPage,
    "position": partial(page_on_game, PositionPage),
    "cards": CardsPage,
}
PANELS = [RecordPanel]
