"""The viewer's analysis: the tabs What-if, Options and Review, and the help beside the board."""

from gameviz.ui.pages.analysis.options import Options
from gameviz.ui.pages.analysis.review import ReviewPanel
from gameviz.ui.pages.analysis.whatif import WhatIf

PANELS = [WhatIf, Options, ReviewPanel]
