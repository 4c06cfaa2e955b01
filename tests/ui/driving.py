"""A tab without a browser."""

import html
import re
from concurrent.futures import FIRST_COMPLETED, wait

from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import UNEXPECTED, Tab


class Session:
    # Whether an action returns only once its upload or export is done.
    patient = True

    def __init__(self, folder, address="", site=None):
        self.tab = Tab(site or Site(Workspace(folder)))
        self.regions, self.sent = {}, ""
        self.tab.open(address)
        self._take(self.tab.frame())

    @classmethod
    def of(cls, folder, replay, more=""):
        return cls(folder, f"replay=saved:{Workspace(folder).keep(replay).key}{more}")

    def _take(self, frame):
        self.frame = frame
        self.regions |= frame["regions"]
        self.sent += str(frame)
        assert UNEXPECTED not in self.text("notice")
        if self.patient and self.tab.waits:
            futures = [each.future for each in self.tab.waits.values()]
            assert wait(futures, 120, FIRST_COMPLETED).done
            self.do("tick")

    def do(self, action, arg="", **fields):
        self._take(self.tab.handle({"do": action, "arg": str(arg), "fields": fields}))
        return self

    def text(self, region):
        bare = re.sub(r"</?b>", "", self.regions.get(region, ""))
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", bare)).split())

    @property
    def cursor(self):
        return self.tab.page.window._cursor

    @property
    def view(self):
        return self.tab.page.window.view

    @property
    def node(self):
        return self.cursor.node
