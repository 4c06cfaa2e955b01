"""The form for a new game: each seat a person or a bot, and the options in plain words."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Any

from markupsafe import Markup

from gameviz.analysis.bots import bot_names, levels
from gameviz.analysis.playouts import playout_bot
from gameviz.engine.errors import GamevizError
from gameviz.engine.options import Option, OptionValue
from gameviz.engine.registry import find_game, games
from gameviz.record.components.files import kept_components
from gameviz.record.starting import NAMES, new, player_names
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.analysis.preferences import prefer, preferences_of
from gameviz.ui.pages.home.previews import thumbnail
from gameviz.ui.tab import Tab


class NewGamePage(Page):
    section = "play"
    title = "New game · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.games = games()
        self.game = find_game(query.get("game") or next(iter(self.games)))
        self.count = len(player_names(self.game, None))
        self.fields: dict[str, str] = {}
        # Options that the user has set. The others follow the player count.
        self.chosen: dict[str, OptionValue] = {}

    def query(self) -> Mapping[str, object]:
        return {"page": "new", "game": self.game.id}

    def _options(self) -> Mapping[str, OptionValue]:
        return self.game.setup(self.count, self.chosen).options

    def _choices(self, option: Option) -> dict[OptionValue, str]:
        """Those that this many players can have."""
        return {v: words for v, words in option.choices.items() if self._allows(option.name, v)}

    def _allows(self, name: str, value: OptionValue) -> bool:
        try:
            return self.game.setup(self.count, {name: value}).options[name] == value
        except GamevizError:
            return False

    def _seats(self) -> list[tuple[str, str]]:
        """Each seat's name, and its bot or an empty string."""
        usual = playout_bot(self.game)
        return [
            (
                self.fields.get(f"name{seat}", NAMES[seat]),
                self.fields.get(f"who{seat}", usual if seat else ""),
            )
            for seat in range(self.count)
        ]

    def _own_components(self) -> Mapping[str, Any]:
        return kept_components(self.tab.visitor.workspace.store, self.game)

    def regions(self) -> dict[str, Markup]:
        game = self.game
        try:
            own, fault = self._own_components(), ""
        except GamevizError as error:
            own, fault = {}, str(error)
        setup = game.setup(self.count, self.chosen, own)
        main = render(
            "pages/home/new_game.html",
            games=self.games,
            game=game,
            picture=thumbnail(game),
            seats=self._seats(),
            levels=levels(game, setup, load=self.tab.site.has_server),
            tutor=preferences_of(self.tab).tutor,
            options=[(option, self._choices(option)) for option in game.options],
            values=self._options(),
            own=bool(own),
            tables=self.tab.site.has_server,
            fault=fault,
            notice=game.stand_in_notice(setup),
        )
        return {"main": main}

    def do_change(self, request: Request) -> None:
        shown = self._options()
        self.fields |= request.fields
        for option in self.game.options:
            value = option.read(request.fields.get(f"option-{option.name}", shown[option.name]))
            if value != shown[option.name]:
                self.chosen[option.name] = value
        if "count" in request.fields and request.number("count") in self.game.players:
            self.count = request.number("count")
        self.chosen = {k: value for k, value in self.chosen.items() if self._allows(k, value)}

    def do_table(self, request: Request) -> None:
        """At a table people give their own names, so only the game and its options count here."""
        self.do_change(request)
        table = self.tab.site.hall.open_table(
            self.tab.visitor.device,
            self.game.id,
            self.count,
            options=self.chosen,
            components=dict(self._own_components()) if "own" in request.fields else None,
            strict="strict" in request.fields,
        )
        self.tab.go(page="table", code=table.record.code)

    def do_start(self, request: Request) -> None:
        self.do_change(request)
        seats = self._seats()
        components = self._own_components() if "own" in request.fields else None
        options: dict[str, Any] = self.chosen
        names = [name.strip() for name, _ in seats]
        replay = new(self.game, names, date=date.today(), components=components, **options)
        replay.bots = [bot if bot in bot_names(self.game) else None for _, bot in seats]
        prefer(self.tab, tutor="tutor" in request.fields)
        replay.strict = "strict" in request.fields
        self.tab.go(replay=f"saved:{self.tab.visitor.workspace.keep(replay).key}", play=1)
