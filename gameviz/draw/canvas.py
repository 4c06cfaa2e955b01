"""What the parts of a picture draw on."""

from dataclasses import dataclass, field

from gameviz.engine.picture import Drawing, Spot


@dataclass(kw_only=True)
class Canvas:
    """A layer and its spots, as they are being drawn."""

    parts: list[str] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)

    def add(self, *parts: str) -> None:
        self.parts += parts

    def over(self, backdrop: str, width: int, height: int) -> Drawing:
        """The whole drawing, with this layer as its pieces."""
        return Drawing(width, height, backdrop, "".join(self.parts), self.spots)
