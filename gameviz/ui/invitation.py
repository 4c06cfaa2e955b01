"""An address for others to open, as text and as a QR code."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from gameviz.ui.markup import NOTHING, link, render
from gameviz.ui.share_links import qr_code
from gameviz.ui.tab import Tab


def invitation(
    tab: Tab, beside: Callable[[str], Markup] = lambda base: NOTHING, /, **query: str
) -> Markup:
    """The server's owner can choose among the computer's addresses.

    `beside` gives what goes with the QR code of each.
    """
    site = tab.site
    others = site.addresses if tab.visitor.is_owner else {}
    choices = []
    for base, network in ({site.address: ""} | others).items():
        address = base + link(**query)
        choices.append((network, address, qr_code(address) + beside(base)))
    return render("invitation.html", choices=choices, local=not site.visitors)
