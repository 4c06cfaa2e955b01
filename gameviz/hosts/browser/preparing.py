"""What a build works out ahead: the added files, the templates, and the pages that paint first."""

from __future__ import annotations

import json
import pickle
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import games
from gameviz.hosts.browser.app import EXTRAS, PREVIEWS, TEMPLATES, site_in_browser
from gameviz.hosts.browser.store import BrowserStore
from gameviz.live.extras import GAMES, INDEX, LESSONS, Extra, Extras
from gameviz.record.components.files import (
    game_named_in,
    keep_components,
    kept_path,
    read_components,
)
from gameviz.record.disk import read_file
from gameviz.record.formats.files import dumps, load
from gameviz.record.names import unaccented
from gameviz.record.store import FolderStore
from gameviz.teach import lessons
from gameviz.teach.lesson.checked import check
from gameviz.ui.markup import compile_templates
from gameviz.ui.pages.home import previews
from gameviz.ui.pages.learn.finding import name_in_course
from gameviz.ui.tab import Tab

# The devices that a first frame is drawn for, as the client reports them.
DEVICES = {"desktop": "", "phone": "390"}


class FirstFrame(NamedTuple):
    """A page as a newcomer sees it, as JSON by device. `queries` have their keys in order."""

    queries: list[str]
    lesson: str
    frames: dict[str, str]


def prepare(folder: Path, files: Sequence[Path]) -> None:
    """Fill the folder that `App` is given. Raises GamevizError for a faulty file."""
    add_files(folder / EXTRAS, files)
    compile_templates(folder / TEMPLATES)
    (folder / PREVIEWS).write_bytes(pickle.dumps(previews.prepare()))


def first_frames(folder: Path) -> Iterator[FirstFrame]:
    """The home page, and the first lesson of each course."""
    extras = Extras(folder / EXTRAS)
    yield FirstFrame(["", "page=home"], "", _frames(extras, "page=home"))
    for game in games().values():
        for name in map(name_in_course, lessons(game)[:1]):
            queries = [f"lesson={each}&page=lesson" for each in (name, f"{game.id}:1")]
            queries += [f"{query}&step=1" for query in queries]
            yield FirstFrame(queries, name, _frames(extras, queries[0]))


def _frames(extras: Extras, query: str) -> dict[str, str]:
    frames = {}
    for name, device in DEVICES.items():
        tab = Tab(site_in_browser(extras, BrowserStore(extras.component_files())))
        tab.device.read(device)
        tab.open(query)
        # It asks for no tick, and has ids that are the same in every build.
        still = {"wake": None, "ahead": None, "page": "first", "run": "first"}
        frames[name] = json.dumps(tab.frame() | still, separators=(",", ":"))
        tab.close()
    return frames


def add_files(folder: Path, files: Sequence[Path]) -> None:
    """Check a teacher's files, and write them as `Extras` reads them."""
    store = FolderStore(folder)
    index: dict[tuple[str, str], Extra] = {}
    for file in files:
        # The key is in links and in learners' progress, so it depends on the file's name alone.
        key = re.sub(r"[\W_]+", "-", unaccented(file.stem)).strip("-")[:60] or "file"
        if file.suffix.lower() != ".toml":
            replay = load(file)
            content = dumps(replay).encode()
            extra = Extra(GAMES, key, replay.title or file.stem, replay.game.title)
        elif game := game_named_in(file):
            if kept_path(folder, game).exists():
                raise GamevizError(f"{file}: A site takes one component file for {game.title}.")
            keep_components(store, game, read_components(game, file))
            continue
        else:
            lesson = check(content := read_file(file), key, str(file)).sound()
            extra = Extra(LESSONS, key, lesson.title, lesson.game.title)
        if index.setdefault((extra.kind, key), extra) is not extra:
            raise GamevizError(f"{file}: Another file has the same name. Rename one of them.")
        store.write(f"{extra.kind}/{key}", content)
    store.write(INDEX, msgspec.json.encode(list(index.values())))
