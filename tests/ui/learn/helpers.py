import json
from concurrent.futures import FIRST_COMPLETED, wait

from gameviz.ui.tab import Tab


class User:
    """A tab without a browser. `sent` is all that the browser would have got."""

    def __init__(self, site, address, visitor=None, patient=True):
        self.tab = Tab(site, visitor)
        self.regions, self.sent = {}, ""
        self.tab.send = self._take
        self.tab.open(address)
        self.tab.refresh()
        if patient:
            self.wait()

    def _take(self, frame):
        self.sent += json.dumps(frame, ensure_ascii=False)
        self.regions |= frame.get("regions", {})
        assert "went wrong" not in self.notice

    def wait(self):
        """Until the work in the background is done."""
        while self.tab.waits:
            assert wait([each.future for each in self.tab.waits.values()], 60, FIRST_COMPLETED).done
            self._take(self.tab.handle({"do": "tick"}))
        return self

    def send(self, **message):
        self._take(self.tab.handle(message))
        return self.wait()

    def do(self, action, arg="", at="", **fields):
        return self.send(do=action, arg=str(arg), at=at, fields=fields)

    def move(self, text):
        return self.do("reel.end").do("entry.play", text)

    @property
    def page(self):
        return self.tab.page

    @property
    def sheet(self):
        return self.regions["sheet"]

    @property
    def notice(self):
        return self.regions.get("notice", "")
