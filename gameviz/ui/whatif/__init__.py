"""The viewer's side tabs for analysis: what-if, the ranking of options, and the review."""

from gameviz.ui.whatif.options import Options
from gameviz.ui.whatif.review import ReviewPanel
from gameviz.ui.whatif.whatif import WhatIf

PANELS = [WhatIf, Options, ReviewPanel]
