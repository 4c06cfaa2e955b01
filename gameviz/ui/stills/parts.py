"""What the stills are made of."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import singledispatch

from markupsafe import Markup

from gameviz.draw import seats, svg
from gameviz.draw.diagram import Diagram
from gameviz.draw.fonts import Face, width_of
from gameviz.ui.chart import Chart
from gameviz.ui.markup import render

BOARD_WIDTH = 620
CHART_WIDTH, CHART_HEIGHT, CHART_LEFT = 620, 150, 40


@singledispatch
def still(subject: object) -> Markup:
    """The still picture of a node, a lesson, a review or any other `Shown` object."""
    raise TypeError(f"A {type(subject).__name__} has no still picture.")


@still.register
def picture(diagram: Diagram) -> Markup:
    return image(diagram.svg, diagram.title, diagram.width)


def image(text: str, title: str, width: int) -> Markup:
    return Markup(
        '<img src="data:image/svg+xml;base64,{}" alt="{}" width="{}"'
        ' style="max-width:100%;height:auto">'
    ).format(Markup(b64encode(text.encode()).decode()), title, width)


def beside(*parts: Markup) -> Markup:
    """Side by side, or one under the other where there is no room."""
    return render("stills/beside.html", parts=parts)


def paragraphs(*texts: object) -> Markup:
    return Markup().join(
        Markup('<p style="margin:0 0 8px">{}</p>').format(text) for text in texts if text
    )


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text) if text else Markup()


def table(head: Sequence[object], rows: Iterable[Sequence[object]], words: int = 1) -> Markup:
    """The first so many columns hold `words`, and the others numbers."""
    return render("stills/table.html", head=head, rows=rows, words=words)


def chart_image(chart: Chart, names: Sequence[str], title: str, at: int | None = None) -> Markup:
    """A chart with its key, and a line at the move `at`."""

    def x(move: float) -> float:
        return round(CHART_LEFT + chart.x(move) * (CHART_WIDTH - CHART_LEFT - 12) / 100, 1)

    def y(value: float) -> float:
        return round(8 + chart.y(value) * (CHART_HEIGHT - 16) / 100, 1)

    room, left, key = (CHART_WIDTH - CHART_LEFT) / len(names) - 34, CHART_LEFT + 8.0, []
    for seat, name in enumerate(names):
        width = min(width_of(name, Face.REGULAR) * 12, room)
        key.append(seats.mark(seat, left, CHART_HEIGHT + 11, 6, None, True))
        key.append(svg.text(left + 12 + width / 2, CHART_HEIGHT + 15, name, 12, fit=room))
        left += width + 34
    text = render(
        "stills/chart.svg",
        chart=chart,
        x=x,
        y=y,
        at=at,
        looks=seats.LOOKS,
        key=Markup("".join(key)),
        width=CHART_WIDTH,
        height=CHART_HEIGHT,
    )
    return paragraphs(title, image(text, title, CHART_WIDTH))
