"""The Rules page and the player aid."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from gameviz.draw import svg
from gameviz.draw.palette import INK, WHITE
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game, games
from gameviz.engine.rulebook import Rule, mark_up
from gameviz.record.components.files import kept_components
from gameviz.record.starting import new
from gameviz.ui.markup import marked, render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.rules.search import find_rules, find_terms
from gameviz.ui.pages.rules.sightings import sightings

if TYPE_CHECKING:
    from gameviz.ui.tab import Tab

LONGEST_SEARCH = 100


class BookPage(Page):
    """A page made from one game's rulebook, with the owner's components if there are any."""

    section = "rules"
    address: str

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.games = games()
        self.game: Game[Any] = find_game(query.get("game") or next(iter(self.games), ""))
        try:
            components = kept_components(tab.visitor.workspace.folder, self.game)
        except GamevizError as error:
            tab.notify(f"{error} The shipped values are shown instead.", error=True)
            components = {}
        self.fresh_game = new(self.game, seed=0, components=components)

    def rules(self) -> Mapping[str, Rule]:
        return self.fresh_game.rules

    def query(self) -> Mapping[str, object]:
        return {"page": self.address, "game": self.game.id}

    def render(self, template: str, **values: Any) -> Markup:
        setup = self.fresh_game.setup
        return render(
            f"pages/rules/{template}.html",
            game=self.game,
            book=self.game.rulebook,
            text=lambda text: marked(mark_up(text, setup.values)),
            notice=self.game.stand_in_notice(setup),
            own_values=bool(setup.values.changes),
            **values,
        )

    def header(self) -> Markup:
        return self.render("header", games=self.games.values(), page=self.address)


class RulesPage(BookPage):
    address = "rules"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"Rules of {self.game.title} · gameviz"
        self.search = query.get("q", query.get("rule", ""))[:LONGEST_SEARCH]
        self.sightings = sightings(self.game)
        by_section = groupby(self.rules().values(), lambda rule: rule.section)
        sections = [(title, list(rules)) for title, rules in by_section]
        self._book = self.render("book", sections=sections, sightings=self.sightings)
        self._frame = {
            "header": self.header(),
            "main": self.render("rules", sections=sections),
        }

    def query(self) -> Mapping[str, object]:
        return {**super().query(), "q": self.search.strip() or None}

    def regions(self) -> dict[str, Markup]:
        return self._frame | {
            "search": self.render("search", search=self.search),
            "book": self._found() if self.search.strip() else self._book,
        }

    def _found(self) -> Markup:
        glossary = self.game.rulebook.glossary
        return self.render(
            "found",
            search=self.search.strip(),
            terms=find_terms(glossary, self.search),
            found=find_rules(self.rules().values(), glossary, self.search),
            sightings=self.sightings,
        )

    def do_search(self, request: Request) -> None:
        self.search = request.fields.get("q", "")[:LONGEST_SEARCH]

    def do_jump(self, request: Request) -> None:
        self.search = ""
        self.tab.focus(f'[data-part="{request.number()}"]')

    def do_show(self, request: Request) -> None:
        if seen := self.sightings.get(request.arg):
            rule = self.rules()[request.arg]
            self.tab.go(replay=f"example:{seen.example}", move=seen.address)
            self.tab.notify(f"Rule {rule.id}, {rule.title}: {seen.what}")


class AidPage(BookPage):
    address = "aid"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"Player aid for {self.game.title} · gameviz"
        self._regions = {"header": self.header(), "main": self._sheet()}

    def regions(self) -> dict[str, Markup]:
        return self._regions

    def _sheet(self) -> Markup:
        """The board after setup, with the name by which moves know each place."""
        start = self.fresh_game.end
        drawing = start.drawing(start.actor if isinstance(start.actor, int) else None)
        lowest = drawing.height - 11
        tags = (
            svg.pill(x + width / 2, min(y + height + 2, lowest), tag, WHITE, INK, stroke=INK)
            for x, y, width, height, _, _, tag, *_ in drawing.spots.values()
            if tag
        )
        board = Markup(drawing.backdrop + drawing.pieces + "".join(tags))
        return self.render("aid", drawing=drawing, board=board)
