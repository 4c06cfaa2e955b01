"""A tab without a browser."""

import html
import re
from concurrent.futures import FIRST_COMPLETED, wait
from itertools import count

from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import UNEXPECTED, Tab

IDS = count()


def _changed(regions, frame):
    kept = {name: html for name, html in regions.items() if name not in frame.get("gone", ())}
    return kept | frame["regions"]


class Session:
    # Whether an action returns only once its upload or export is done.
    patient = True

    def __init__(self, folder, address="", site=None, visitor=None):
        self.tab = Tab(site or Site(Workspace(folder)), visitor)
        self.regions, self.attributes, self.address, self.sent = {}, {}, address, ""
        # The regions that have been sent ahead, by position, in order.
        self.stops = {}
        self.tab.send = self._take
        self.tab.open(address)
        self._take(self.tab.frame())

    @classmethod
    def of(cls, folder, replay, more=""):
        return cls(folder, f"replay=saved:{Workspace(folder).keep(replay).key}{more}")

    def _take(self, frame):
        self.frame = frame
        self.regions = _changed(self.stops.get(frame.get("like"), self.regions), frame)
        self.attributes = frame.get("attributes", self.attributes)
        ahead = frame.get("ahead", {"chain": [], "stops": []})
        self.stops[self.attributes.get("at")] = self.regions
        for stop in ahead["stops"]:
            self.stops[stop["attributes"]["at"]] = _changed(self.stops[stop["like"]], stop)
        self.stops = {at: self.stops[at] for at in ahead["chain"]}
        self.address = frame.get("address") or self.address
        self.sent += str(frame)
        assert UNEXPECTED not in self.text("notice")
        if self.patient and self.tab.waits:
            futures = [each.future for each in self.tab.waits.values()]
            assert wait(futures, 120, FIRST_COMPLETED).done
            self.do("tick")

    def do(self, action, arg="", **fields):
        return self.deliver({"do": action, "arg": str(arg), "fields": fields})

    def message(self, action, arg="", **fields):
        """An action as the browser words it: with an id, and the position that the user sees."""
        stamp = {"id": f"message-{next(IDS)}", "at": self.attributes.get("at")}
        return {"do": action, "arg": str(arg), "fields": fields} | stamp

    def deliver(self, message):
        self._take(self.tab.handle(message))
        return self

    def arg(self, action):
        """The argument of the control for an action, or None if the page has no such control."""
        pattern = rf'<[^>]* data-(?:do|change)="{re.escape(action)}"[^>]*>'
        if control := re.search(pattern, "".join(self.regions.values())):
            return html.unescape("".join(re.findall(r' data-arg="([^"]*)"', control[0])))
        return None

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
