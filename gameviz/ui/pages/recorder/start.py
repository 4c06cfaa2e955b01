"""The page that starts a record: the seats, the options, and the owner's component file."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from markupsafe import Markup

from gameviz.analysis.pool import game_of
from gameviz.engine.errors import ComponentError, GamevizError
from gameviz.engine.game import Game
from gameviz.engine.tabletop import Tabletop
from gameviz.engine.words import count
from gameviz.record.components.cards import card_tables
from gameviz.record.components.changes import Changes, check_components, has, leaves
from gameviz.record.components.decks import with_own_cards
from gameviz.record.components.files import components_text, keep_components, parse_components
from gameviz.record.replay import Replay
from gameviz.record.starting import new
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.home.new_game import NewGamePage
from gameviz.ui.pages.home.previews import thumbnail
from gameviz.ui.pages.recorder.position import keep_position
from gameviz.ui.tab import Tab


class StartPage(NewGamePage):
    section = "record"
    title = "Record a game · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        # The values that an upload took the place of.
        self._replaced: Changes | None = None
        self._refused = ""

    def query(self) -> Mapping[str, object]:
        return {"page": "record", "game": self.game.id}

    def _kept(self) -> tuple[Changes, str]:
        """The owner's values, or why they cannot be used."""
        try:
            return dict(self._own_components()), ""
        except GamevizError as error:
            return {}, str(error)

    def regions(self) -> dict[str, Markup]:
        game, (own, fault) = self.game, self._kept()
        main = render(
            "pages/recorder/start.html",
            games=self.games,
            game=game,
            picture=thumbnail(game),
            names=[self.fields.get(f"name{seat}", "") for seat in range(self.count)],
            title=self.fields.get("title", ""),
            date=self.fields.get("date", date.today()),
            options=[(option, self._choices(option)) for option in game.options],
            values=self._options(),
            own=bool(own),
            guided=game.tabletop is not Tabletop,
            has_cards=bool(card_tables(game)),
            fault=self._refused or fault,
            notice=game.stand_in_notice(game.setup(self.count, self.chosen, own)),
        )
        return {"main": main}

    def _replay(self, request: Request) -> Replay:
        self.do_change(request)
        given = [self.fields.get(f"name{seat}", "").strip() for seat in range(self.count)]
        options: dict[str, Any] = self.chosen
        return new(
            self.game,
            [name or f"Player {seat + 1}" for seat, name in enumerate(given)],
            components=self._own_components() if "own" in request.fields else None,
            luck="manual",
            title=self.fields.get("title", "").strip(),
            date=self.fields.get("date"),
            **options,
        )

    def do_start(self, request: Request) -> None:
        replay, workspace = self._replay(request), self.tab.visitor.workspace
        if request.arg in ("position", "finished"):
            source = keep_position(workspace, replay, request.arg == "finished")
            self.tab.go(page="position", replay=source)
        else:
            self.tab.go(replay=f"saved:{workspace.keep(replay).key}", side="record")

    def do_download(self, request: Request) -> None:
        text = components_text(self.game, self._kept()[0])
        self.tab.download(f"{self.game.id}-components.toml", text.encode())

    def do_upload(self, request: Request) -> None:
        name = request.file_name[:100]
        start = partial(self.tab.work.submit_long, _checked, type(self.game), request.file, name)
        self.tab.wait_for(f"upload {name}", start, self._take_upload, f"Checking {name}…")

    def _take_upload(self, changes: Changes | str) -> None:
        if isinstance(changes, str):
            self._refused = changes
            return
        kept = self._kept()[0]
        both, spared = with_own_cards(self.game, kept, changes)
        try:
            check_components(self.game, both)
        except ComponentError as error:
            self._refused = f"It does not fit with the cards that you have entered here. {error}"
            return
        self._refused, self._replaced = "", kept
        keep_components(self.tab.visitor.workspace.store, self.game, both)
        taken = "Your values are kept for new games." if changes else "That file changes nothing."
        if spared:
            taken += f" It lacks {count(spared, 'card')} of yours, which you still have."
        if lost := sum(not has(both, keys) for keys, _ in leaves(kept)):
            taken += f" It undoes {count(lost, 'earlier change')} of yours."
        self.tab.notify(taken, undo="take_back")

    def do_take_back(self, request: Request) -> None:
        if self._replaced is not None:
            keep_components(self.tab.visitor.workspace.store, self.game, self._replaced)


def _checked(kind: type[Game[Any]], data: bytes, name: str) -> Changes | str:
    """A component file's changes, or the reason why it is refused."""
    try:
        return parse_components(game_of(kind), data, name)
    except GamevizError as error:
        return str(error)
