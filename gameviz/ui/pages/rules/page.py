"""The Rules page and the player aid."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from gameviz.draw import svg
from gameviz.draw.art import ICONS
from gameviz.draw.palette import INK, WHITE
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.picture import Drawing
from gameviz.engine.registry import find_game, games
from gameviz.engine.rulebook import Rule, mark_up
from gameviz.record.components.files import kept_components
from gameviz.record.starting import new
from gameviz.teach.show_me.moments import stored_for
from gameviz.ui.markup import FOOTNOTES, marked, render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.rules.search import find_rules, find_terms

if TYPE_CHECKING:
    from gameviz.ui.tab import Tab

LONGEST_SEARCH = 100


class BookPage(Page):
    """A page made from one game's rulebook, with the owner's components if there are any."""

    section = "rules"
    address: str
    # Where its templates are, under `pages/`.
    folder = "rules"
    # Whether stand-ins and house rules get a footnote's sign instead of a label.
    brief = False

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.games = games()
        self.game: Game[Any] = find_game(query.get("game") or next(iter(self.games), ""))
        try:
            components = kept_components(tab.visitor.workspace.store, self.game)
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
            f"pages/{self.folder}/{template}.html",
            game=self.game,
            book=self.game.rulebook,
            rules=self.rules(),
            text=lambda text: marked(mark_up(text, setup.values), self.brief),
            notice=self.game.stand_in_notice(setup),
            own_values=bool(setup.values.changes),
            **values,
        )

    def opening_board(self) -> Drawing:
        """The board after setup, as the first player sees it."""
        start = self.fresh_game.end
        return start.drawing(start.actor if isinstance(start.actor, int) else None)

    def header(self) -> Markup:
        return self.render("header", games=self.games.values(), page=self.address)


class RulesPage(BookPage):
    address = "rules"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"Rules of {self.game.title} · gameviz"
        self.search = query.get("q", query.get("rule", ""))[:LONGEST_SEARCH]
        self.moments = stored_for(self.game).moments
        by_section = groupby(self.rules().values(), lambda rule: rule.section)
        sections = [(title, list(rules)) for title, rules in by_section]
        self._book = self.render("book", sections=sections, moments=self.moments)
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
        glossary, synonyms = self.game.rulebook.glossary, self.game.rulebook.synonyms
        return self.render(
            "found",
            search=self.search.strip(),
            terms=find_terms(glossary, self.search, synonyms),
            found=find_rules(self.rules().values(), glossary, self.search, synonyms),
            moments=self.moments,
        )

    def do_search(self, request: Request) -> None:
        self.search = request.fields.get("q", "")[:LONGEST_SEARCH]

    def do_jump(self, request: Request) -> None:
        self.search = ""
        self.tab.focus(f'[data-part="{request.number()}"]')

    def do_show(self, request: Request) -> None:
        if moment := self.moments.get(request.arg):
            source = f"rule:{self.game.id}:{request.arg}"
            self.tab.go(replay=source, move=moment.move, scene=moment.scene, refuse=moment.refuse)


class AidPage(BookPage):
    address = "aid"
    brief = True

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab, query)
        self.title = f"Player aid for {self.game.title} · gameviz"
        self._regions = {"header": self.header(), "main": self._sheet()}

    def regions(self) -> dict[str, Markup]:
        return self._regions

    def _sheet(self) -> Markup:
        """The board after setup, with the name by which moves know each place."""
        drawing = self.opening_board()
        lowest = drawing.height - 11
        tags = (
            svg.pill(x + width / 2, min(y + height + 2, lowest), tag, WHITE, INK, stroke=INK)
            for x, y, width, height, _, _, tag, *_ in drawing.spots.values()
            if tag
        )
        board = Markup(drawing.backdrop + drawing.pieces + "".join(tags))
        icons = {name: Markup(drawn) for name, drawn in self.game.icons().items()}
        shared = Markup(ICONS.defs())
        return self.render(
            "aid", drawing=drawing, board=board, icons=icons, shared_icons=shared, signs=FOOTNOTES
        )
