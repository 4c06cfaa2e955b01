"""Each game's rules for learners, and its player aid."""

from gameviz.ui.pages.rules.page import AidPage, RulesPage

PAGES = {"rules": RulesPage, "aid": AidPage}
