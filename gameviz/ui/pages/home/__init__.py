"""The pages round the viewer: home, the list of games, and a new game."""

from gameviz.ui.pages.home.library import HomePage, LibraryPage
from gameviz.ui.pages.home.new_game import NewGamePage

PAGES = {"home": HomePage, "games": LibraryPage, "new": NewGamePage}
