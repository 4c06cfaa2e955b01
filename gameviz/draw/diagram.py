"""A finished picture that stands alone: it shows itself, and saves as SVG or PNG."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gameviz.draw import fonts, svg
from gameviz.draw.marks import Marks, marks_layer, whole_svg
from gameviz.draw.palette import WHITE
from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.picture import Drawing

_CAPTION_SIZE = 14


@dataclass(frozen=True, repr=False)
class Diagram(Shown):
    """A picture with its marks and caption. `svg` is its text, with the fonts inside."""

    svg: str
    width: int
    height: int
    title: str

    @classmethod
    def of(
        cls,
        drawing: Drawing,
        names: Sequence[str],
        marks: Marks,
        title: str,
        width: int | None = None,
        caption: str = "",
    ) -> Diagram:
        """The drawing scaled to a width. The caption keeps its size whatever the scale."""
        width = width or drawing.width
        scale = width / drawing.width
        size, room = _CAPTION_SIZE / scale, drawing.width - 16 / scale
        lines = svg.wrapped(caption, size, room, fonts.Face.REGULAR)
        below = round((len(lines) * 1.35 + 0.9) * size) if lines else 0
        middle, leftwards = drawing.width / 2, svg.reads_leftwards(caption)
        words = (
            svg.text(
                middle,
                drawing.height + size * 1.35 * row,
                line,
                size,
                fit=room,
                leftwards=leftwards,
            )
            for row, line in enumerate(lines, 1)
        )
        strip = svg.rect(0, drawing.height, drawing.width, below, WHITE) if lines else ""
        pieces = "".join([drawing.pieces, marks_layer(drawing, marks), strip, *words])
        whole = replace(drawing, height=drawing.height + below, pieces=pieces)
        text, height = whole_svg(whole, names, Marks(), title), round(whole.height * scale)
        text = text.replace(f' width="{drawing.width}"', f' width="{width}" height="{height}"', 1)
        style = f"<style>{fonts.font_css_for(text)}</style></svg>"
        return cls(text.removesuffix("</svg>") + style, width, height, title)

    def png(self, scale: float = 2) -> bytes:
        """The picture as a PNG file's bytes, with `scale` pixels to each of its own."""
        import resvg_py  # It is needed for nothing else.

        # The system's fonts are slow to load, and serve only for letters that ours lack.
        ours_do = all(map(fonts.has_letter, set(self.svg) - {"\n"}))
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=self.svg,
                zoom=scale,
                background=WHITE,
                font_files=fonts.font_files(),
                skip_system_fonts=ours_do,
            )
        )

    def save(self, path: str | Path) -> Path:
        """Write a `.svg` or a `.png` file, and return its path."""
        path = Path(path).expanduser()
        if (kind := path.suffix.lower()) not in (".svg", ".png"):
            raise GamevizError(f"A picture is saved as .svg or .png, and “{path.name}” is neither.")
        try:
            path.write_bytes(self.png() if kind == ".png" else self.svg.encode())
        except OSError as error:
            raise GamevizError(
                f"The picture cannot be saved as {path}: {error.strerror}."
            ) from None
        return path

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<picture: {self.title}>"
