import errno
import os

import pytest

from gameviz.live.workspace import Workspace
from gameviz.record.store import FolderStore
from gameviz.teach.authoring.shelf import Shelf
from gameviz.ui.site import Site


@pytest.fixture
def site(tmp_path):
    return Site(Workspace(tmp_path))


LESSON = """
lesson = 1
game = "doubloons"
title = "Club night"
players = 2

[[steps]]
title = "Welcome"
text = "A die sets the prise."
watch = ["roll 5"]

[[steps]]
title = "Bid"
ask = "What do you plege?"
good = [{ move = "pledge 3", say = "Bold." }, { move = "pledge 4", say = "Bolder." }]
wrong = [{ move = "pledge 0", say = "Too timid." }]

[[steps]]
title = "Play"
from = "new"
text = "Play a game."
coach = true
"""


@pytest.fixture
def shelf(tmp_path, doubloons):
    """It holds the saved lesson `club`."""
    shelf = Shelf(tmp_path)
    shelf.publish("club", LESSON)
    return shelf


@pytest.fixture
def failing(monkeypatch):
    """The store's methods, such as `write`, fail while their names are in this set."""
    names = set()
    for name, code in ("read", errno.EIO), ("write", errno.ENOSPC):

        def method(*arguments, name=name, code=code, real=getattr(FolderStore, name)):  # noqa: B008
            if name in names:
                raise OSError(code, os.strerror(code))
            return real(*arguments)

        monkeypatch.setattr(FolderStore, name, method)
    return names
