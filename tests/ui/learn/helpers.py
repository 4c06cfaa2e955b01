import json

from gameviz.ui.tab import Tab


class User:
    """A tab without a browser. `sent` is all that the browser would have got."""

    def __init__(self, site, address, visitor=None):
        self.tab = Tab(site, visitor)
        self.regions, self.sent = {}, ""
        self.tab.send = self._take
        self.tab.open(address)
        self.tab.refresh()

    def _take(self, frame):
        self.sent += json.dumps(frame, ensure_ascii=False)
        self.regions |= frame.get("regions", {})
        assert "went wrong" not in self.notice

    def do(self, action, arg="", **fields):
        self._take(self.tab.handle({"do": action, "arg": str(arg), "fields": fields}))
        return self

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
