"""Still pictures: plain HTML that needs no script, no stylesheet and no kernel.

Pictures go in `<img>` elements, which GitHub and an untrusted notebook leave as they are.
"""

from gameviz.ui.stills import analysis, lessons, positions
from gameviz.ui.stills.parts import still

__all__ = ["analysis", "lessons", "positions", "still"]
