"""An address for others to open, as text and as a QR code."""

from __future__ import annotations

import segno
from markupsafe import Markup

from gameviz.ui.markup import link, render
from gameviz.ui.tab import Tab


def invitation(tab: Tab, **query: str) -> Markup:
    """The server's owner can choose among the computer's addresses."""
    site = tab.site
    others = site.addresses if tab.visitor.is_owner else {}
    choices = []
    for base, network in ({site.address: ""} | others).items():
        address = base + link(**query)
        code = segno.make(address).svg_inline(
            omitsize=True, light="#fff", title="The link as a QR code"
        )
        choices.append((network, address, Markup(code)))
    return render("invitation.html", choices=choices, local=not site.visitors)
