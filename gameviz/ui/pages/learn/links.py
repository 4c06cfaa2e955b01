"""Handing a lesson's link to others."""

from __future__ import annotations

import segno
from markupsafe import Markup

from gameviz.teach.classroom import Share
from gameviz.ui.markup import link, render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.learn.finding import SHARED, find_lesson, sharing
from gameviz.ui.tab import Tab


def invitation(tab: Tab, **query: str) -> Markup:
    """An address as text and as a QR code."""
    address = tab.site.address + link(**query)
    code = segno.make(address).svg_inline(
        omitsize=True, light="#fff", title="The link as a QR code"
    )
    return render(
        "pages/learn/invitation.html",
        address=address,
        code=Markup(code),
        local=not tab.site.visitors,
    )


class Sharer(Part):
    """Its actions take a lesson's name."""

    name = "share"

    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    def code_of(self, name: str) -> str | None:
        return self.tab.site.shared(sharing).code_of(Share(self.tab.visitor.id, name))

    def _share(self, name: str) -> str:
        tab = self.tab
        kind, _, code = name.partition(":")
        if kind == SHARED:
            return code
        find_lesson(tab.site, tab.visitor, name)
        return tab.site.shared(sharing).share(Share(tab.visitor.id, name))

    def do_link(self, request: Request) -> None:
        code = self._share(request.arg)
        html = invitation(self.tab, page="lesson", lesson=f"{SHARED}:{code}")
        self.tab.dialog = render("pages/learn/share.html", invitation=html, name=request.arg)

    def do_teach(self, request: Request) -> None:
        self.tab.go(page="teach", code=self._share(request.arg))

    def do_withdraw(self, request: Request) -> None:
        if code := self.code_of(request.arg):
            self.tab.site.shared(sharing).withdraw(code)
        self.tab.do_close(request)
        self.tab.notify("The lesson is no longer shared. Its old links have stopped working.")
