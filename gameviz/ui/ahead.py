"""Frames sent ahead: the browser paints a step from them before Python has heard of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from gameviz.ui.page import Page

# How many steps are kept ready each way, before the user starts stepping and after.
IDLE_REACH, STEPPING_REACH = 1, 4
# Other tabs wait while a stop is drawn, so few go with one frame.
MOST_AT_ONCE = 3


class Stop(NamedTuple):
    """What the page shows at one position."""

    regions: Mapping[str, Markup]
    attributes: Mapping[str, object]


class Lookahead:
    """The stops that the browser holds, by their `at` attribute.

    A stop is only a forecast. The answer to each step follows as always, and puts right whatever
    the forecast got wrong.
    """

    def __init__(self) -> None:
        self.stops: dict[object, Stop] = {}
        self.stepping = False

    def forget(self) -> None:
        self.stops, self.stepping = {}, False

    def extend(self, page: Page, here: Stop, draw: Callable[[], Stop] | None) -> dict[str, Any]:
        """What the browser needs to know of the stops round this one. `draw` makes the new ones.

        `chain` lists them in order. A new stop holds only what differs from its neighbour.
        """
        at, reach = here.attributes.get("at"), STEPPING_REACH if self.stepping else IDLE_REACH
        held, new, missing = {at: here}, list[dict[str, Any]](), False
        sides: dict[int, list[object]] = {1: [], -1: []}
        for way, side in sides.items():
            neighbour = at
            with page.looking_ahead(way) as step:
                while len(side) < reach and step():
                    next_at = page.attributes().get("at")
                    if (stop := self.stops.get(next_at)) is None:
                        if draw is None or len(new) == MOST_AT_ONCE:
                            missing = True
                            break
                        stop = draw()
                        changes = difference(held[neighbour].regions, stop.regions)
                        new.append(changes | {"like": neighbour, "attributes": stop.attributes})
                    held[neighbour := next_at] = stop
                    side.append(next_at)
        self.stops = held if len(held) > 1 or missing else {}
        chain = [*reversed(sides[-1]), at, *sides[1]]
        return {"ahead": {"chain": chain, "stops": new, "more": missing}} if self.stops else {}


def difference(old: Mapping[str, Markup], new: Mapping[str, Markup]) -> dict[str, Any]:
    """The `regions` that have changed, and those that are `gone`."""
    changed = {name: html for name, html in new.items() if old.get(name) != html}
    return {"regions": changed, "gone": [name for name in old if name not in new]}
