"""Packages that a browser downloads only when gameviz first imports them."""

from __future__ import annotations

import inspect
import io
import sys
from collections.abc import Callable, Collection, Sequence
from importlib import invalidate_caches
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from zipfile import BadZipFile, ZipFile

from gameviz.engine.errors import GamevizError

NOT_DOWNLOADED = (
    "This needs a part of gameviz that has not been downloaded yet. "
    "Connect to the internet, reload the page, and try again."
)


class NotDownloaded(GamevizError, ImportError):
    """Code that can do without the package takes it for an ImportError. Else the user is told."""


class OnDemand(MetaPathFinder):
    """Unpacks into `folder` the zip file that `fetch` gives for one of `names`, if it gives one."""

    def __init__(
        self, names: Collection[str], fetch: Callable[[str], bytes | None], folder: str
    ) -> None:
        self._names, self._fetch, self._folder = names, fetch, folder

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # Libraries try to import NumPy just to see whether it is there.
        if fullname not in self._names or not _importer().startswith("gameviz."):
            return None
        try:
            ZipFile(io.BytesIO(self._fetch(fullname) or b"")).extractall(self._folder)
        except BadZipFile:
            raise NotDownloaded(NOT_DOWNLOADED) from None
        invalidate_caches()
        return PathFinder.find_spec(fullname, [self._folder])


def install(names: str, fetch: Callable[[str], bytes | None], folder: str) -> None:
    """`names` are separated by spaces."""
    sys.meta_path.append(OnDemand(names.split(), fetch, folder))


def _importer() -> str:
    """The name of the module whose import statement is running."""
    frame = inspect.currentframe()
    while frame is not None:
        name = str(frame.f_globals.get("__name__"))
        if name != __name__ and not name.startswith(("importlib", "_frozen_importlib")):
            return name
        frame = frame.f_back
    return ""
