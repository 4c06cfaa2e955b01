"""Handing a lesson's link to others."""

from __future__ import annotations

from collections.abc import Callable

from gameviz.teach import Lesson
from gameviz.teach.classroom import Share
from gameviz.ui.invitation import invitation
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.learn.finding import SHARED, sharing
from gameviz.ui.pages.learn.loading import with_lesson
from gameviz.ui.share_links import pack, show_link
from gameviz.ui.tab import Tab

IN_LINK = "Anyone who opens this link gets a copy of the lesson, to take at their own pace."


class Sharer(Part):
    """Its actions take a lesson's name."""

    name = "share"

    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    def update(self) -> None:
        if warning := self.tab.site.shared(sharing).take_warning():
            self.tab.notify(warning, error=True)

    def code_of(self, name: str) -> str | None:
        return self.tab.site.shared(sharing).code_of(Share(self.tab.visitor.id, name))

    def _share(self, name: str, then: Callable[[str], object]) -> None:
        """`then` gets the lesson's code, once the lesson is known to be sound."""
        self.tab.site.require_server()
        tab, shares = self.tab, self.tab.site.shared(sharing)
        kind, _, code = name.partition(":")
        if kind == SHARED:
            then(code)
        else:
            with_lesson(tab, name, lambda _: then(shares.share(Share(tab.visitor.id, name))))

    def do_link(self, request: Request) -> None:
        def show(code: str) -> None:
            html = invitation(self.tab, page="lesson", lesson=f"{SHARED}:{code}")
            self.tab.dialog = render("pages/learn/share.html", invitation=html, name=request.arg)

        if self.tab.site.has_server:
            self._share(request.arg, show)
        else:
            with_lesson(self.tab, request.arg, self._put_in_link)

    def _put_in_link(self, lesson: Lesson) -> None:
        show_link(self.tab, "Share this lesson", IN_LINK, lesson=pack(lesson.text.encode()))

    def do_teach(self, request: Request) -> None:
        self._share(request.arg, lambda code: self.tab.go(page="teach", code=code))

    def do_withdraw(self, request: Request) -> None:
        if code := self.code_of(request.arg):
            self.tab.site.shared(sharing).withdraw(code)
        self.tab.do_close(request)
        self.tab.notify("The lesson is no longer shared. Its old links have stopped working.")
