"""The help that a visitor has turned on or off. It lasts for as long as the site runs."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from gameviz.ui.tab import Tab


@dataclass
class Preferences:
    """`win_bar` is None until the visitor has chosen."""

    win_bar: bool | None = None
    tutor: bool = False


def preferences_of(tab: Tab) -> Preferences:
    """A notebook has no visitors, so each output starts afresh."""
    return tab.site.shared(_by_visitor)[tab.visitor.id] if tab.served else Preferences()


def _by_visitor(site: object) -> defaultdict[str, Preferences]:
    return defaultdict(Preferences)
