"""The viewer's side tabs for analysis: what-if, the ranking of options, and the review."""

from gameviz.ui.pages.analysis.options import Options
from gameviz.ui.pages.analysis.review import ReviewPanel
from gameviz.ui.pages.analysis.whatif import WhatIf

PANELS = [WhatIf, Options, ReviewPanel]
