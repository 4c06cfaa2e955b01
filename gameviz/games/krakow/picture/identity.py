"""The secret identity of the player whose hand is shown."""

from gameviz.draw import svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Box, Canvas
from gameviz.draw.palette import WHITE
from gameviz.engine import Frame, Sketch, Spot
from gameviz.games.krakow.components.terms import ENEMY
from gameviz.games.krakow.picture import cards, players
from gameviz.games.krakow.picture.style import LIVERIES, PLUM
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import phrases


def draw(state: State, seat: int, frame: Frame) -> Sketch:
    """The compact form is one line."""
    canvas, colour = Canvas(), players.identity_of(state, seat)
    box = Box(0, 0, frame.width, 22 if frame.compact else 76)
    fill, ink = (LIVERIES[colour].fill, LIVERIES[colour].ink) if colour else (PLUM, WHITE)
    name = phrases.FACTIONS[colour] if colour else "Secret identity"
    canvas.add(box.fill(fill, 8))
    if frame.compact:
        words = f"{name} · {colour}" if colour else name
        canvas.add(icon("lock", 13, 11, 12, ink))
        canvas.add(svg.label(24, 15.5, words, 12, ink, bold=True, fit=box.width - 96))
    else:
        scores = f"Scores every successful {colour} intrigue." if colour else "It is not known."
        canvas.add(
            players.shield(colour, 34, box.cy, 2.3),
            svg.label(68, 24, name, 16, ink, serif=True),
            svg.label(68, 43, scores, 12, ink),
        )
    tip = f"Secret identity\n@{seat}’s colour is not known."
    if colour:
        x, y = (box.right - 69, 11) if frame.compact else (68, 60)
        canvas.add(
            svg.rect(x, y - 9, 66, 18, WHITE, 7),
            svg.label(x + 5, y + 4.3, "Enemy", bold=True),
            cards.badge(ENEMY[colour], x + 55, y, 14),
        )
        scores = f"@{seat} scores every successful {colour} intrigue, whoever leads it."
        tip = f"Secret identity: {name}\n{scores}\nArch-enemy: {phrases.faction(ENEMY[colour])}."
    canvas.spots["identity"] = Spot(*box, 8, tip)
    return canvas.sketch(box.height)
