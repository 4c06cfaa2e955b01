"""A Panel component of ours as a browser would drive it, without the browser."""

import html
import json
import re
from base64 import b64decode

from bokeh.document import Document


class Browser:
    """One place where a component is shown."""

    def __init__(self, component):
        self.component, self.regions, self.attributes = component, {}, {}
        self.root = component.get_root(Document())
        self.view = self.root.ref["id"]
        if not hasattr(component, "browsers"):
            component.browsers = []
            component._send_msg = lambda text: [b._take(text) for b in component.browsers]
        component.browsers.append(self)
        self._post(wants="frame")

    def _post(self, **message):
        self.component._handle_msg(json.dumps({"view": self.view, **message}))

    def _take(self, text):
        message = json.loads(text)
        if message["view"] == self.view:
            self.regions |= message["frame"]["regions"]
            self.attributes = message["frame"].get("attributes", self.attributes)

    def do(self, action, arg="", **fields):
        self._post(action={"do": action, "arg": str(arg), "fields": fields})
        return self

    def close(self):
        self.component._cleanup(self.root)

    @property
    def step(self):
        return self.attributes["step"]

    def shown(self, region="main"):
        """A region's HTML with the regions inside it."""
        own = self.regions.get(region, "")
        return own + "".join(map(self.shown, re.findall(r'data-region="([^"]+)"', own)))


def words(markup):
    """The text of some HTML."""
    bare = re.sub(r"<[^>]*>", " ", re.sub(r"</?b>|<script>.*</script>", "", markup, flags=re.S))
    return " ".join(html.unescape(bare).split())


def pictures(markup):
    """The SVG text of each image in a still."""
    return [b64decode(data).decode() for data in re.findall(r'svg\+xml;base64,([^"]+)', markup)]
