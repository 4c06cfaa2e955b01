"""An address for others to open, as text and as a QR code."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.ui.markup import link, render
from gameviz.ui.share_links import qr_code
from gameviz.ui.tab import Tab


def invitation(tab: Tab, *, choosing: bool = True, **query: str) -> Markup:
    """With `choosing`, the server's owner can choose among the computer's addresses."""
    site = tab.site
    others = site.addresses if choosing and tab.visitor.is_owner else {}
    choices = []
    for base, network in ({site.address: ""} | others).items():
        address = base + link(**query)
        choices.append((network, address, qr_code(address)))
    return render("invitation.html", choices=choices, local=not site.visitors)
