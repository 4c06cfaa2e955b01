"""SVG elements as strings. All text is escaped here."""

from html import escape

from gameviz.draw.palette import INK, SERIF


def n(value: float) -> str:
    """A coordinate, as short as it can be."""
    return f"{round(value, 1):g}"


def attributes(extra: dict[str, object]) -> str:
    """Keyword arguments as attributes: `stroke_width=2` is `stroke-width="2"`."""
    return "".join(f' {key.replace("_", "-")}="{escape(str(val))}"' for key, val in extra.items())


def rect(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **extra: object
) -> str:
    corners = f' rx="{n(radius)}"' if radius else ""
    return (
        f'<rect x="{n(x)}" y="{n(y)}" width="{n(width)}" height="{n(height)}"{corners}'
        f' fill="{fill}"{attributes(extra)}/>'
    )


def circle(x: float, y: float, radius: float, fill: str, **extra: object) -> str:
    return f'<circle cx="{n(x)}" cy="{n(y)}" r="{n(radius)}" fill="{fill}"{attributes(extra)}/>'


def line(x1: float, y1: float, x2: float, y2: float, stroke: str, **extra: object) -> str:
    return f'<path d="M{n(x1)} {n(y1)}L{n(x2)} {n(y2)}" stroke="{stroke}"{attributes(extra)}/>'


def path(d: str, fill: str, **extra: object) -> str:
    return f'<path d="{d}" fill="{fill}"{attributes(extra)}/>'


def group(*children: str, x: float = 0, y: float = 0, **extra: object) -> str:
    moved = f' transform="translate({n(x)} {n(y)})"' if x or y else ""
    return f"<g{moved}{attributes(extra)}>{''.join(children)}</g>"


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
    **extra: object,
) -> str:
    """A line of text with its baseline at `y`, cut short with … if it is wider than `fit`."""
    shown = str(content) if fit is None else clipped(str(content), size, fit)
    style = "" if anchor == "start" else f' text-anchor="{anchor}"'
    style += ' font-weight="700"' if bold else ""
    style += f' font-family="{SERIF}"' if serif else ""
    return (
        f'<text x="{n(x)}" y="{n(y)}" font-size="{n(size)}" fill="{fill}"{style}'
        f"{attributes(extra)}>{escape(printable(shown), quote=False)}</text>"
    )


def printable(content: str) -> str:
    """XML has no way to write most control characters."""
    return (
        content
        if content.isprintable()
        else "".join(c if c.isprintable() else " " for c in content)
    )


def text_width(content: str, size: float) -> float:
    """An estimate that holds for the usual sans-serif fonts."""
    return size * sum(map(_letter_width, content))


def _letter_width(letter: str) -> float:
    if letter in "iljtfrI.,:;'’ ·!|":
        return 0.33
    if letter in "mwMW…@%" or letter > "\u2e80":
        return 0.95
    return 0.7 if letter.isupper() else 0.6


def clipped(content: str, size: float, width: float) -> str:
    if text_width(content, size) <= width:
        return content
    content = content[: int(width / size / 0.3)]
    while content and text_width(content + "…", size) > width:
        content = content[:-1]
    return content.rstrip() + "…"


def wrapped(content: str, size: float, width: float) -> list[str]:
    """The lines of a text that is broken between words to fit a width."""
    lines: list[str] = []
    for word in content.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def pill(x: float, y: float, label: str, fill: str, ink: str, **extra: object) -> str:
    """A rounded label, centred on a point."""
    width = text_width(label, 12) + 16
    return rect(x - width / 2, y - 10, width, 20, fill, 10, **extra) + text(
        x, y + 4.3, label, 12, ink, bold=True
    )
