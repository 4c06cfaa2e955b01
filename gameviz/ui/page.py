"""Pages and their parts: Python objects that render regions of HTML and answer actions."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import whole_number
from gameviz.engine.rulebook import Rule

if TYPE_CHECKING:
    from gameviz.ui.tab import Tab


@dataclass(frozen=True)
class Request:
    """What the browser sent with an action: `data-arg`, a form's fields, an uploaded file.

    `id` names the message, and is the same when it is sent again, also after a reload. `at` is the
    position that the user saw when acting: the nearest `data-at` round the control, if any.
    `after` is the id of the action before, if the user went on without waiting for its answer.
    """

    arg: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file_name: str = ""
    file: bytes = b""
    id: str = ""
    at: str = ""
    after: str = ""

    @classmethod
    def of(cls, message: Mapping[str, Any]) -> Request:
        fields = {str(key): str(value) for key, value in dict(message.get("fields") or {}).items()}
        arg, name, *ids = (str(message.get(k) or "") for k in ("arg", "name", "id", "at", "after"))
        return cls(arg, fields, name, b64decode(message.get("file") or ""), *ids)

    def number(self, name: str | None = None) -> int:
        """The argument, or a field, as a whole number."""
        text = self.arg if name is None else self.fields.get(name, "")
        number = whole_number(text.strip().replace("−", "-"))
        if number is None:
            raise GamevizError(f"“{text[:40]}” is not a whole number.")
        return number


class Key(NamedTuple):
    """What a key does. Presses of a key that `adds` are summed while the server is busy."""

    action: str
    arg: str
    meaning: str
    adds: bool = False


class Part:
    """A piece of a page. `data-do="name.act"` calls its `do_act(request)`."""

    name: ClassVar[str] = ""

    def update(self) -> None:
        """Catch up after an action or an outside change. `regions` changes nothing."""

    def regions(self) -> dict[str, Markup]:
        """HTML for each `data-region` element. Only what has changed is sent."""
        return {}

    def attributes(self) -> Mapping[str, object]:
        """`data-…` attributes of the root element, without that prefix.

        None and False leave one out. `at` comes back as `Request.at`.
        """
        return {}

    def wake_after(self) -> float | None:
        """Seconds until `tick` is wanted."""
        return None

    def tick(self) -> None:
        """Called when the page wakes, which may be for another part's sake."""

    def close(self) -> None:
        """The user has left."""


class Page(Part):
    """What an address shows. Its regions are `main`, `header`, and any that those hold."""

    # The entry of the top bar that is lit.
    section = ""
    title = "gameviz"
    # Whether it holds work that could not be saved. The user is then asked before leaving.
    unsaved = False

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.parts: list[Part] = []

    def all_regions(self) -> dict[str, Markup]:
        """Its own, and those of its parts."""
        regions = self.regions()
        for part in self.parts:
            regions = regions | part.regions()
        return regions

    def query(self) -> Mapping[str, object] | None:
        """The address that would bring the user back here. None leaves it as it is."""
        return None

    def looking_ahead(self, way: int) -> AbstractContextManager[Callable[[], bool]]:
        """Gives a function that takes the page a step on (1) or back (-1), if it can and may.

        Nobody hears of these steps, and the page is back in its place afterwards.
        """
        return nullcontext(lambda: False)

    def keys(self) -> Mapping[str, Key]:
        return {}

    def rules(self) -> Mapping[str, Rule]:
        """What the rule chips open."""
        return {}
