"""Twenty tables of four, each making a move every few seconds, beside a table that plays alone."""

import asyncio
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from tests.benchmarks.crowd import Client
from tests.benchmarks.figures import Figure
from tests.browser.driving import Server

TABLES, MOVES, SECONDS_A_MOVE = 20, 6, 4
NAMES = ["Ann", "Ben", "Cy", "Dee"]


def _started(hall, game, number):
    """A table, and the keys of its four devices."""
    devices = [f"{number:030}{seat:02}" for seat in range(4)]
    table = hall.open_table(devices[0], game.id, 4)
    for seat, device in enumerate(devices):
        table.sit(device, seat, NAMES[seat])
    table.start(devices[0], "random")
    return table.record, devices


async def _play(clients, file, delay):
    """The milliseconds until the last of the other seats has each move."""
    times, rng = [], Random(1)
    await asyncio.sleep(delay)
    for _ in range(MOVES):
        end = gv.load(file).end
        move = rng.choice([move for move in end.legal_moves() if not move.free])
        began = perf_counter()
        await clients[end.actor].post({"do": "entry.play", "arg": str(move)})
        others = [client for seat, client in enumerate(clients) if seat != end.actor]
        await asyncio.gather(*(client._until("regions") for client in others))
        times.append(1000 * (perf_counter() - began))
        for client in clients:  # Its answer comes after all earlier frames.
            await client.act({"do": "dismiss"})
        await asyncio.sleep(max(0, began + SECONDS_A_MOVE - perf_counter()))
    return times


async def _measure(server, tables):
    playing = []
    for record, devices in tables:
        query = f"?page=table&code={record.code}"
        clients = [await Client().open(server, query, f"gameviz_device={key}") for key in devices]
        for client in clients:
            await client.act({"do": "hello", "device": "390"})
        file = server.workspace / "tables" / f"{record.key.removeprefix('saved:')}.jsonl"
        playing.append((clients, file))
    alone = median(await _play(*playing.pop(), 0))
    pace = SECONDS_A_MOVE / TABLES
    crowded = await asyncio.gather(*(_play(*each, n * pace) for n, each in enumerate(playing)))
    return median(time for times in crowded for time in times), alone


def twenty_tables(game):
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder) / "workspace"
        hall = Site(Workspace(workspace)).hall
        tables = [_started(hall, game, number) for number in range(TABLES + 1)]
        server = Server(workspace)
        try:
            crowded, alone = asyncio.run(_measure(server, tables))
        finally:
            server.stop()
    yield Figure("A move among 20 tables", game.title, crowded, alone, "ms", 2)
