"""Recording a game from a real table: its start, a set-up position, and the Record tab."""

from gameviz.ui.table.panel import RecordPanel
from gameviz.ui.table.position import PositionPage
from gameviz.ui.table.start import StartPage

PAGES = {"record": StartPage, "position": PositionPage}
PANELS = [RecordPanel]
