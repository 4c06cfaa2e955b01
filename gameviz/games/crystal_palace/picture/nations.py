"""The nations on offer during setup."""

from gameviz.draw import seats, svg
from gameviz.engine import Frame, Sketch, series
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.offers import counter_label
from gameviz.games.crystal_palace.picture.style import BROWN, PAPER, SAND_EDGE
from gameviz.games.crystal_palace.rules.setup import board_is_taken
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases


def draw(state: State, frame: Frame) -> Sketch:
    """The two sides of a board lie one above the other, or side by side in a narrow frame."""
    nations = sorted(state.config.parts.nations.items(), key=lambda item: item[1].board)
    canvas, boards = Canvas(), (len(nations) + 1) // 2
    row = Box(0, 0, frame.width, (frame.height - 3) / 2 if frame.height else 46)
    if frame.width < 700:
        boxes = row.grid(len(nations), 2, 3)
    else:
        boxes = sorted(row.grid(2 * boards, boards, 3))
    owners = {player.nation: seat for seat, player in enumerate(state.players)}
    for (key, nation), box in zip(nations, boxes, strict=False):
        needs = f"{series(nation.thresholds)} {counter_label(nation.counter)}"
        room = box.width - 8
        card = (
            box.fill(PAPER, 8, stroke=SAND_EDGE)
            + svg.text(box.cx, box.cy - 3, nation.name, 14, bold=True, serif=True, fit=room)
            + svg.text(box.cx, box.cy + 13, needs, 12, BROWN, fit=room)
        )
        gone = board_is_taken(state, key) and key not in owners
        canvas.add(svg.group(card, opacity=0.3) if gone else card)
        if key in owners:
            canvas.add(seats.mark(owners[key], box.x + 13, box.cy - 8, 6.5))
        objective = f"Objective: {phrases.objective_words(nation)}."
        note = stand_in(state.config, f"nations.{key}")
        canvas.spot(spots.nation(key), box, nation.name, objective, note, radius=8)
    return canvas.sketch(boxes[-1].bottom)
