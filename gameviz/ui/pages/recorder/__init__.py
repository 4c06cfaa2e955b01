"""Recording a game from a real table: its start, a set-up position, and the Record tab."""

from gameviz.ui.pages.recorder.panel import RecordPanel
from gameviz.ui.pages.recorder.position import PositionPage
from gameviz.ui.pages.recorder.start import StartPage

PAGES = {"record": StartPage, "position": PositionPage}
PANELS = [RecordPanel]
