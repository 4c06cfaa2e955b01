"""What the tabs of one server share: the workspace, who is who, and the pages by name."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.live.extras import Extras
from gameviz.live.matches import Matches
from gameviz.live.runner import Runner, default_runner
from gameviz.live.tables.hall import Hall
from gameviz.live.workspace import NoSuchGame, Workspace
from gameviz.teach.authoring.shelf import NoSuchLesson
from gameviz.ui.routes import PAGES

if TYPE_CHECKING:
    from gameviz.ui.page import Page
    from gameviz.ui.tab import Tab

T = TypeVar("T")

NO_SERVER = "That needs a gameviz server, and this site runs in your browser alone."
NOT_KEPT = (
    "There is no such {what} here: it was deleted, or it is somebody else’s. "
    "To pass one on, use {button}, not the address bar."
)


@dataclass(frozen=True)
class Visitor:
    """A browser. Only the owner's workspace is the host's own."""

    id: str
    workspace: Workspace
    is_owner: bool
    # One person may use several browsers. This is the key of the one at hand.
    device: str = "this"


class Site:
    """With `visitors`, a browser is the owner's only if it has shown the owner's token.

    `file` is the replay that `/` opens, and `address` is where others reach the server.
    Without `has_server`, the app runs in one browser, so nothing that joins people is offered.
    """

    def __init__(
        self,
        workspace: Workspace,
        file: Path | None = None,
        visitors: bool = False,
        has_server: bool = True,
        extras: Extras | None = None,
    ) -> None:
        self.extras = extras or Extras()
        self.has_server = has_server
        self.owner = Visitor("owner", workspace, True)
        self.file = file
        self.matches = Matches(file, self.extras)
        self.visitors = visitors
        self.token = secrets.token_urlsafe(16)
        self.address = ""
        # All that the owner can choose from, each with the name of its network.
        self.addresses: dict[str, str] = {}
        self._shared: dict[object, Any] = {}

    @cached_property
    def runner(self) -> Runner:
        """A host with a runner of its own assigns it before it opens a tab."""
        return default_runner()

    @cached_property
    def hall(self) -> Hall:
        self.require_server()
        return Hall(Workspace(self.owner.workspace.folder / "tables"), self.matches)

    def tables_of(self, visitor: Visitor) -> list[tuple[str, Game[Any]]]:
        """The code and the game of each table that this browser may want to go back to."""
        return self.hall.tables_of(visitor.device) if self.has_server else []

    def shared(self, make: Callable[[Site], T]) -> T:
        """The one object of this kind that all tabs share, made on first use."""
        if make not in self._shared:
            self._shared[make] = make(self)
        found: T = self._shared[make]
        return found

    def require_server(self) -> None:
        """Refuse an address or an action that joins people, where there is no server."""
        if not self.has_server:
            raise GamevizError(NO_SERVER)

    def admit(self, token: str, visitor_id: str) -> Visitor:
        if not self.visitors or secrets.compare_digest(token.encode(), self.token.encode()):
            return self.owner
        if not re.fullmatch(r"[0-9a-f]{32}", visitor_id):
            visitor_id = secrets.token_hex(16)
        folder = self.owner.workspace.folder / "visitors" / visitor_id
        return Visitor(visitor_id, Workspace(folder), False)

    def open(self, tab: Tab, query: Mapping[str, str]) -> Page:
        if self.file and not query.keys() & {"page", "replay"}:
            query = {**query, "replay": "file"}
        name = query.get("page", "replay" if "replay" in query else "home")
        if name not in PAGES:
            raise GamevizError(f"There is no page called “{name[:40]}”.")
        try:
            return PAGES[name](tab, query)
        except NoSuchGame:
            button = "Export" if self.has_server else "Share"
            raise GamevizError(NOT_KEPT.format(what="game", button=button)) from None
        except NoSuchLesson:
            raise GamevizError(NOT_KEPT.format(what="lesson", button="Share")) from None
