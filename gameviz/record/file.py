"""The replay file: JSON Lines, a header and then one line per move."""

from __future__ import annotations

import json
import os
import tempfile
from os import PathLike
from pathlib import Path
from typing import Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.registry import find_game
from gameviz.record.node import Node
from gameviz.record.replay import Replay

FORMAT = 1


def dumps(replay: Replay) -> str:
    header: dict[str, Any] = {
        "gameviz": FORMAT,
        "game": replay.game.id,
        "rules": replay.setup.rules_version,
        "players": replay.players,
        "options": replay.options,
    }
    optional = {
        "title": replay.title or None,
        "bots": replay.bots if any(replay.bots) else None,
        "luck": None if replay.luck == "auto" else replay.luck,
        "view": replay.view,
        "position": replay.start_position,
        "components": replay.setup.values.changes or None,
        "note": replay.root.note or None,
    }
    lines = [header | {k: v for k, v in optional.items() if v is not None} | replay.extra]
    ids: dict[Node, str] = {replay.root: "start"}
    previous = replay.root
    for node in replay.nodes():
        if node.parent is None:
            continue
        if node.id or len(node.children) > 1:
            ids[node] = node.id or f"m{len(lines)}"
        ends_round = node.period != node.parent.period or node.actor is None
        line = {
            "seat": node.seat,
            "move": str(node.move),
            "by": node.by,
            "id": ids.get(node),
            "after": None if node.parent is previous else ids[node.parent],
            "name": node.name or None,
            "note": node.note or None,
            "scores": node.score if ends_round else None,
        }
        lines.append({k: v for k, v in line.items() if v is not None} | (node.extra or {}))
        previous = node
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def loads(text: str | bytes, source: str = "") -> Replay:
    lines = (text.decode() if isinstance(text, bytes) else text).splitlines()
    header = json.loads(lines[0])
    replay = Replay(
        find_game(header["game"]),
        header["players"],
        header["options"],
        rules_version=header["rules"],
        **{
            key: header[key]
            for key in ("title", "bots", "luck", "view", "position", "components")
            if key in header
        },
    )
    node = replay.root
    node.note = header.get("note")
    ids = {"start": node}
    for number, raw in enumerate(lines[1:], 2):
        line = json.loads(raw)
        parent = ids[line["after"]] if "after" in line else node
        try:
            node = parent.grow(parent.read(line["move"]), line.get("by"))
        except GamevizError as error:
            raise ReplayError(str(error), source, number, replay) from None
        node.note, node.name, node.id = line.get("note"), line.get("name"), line.get("id")
        if node.id:
            ids[node.id] = node
    return replay


def load(path: str | PathLike[str]) -> Replay:
    return loads(Path(path).read_bytes(), str(path))


def save(replay: Replay, path: str | PathLike[str]) -> None:
    handle, scratch = tempfile.mkstemp(dir=Path(path).parent)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(dumps(replay))
    os.replace(scratch, path)
