"""HTML from templates. Everything is escaped unless it is already `Markup`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, ModuleLoader, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from gameviz.draw import seats
from gameviz.draw.art import ICONS
from gameviz.draw.names import name_parts, short_names
from gameviz.engine.markup import Sign, tokens
from gameviz.engine.rulebook import Span, ends_mark
from gameviz.engine.words import count, numeral, signed

NOTHING = Markup()
BOLD_TAGS = {Sign.BOLD_START: "<b>", Sign.BOLD_END: "</b>"}
FOOTNOTES = {"stand-in": "*", "house rule": "†"}
SYMBOLS = Markup(
    "".join(
        f'<symbol id="seat-{seat}" viewBox="0 0 20 20">{seats.mark(seat, 10, 10, 7, None, True)}'
        "</symbol>"
        for seat in range(len(seats.LOOKS))
    )
)


def render(template: str, **values: Any) -> Markup:
    """A template by its path under `gameviz/ui/`."""
    return Markup(_environment().get_template(template).render(values))


def link(**query: object) -> str:
    """An address in the app. Values that are None are left out."""
    given = {key: value for key, value in query.items() if value is not None}
    return "?" + urlencode(given, safe=":")


@cache
def icon(name: str) -> Markup:
    drawing = re.sub(r' id="[^"]*"', "", ICONS.groups[f"icon-{name}"])
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{drawing}</svg>')


@cache
def seat_mark(seat: int) -> Markup:
    """Needs `SYMBOLS` somewhere on the page."""
    return Markup(f'<svg class="seat" aria-hidden="true"><use href="#seat-{int(seat)}"/></svg>')


def player_name(names: Sequence[str], seat: int) -> Markup:
    """A name that gives way where room is short, and keeps what tells it from the others."""
    return _player(*name_parts(names, seat))


@lru_cache(maxsize=256)
def _player(start: str, own: str) -> Markup:
    if not start:
        return Markup('<span class="clip">{}</span>').format(own)
    both = '<span class="clip">{}</span><span class="clip">{}</span>'
    return Markup(f'<span class="clip alike">{both}</span>').format(start, own)


@lru_cache(maxsize=1024)
def chip(rule: str) -> Markup:
    """A button that opens a rule's text."""
    return Markup(
        '<button type="button" class="chip" data-do="rule" data-arg="{0}"'
        ' aria-label="Read rule {0}">{0}</button>'
    ).format(rule)


def chart_slot(name: str, label: str, click: str) -> Markup:
    """The place of a chart, which `Chart.regions` fills. A click sends the move's number."""
    return Markup(
        '<div data-chart="{0}" data-click="{1}" role="img" aria-label="{2}">'
        '<div data-region="{0}-chart"></div><div class="over-plot" data-region="{0}-cursor"></div>'
        "</div>"
    ).format(name, click, label)


def rich(text: str, names: Sequence[str]) -> Markup:
    """A game's marked-up text: `**…**` and the players' names come out bold."""
    html = []
    for token in tokens(str(escape(text))):
        name = token.name_among(names)
        html.append(f"<b>{escape(name)}</b>" if name else BOLD_TAGS.get(token.sign, token.source))
    return Markup("".join(html))


def marked(spans: tuple[Span, ...], brief: bool = False) -> Markup:
    """Rulebook text, with each house rule and stand-in labelled where it stands.

    A `brief` label is one of `FOOTNOTES`, which the page has to explain.
    """
    parts = []
    for index, span in enumerate(spans):
        kind = span.mark.replace(" ", "-")
        text = Markup('<span class="{}">{}</span>').format(kind, span.text) if kind else span.text
        label = Markup(' <small class="label {}">{}</small>').format(kind, span.mark)
        if brief and span.mark:
            sign = Markup('<sup class="footnote" role="img" aria-label="{}">{}</sup>')
            label = sign.format(span.mark, FOOTNOTES[span.mark])
        parts += [text, label if ends_mark(spans, index) else ""]
    return NOTHING.join(parts)


def points(amount: int | None, sign: bool = False) -> str:
    if amount is None:
        return "?"
    return signed(amount) if sign else numeral(amount)


@cache
def stylesheet() -> str:
    """The shared styles, then those of each package of pages."""
    root = files("gameviz.ui")
    pages = (
        "viewer",
        "home",
        "rules",
        "learn",
        "recorder",
        "analysis",
        "single",
        "offline",
        "table",
        "watch",
    )
    folders = ["client", *(f"pages/{name}" for name in pages)]
    sheets = [
        file
        for folder in folders
        for file in sorted((root / folder).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".css")
    ]
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets)


def compile_templates(folder: Path) -> None:
    """Write every template as a Python module, for a host that must start quickly."""
    _environment().compile_templates(folder, ["html"], zip=None)


def use_compiled_templates(folder: Path) -> None:
    _environment().loader = ChoiceLoader([ModuleLoader(folder), PackageLoader("gameviz", "ui")])


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("gameviz", "ui"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    helpers = (icon, seat_mark, chip, chart_slot, rich, marked, link, points, signed, count)
    environment.globals.update({helper.__name__: helper for helper in helpers})
    environment.globals.update(player_name=player_name, short_names=short_names)
    return environment
