"""Links that carry a whole game or lesson in their fragment, which no host ever receives."""

from __future__ import annotations

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.record.limits import MOST_BYTES, TOO_LARGE
from gameviz.ui.markup import NOTHING, link, render

if TYPE_CHECKING:
    from gameviz.ui.tab import Tab

# Firefox opens no longer address, and a phone's camera reads no denser code off a screen.
LONGEST_LINK, LONGEST_QR_CODE = 1_000_000, 1200
TOO_LONG = "This is too large for a link. Download it as a file, and send that instead."
DAMAGED = "This link is damaged or cut short. Ask whoever sent it for the whole link."


def pack(content: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """Raises GamevizError, without unpacking more than an upload may hold."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(packed + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise GamevizError(DAMAGED) from None
    if len(content) > MOST_BYTES:
        raise GamevizError(TOO_LARGE)
    if not unpacker.eof:
        raise GamevizError(DAMAGED)
    return content


def qr_code(address: str) -> Markup:
    import segno  # It is slow to import.

    code = segno.make(address)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="The link as a QR code"))


def show_link(tab: Tab, title: str, about: str, **fragment: object) -> None:
    """Open a dialog with the link whose fragment has these values."""
    address = f"{tab.site.address}#{link(**fragment)[1:]}"
    if len(address) > LONGEST_LINK:
        raise GamevizError(TOO_LONG)
    code = qr_code(address) if len(address) <= LONGEST_QR_CODE else NOTHING
    tab.dialog = render("share_link.html", title=title, about=about, address=address, code=code)
