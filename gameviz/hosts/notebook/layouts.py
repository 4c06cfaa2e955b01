"""The still picture of a whole Panel layout, the user's own widgets and texts included."""

from __future__ import annotations

from typing import Any

import panel as pn
from markdown_it import MarkdownIt
from markupsafe import Markup

from gameviz.ui.stills.parts import beside, paragraphs

LEFT_OUT = "(This part shows only while the notebook runs.)"


class HasStill:
    """A Panel object of ours. If it has `controls`, its still says that they need a kernel."""

    controls = True

    def still(self) -> Markup:
        """HTML that stands for it where nothing runs."""
        raise NotImplementedError


def _ours(part: Any) -> HasStill | None:
    """A figure of ours has its still on the Bokeh model, whichever pane the user puts it in."""
    if isinstance(part, pn.pane.Bokeh):
        return getattr(part.object, "_gameviz", None)
    return part if isinstance(part, HasStill) else None


def holds_ours(layout: Any) -> bool:
    return any(map(_ours, layout.select()))


def has_controls(layout: Any) -> bool:
    def is_control(part: Any) -> bool:
        return own.controls if (own := _ours(part)) else isinstance(part, pn.widgets.Widget)

    return any(map(is_control, layout.select()))


def still_of(part: Any) -> Markup:
    if own := _ours(part):
        return own.still()
    if isinstance(part, pn.Row | pn.FlexBox | pn.GridBox):
        return beside(*filter(None, map(still_of, part)))
    if isinstance(part, pn.layout.ListLike | pn.layout.base.NamedListLike):
        return Markup().join(Markup("<div>{}</div>").format(still_of(p)) for p in part.objects)
    if isinstance(part, pn.GridSpec):
        return beside(*map(still_of, part.objects.values()))
    if isinstance(part, pn.param.ReplacementPane):
        return still_of(part._pane)
    if isinstance(part, pn.pane.Markdown) and isinstance(part.object, str):
        return Markup(MarkdownIt("js-default").render(part.object))
    if isinstance(part, pn.pane.Str):
        return paragraphs(str(part.object))
    if isinstance(part, pn.pane.DataFrame) and hasattr(part.object, "_repr_html_"):
        return Markup(part.object._repr_html_() or "")
    if isinstance(part, pn.widgets.Widget):
        return _widget(part)
    return Markup() if isinstance(part, pn.layout.Spacer) else paragraphs(LEFT_OUT)


def _widget(widget: Any) -> Markup:
    value = getattr(widget, "value", None)
    if isinstance(widget, pn.widgets.Select) and value in widget.values:
        value = widget.labels[widget.values.index(value)]
    plain = isinstance(value, str | int | float) and not isinstance(widget, pn.widgets.Button)
    return paragraphs(": ".join(filter(None, [widget.label, str(value) if plain else ""])))
