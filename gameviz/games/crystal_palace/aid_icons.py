"""The icons of the player aid, as the board draws them."""

from gameviz.draw import svg
from gameviz.draw.palette import INK
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.picture.glyphs import picto, sign


def aid_icons() -> dict[str, str]:
    """Each good under its word in the effect vocabulary, and the sign of a trade."""
    icons = {"money": svg.text(16, 25, "£", 26, INK, bold=True)}
    for op in Op:
        name, _, colour = sign(op, 1)
        if name:
            icons[op.value] = picto(name, 16, 16, 26, colour)
    return icons | {"trade": picto("swap", 16, 16, 26, INK)}
