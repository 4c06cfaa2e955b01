"""Opening a Share link: what it carries is kept like an upload, once however often it is opened."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping

from gameviz.engine.errors import GamevizError
from gameviz.live.library import name_of
from gameviz.live.workspace import Document
from gameviz.record.formats.files import dumps, loads
from gameviz.teach.lesson.checked import check
from gameviz.ui.page import Page
from gameviz.ui.pages.learn.finding import OWN, shelf_of
from gameviz.ui.share_links import DAMAGED, unpack
from gameviz.ui.tab import Tab

CHANGED = "You have opened this link before and changed its copy since. This is your version."


def open_link(tab: Tab, query: Mapping[str, str]) -> Page:
    if tab.site.has_server:  # There, any other site could make a browser ask for this address.
        raise GamevizError("Share links open on the static site that they were made on.")
    if "game" in query:
        key = _keep_game(tab, unpack(query["game"]))
        return tab.site.open(tab, {"replay": f"saved:{key}", "move": query.get("move", "0")})
    if "lesson" in query:
        key = _keep_lesson(tab, unpack(query["lesson"]))
        return tab.site.open(tab, {"page": "lesson", "lesson": f"{OWN}:{key}"})
    raise GamevizError(DAMAGED)


def _keep_game(tab: Tab, content: bytes) -> str:
    workspace, key = tab.visitor.workspace, _key(content)
    replay = loads(content, "The game in this link")
    if workspace.store.stamp(name_of(key)) is None:
        Document(workspace, replay).write(dumps(replay), key)
    elif workspace.store.read(name_of(key)) != dumps(replay).encode():
        tab.notify(CHANGED)
    return key


def _keep_lesson(tab: Tab, content: bytes) -> str:
    shelf, key = shelf_of(tab.visitor), _key(content)
    if not shelf.is_saved(key):
        shelf.accept(check(content, key, "The lesson in this link"))
    elif shelf.saved_content(key) != content:
        tab.notify(CHANGED)
    return key


def _key(content: bytes) -> str:
    return f"link-{hashlib.sha256(content).hexdigest()[:16]}"


PAGES = {"link": open_link}
