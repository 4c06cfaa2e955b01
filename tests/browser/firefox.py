"""Debian's Firefox, driven by WebDriver BiDi. Playwright can only drive a build of its own."""

import asyncio
import json
import shutil
import subprocess
from itertools import count

from tornado.websocket import websocket_connect

from tests.browser.driving import free_port, wait_for_port

# Firefox then connects to nothing but this computer.
PREFERENCES = 'user_pref("network.dns.disabled", true);\n'
ROOT = """
const find = (within) => within.querySelector(".gv") ?? [...within.querySelectorAll("*")]
  .map((each) => each.shadowRoot && find(each.shadowRoot)).find(Boolean);
const calm = () => find(document)?.matches(":not([data-busy])");
for (let tries = 0; tries < 1200 && !calm(); tries++) await new Promise((go) => setTimeout(go, 50));
const root = find(document);
"""


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    """One headless tab. `problems` collects the errors that it logs."""

    def __init__(self, profile):
        (profile / "user.js").write_text(PREFERENCES)
        self.port, self.ids, self.problems = free_port(), count(), []
        command = [find_firefox(), "--headless", "--no-remote", "--profile", str(profile)]
        self.process = subprocess.Popen(
            [*command, "--remote-debugging-port", str(self.port)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    async def connect(self):
        wait_for_port(self.port, tries=1200)
        self.socket = await websocket_connect(f"ws://127.0.0.1:{self.port}/session")
        await self.call("session.new", capabilities={})
        await self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = (await self.call("browsingContext.create", type="tab"))["context"]

    async def call(self, method, **params):
        id_ = next(self.ids)
        await self.socket.write_message(json.dumps({"id": id_, "method": method, "params": params}))
        while True:
            answer = json.loads(await asyncio.wait_for(self.socket.read_message(), 120))
            if answer.get("id") == id_:
                assert answer["type"] == "success", answer
                return answer["result"]
            if answer.get("params", {}).get("level") == "error":
                self.problems.append(answer["params"]["text"])

    async def open(self, url, width, height):
        size = {"width": width, "height": height}
        await self.call("browsingContext.setViewport", context=self.tab, viewport=size)
        await self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def ask(self, expression):
        """The value of an expression in `root`, once every action has been answered."""
        result = await self.call(
            "script.evaluate",
            expression=f"(async () => {{{ROOT} return JSON.stringify(await ({expression})) }})()",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert result["type"] == "success", result
        return json.loads(result["result"].get("value", "null"))

    async def box(self, selector):
        return await self.ask(f"root.querySelector({selector!r}).getBoundingClientRect()")

    async def click(self, selector):
        box = await self.box(selector)
        at = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
        presses = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        await self._perform("pointer", [{"type": "pointerMove", **at}, *presses])

    async def press(self, key):
        await self.ask("null")
        await self._perform("key", [{"type": f"key{way}", "value": key} for way in ("Down", "Up")])

    async def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        await self.call("input.performActions", context=self.tab, actions=[source])

    def stop(self):
        self.process.terminate()
        self.process.wait()
