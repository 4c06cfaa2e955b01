"""SVG elements as strings. All text is escaped here."""

from functools import lru_cache
from html import escape
from unicodedata import bidirectional

from gameviz.draw.fonts import Face, width_of
from gameviz.draw.palette import INK, SERIF

# Most of a picture is as in the one before, so its elements are remembered.
remembered = lru_cache(maxsize=8192, typed=True)


@remembered
def n(value: float) -> str:
    """A coordinate, as short as it can be."""
    return f"{round(value, 1):g}"


def attributes(extra: dict[str, object]) -> str:
    """Keyword arguments as attributes: `stroke_width=2` is `stroke-width="2"`."""
    return "".join(f' {key.replace("_", "-")}="{escape(str(val))}"' for key, val in extra.items())


@remembered
def rect(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **extra: object
) -> str:
    corners = f' rx="{n(radius)}"' if radius else ""
    return (
        f'<rect x="{n(x)}" y="{n(y)}" width="{n(width)}" height="{n(height)}"{corners}'
        f' fill="{fill}"{attributes(extra)}/>'
    )


@remembered
def circle(x: float, y: float, radius: float, fill: str, **extra: object) -> str:
    return f'<circle cx="{n(x)}" cy="{n(y)}" r="{n(radius)}" fill="{fill}"{attributes(extra)}/>'


@remembered
def line(x1: float, y1: float, x2: float, y2: float, stroke: str, **extra: object) -> str:
    return f'<path d="M{n(x1)} {n(y1)}L{n(x2)} {n(y2)}" stroke="{stroke}"{attributes(extra)}/>'


def path(d: str, fill: str, **extra: object) -> str:
    return f'<path d="{d}" fill="{fill}"{attributes(extra)}/>'


def group(*children: str, x: float = 0, y: float = 0, **extra: object) -> str:
    moved = f' transform="translate({n(x)} {n(y)})"' if x or y else ""
    return f"<g{moved}{attributes(extra)}>{''.join(children)}</g>"


@remembered
def text(
    x: float,
    y: float,
    content: object,
    size: float = 12,
    fill: str = INK,
    *,
    anchor: str = "middle",
    bold: bool = False,
    serif: bool = False,
    fit: float | None = None,
    leftwards: bool = False,
    **extra: object,
) -> str:
    """A line of text with its baseline at `y`, cut short with … if it is wider than `fit`."""
    face = Face.SERIF if serif else Face.BOLD if bold else Face.REGULAR
    shown = str(content) if fit is None else clipped(str(content), size, fit, face)
    shown = escape(printable(shown), quote=False)
    if leftwards:  # These marks work in a PNG too, where the `direction` attribute does not.
        shown = f"&#x202B;{shown}&#x202C;"
    style = "" if anchor == "start" else f' text-anchor="{anchor}"'
    style += ' font-weight="700"' if bold else ""
    style += f' font-family="{SERIF}"' if serif else ""
    return (
        f'<text x="{n(x)}" y="{n(y)}" font-size="{n(size)}" fill="{fill}"{style}'
        f"{attributes(extra)}>{shown}</text>"
    )


def reads_leftwards(content: str) -> bool:
    """Whether a text's first letter is of a script that runs from right to left."""
    kinds = (kind for kind in map(bidirectional, content) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


def printable(content: str) -> str:
    """XML has no way to write most control characters."""
    return (
        content
        if content.isprintable()
        else "".join(c if c.isprintable() else " " for c in content)
    )


def text_width(content: str, size: float, face: Face = Face.BOLD) -> float:
    """The width of a text in the shipped font. Bold is the widest face, so it is always safe."""
    return size * width_of(content, face)


@remembered
def clipped(content: str, size: float, width: float, face: Face = Face.BOLD) -> str:
    """The text, or as much of it as fits a width with an ellipsis."""
    if text_width(content, size, face) <= width:
        return content
    content = content[: max(0, int(width / size / 0.2))]
    while content and text_width(content + "…", size, face) > width:
        content = content[:-1]
    return content.rstrip() + "…"


def wrapped(content: str, size: float, width: float, face: Face = Face.BOLD) -> list[str]:
    """The lines of a text that is broken between words to fit a width."""
    lines: list[str] = []
    for word in content.split():
        if lines and text_width(f"{lines[-1]} {word}", size, face) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@remembered
def label(
    x: float,
    y: float,
    content: object,
    size: float = 12,
    fill: str = INK,
    *,
    bold: bool = False,
    serif: bool = False,
    fit: float | None = None,
) -> str:
    """A line of text that starts at `x`. The serif is always bold."""
    return text(x, y, content, size, fill, anchor="start", bold=bold or serif, serif=serif, fit=fit)


@remembered
def paragraph(
    x: float, y: float, content: str, width: float, most: int, size: float = 12, fill: str = INK
) -> str:
    """At most so many lines of text, the first with its baseline at `y`."""
    lines = wrapped(content, size, width, Face.REGULAR)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return "".join(
        label(x, y + (size + 3) * row, each, size, fill, fit=width)
        for row, each in enumerate(lines)
        if each
    )


@remembered
def pill(x: float, y: float, label: str, fill: str, ink: str, **extra: object) -> str:
    """A rounded label, centred on a point."""
    width = text_width(label, 12) + 16
    return rect(x - width / 2, y - 10, width, 20, fill, 10, **extra) + text(
        x, y + 4.3, label, 12, ink, bold=True
    )
