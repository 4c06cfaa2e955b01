"""Thirty tabs that step twice a second while one more runs a review.

The tabs are scripted websocket clients of a real server, so nothing is painted.
"""

import asyncio
import json
import re
import tempfile
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.benchmarks.figures import Figure
from tests.browser.driving import Server

TABS, STEPS = 30, 20
REQUESTS = count()
START_REVIEW = ({"do": "side", "arg": "review"}, {"do": "review.start"})


class Client:
    """Speaks just enough of Bokeh's protocol to send an action and wait for its frame."""

    async def open(self, server, query, cookie=""):
        how = {"request_timeout": 120, "headers": {"Cookie": cookie}}
        page = await AsyncHTTPClient().fetch(server.url + query, **how)
        token = re.search(r'"token":\s*"([^"]+)"', page.body.decode())[1]
        address = f"ws://127.0.0.1:{server.port}/ws"
        self.socket = await websocket_connect(address, subprotocols=["bokeh", token])
        self.socket.protocol.set_nodelay(True)  # As browsers do.
        self.ids = count()
        await self._until("ACK")
        await self._send("PULL-DOC-REQ", {})
        self.screen = json.loads(await self._until('"roots"'))["doc"]["roots"][0]["id"]
        await self._event("document_ready", [])
        return self

    async def _send(self, kind, content):
        for part in {"msgid": str(next(self.ids)), "msgtype": kind}, {}, content:
            await self.socket.write_message(json.dumps(part))

    async def _event(self, name, entries):
        event = {"type": "event", "name": name, "values": {"type": "map", "entries": entries}}
        sent = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": event}
        await self._send("PATCH-DOC", {"events": [sent]})

    async def _until(self, text):
        while text not in (message := await asyncio.wait_for(self.socket.read_message(), 60)):
            pass
        return message

    async def post(self, action):
        """Returns the id that the answer will name."""
        name = f"request{next(REQUESTS)}-"
        data = json.dumps(action | {"id": name})
        await self._event("data_event", [["model", {"id": self.screen}], ["data", data]])
        return name

    async def act(self, action):
        """The milliseconds until the answer."""
        began = perf_counter()
        self.answer = await self._until(await self.post(action))
        return 1000 * (perf_counter() - began)

    async def step(self, delay=0.0, action=None):
        await asyncio.sleep(delay)
        times = []
        for _ in range(STEPS):
            times.append(await self.act(action or {"do": "step.move", "arg": "1"}))
            await asyncio.sleep(max(0, 0.5 - times[-1] / 1000))
        return times


async def _measure(server, game):
    query, process = f"?replay=example:{game.id}&move=40", psutil.Process(server.process.pid)
    alone = median(await (await Client().open(server, query)).step())
    memory = process.memory_info().rss
    # Each at a move of its own, as in a class that explores.
    tabs = [await Client().open(server, f"{query[:-2]}{60 + 3 * n}") for n in range(TABS)]
    per_tab = (process.memory_info().rss - memory) / TABS / 1e6
    reviewer = await Client().open(server, query)
    for action in START_REVIEW:
        await reviewer.act(action)
    steps = (tab.step(0.5 * number / TABS) for number, tab in enumerate(tabs))
    _, *times = await asyncio.gather(reviewer.step(action={"do": "tick"}), *steps)
    assert process.children(), "the review did not start"
    return median(time for tab in times for time in tab), alone, per_tab


def crowd(game):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "workspace")
        try:
            crowded, alone, per_tab = asyncio.run(_measure(server, game))
        finally:
            server.stop()
    yield Figure("A step among 30 tabs and a review", game.title, crowded, alone, "ms", 2)
    yield Figure("Memory for a tab", game.title, per_tab, 10, "MB", 1)
