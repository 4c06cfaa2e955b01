"""A visitor's choices about the coach, kept in their workspace."""

from __future__ import annotations

from contextlib import suppress

import msgspec

from gameviz.ui.tab import Tab

FILE = "settings/coach.json"


class Preferences(msgspec.Struct, frozen=True):
    """`win_bar` is None until the visitor has chosen."""

    win_bar: bool | None = None
    tutor: bool = False


def preferences_of(tab: Tab) -> Preferences:
    """A notebook has no visitors, so each output starts afresh."""
    if tab.served:
        with suppress(OSError, msgspec.DecodeError, UnicodeError):
            return msgspec.json.decode(tab.visitor.workspace.store.read(FILE), type=Preferences)
    return Preferences()


def prefer(tab: Tab, **choices: bool) -> None:
    """A choice that cannot be saved still holds on the page where it was made."""
    old = preferences_of(tab)
    if tab.served and (new := msgspec.structs.replace(old, **choices)) != old:
        with suppress(OSError):
            tab.visitor.workspace.store.write(FILE, msgspec.json.encode(new))
