"""Conformance: every layout of a position can be read and touched. It needs no browser."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gameviz.draw import layouts
from gameviz.draw.canvas import FINGER, Box
from gameviz.draw.lettering import lines_of
from gameviz.engine.picture import Board, Drawing, Lens
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node

SMALLEST_TEXT = 12
LONG_NAMES = (
    "Maximiliane Wolkenstein", "Władysław Łokietek", "WWWWWWWWWWWWWWWW", "Bartholomew the Younger",
    "Guinevere Montgomery",
)  # fmt: skip


def layout_faults(node: Node, seat: Viewpoint = None) -> list[str]:
    """All that is wrong with the layouts of this position and its scenes, with long names."""
    picture = node.replay.game.picture
    lens = Lens(LONG_NAMES[: len(node.state.seats)], seat)
    faults: list[str] = []
    for view in [node.view(seat), *(scene.state for scene in node.scenes(seat))]:
        for name, drawing in every_layout(layouts.board_of(picture, view, lens)):
            faults += (f"{name}: {fault}" for fault in text_faults(drawing))
    if isinstance(node.actor, int) and seat in (None, node.actor):
        wanted = {spot for move in node.legal_moves() for spot in picture.clicks(node.state, move)}
        faults += target_faults(layouts.board_of(picture, node.view(seat), lens), sorted(wanted))
    return faults


def every_layout(board: Board) -> Iterator[tuple[str, Drawing]]:
    """The board for each kind of screen, and all its areas in their full forms."""
    yield "desktop", layouts.desktop(board)
    if board.watch:
        yield "watch", layouts.watch(board)
    yield "phone", layouts.phone(board)
    yield "opened", layouts.phone(board, opened=list(board.areas))
    yield "diagram", layouts.areas(board, list(board.areas), 1)


def target_faults(board: Board, wanted: Sequence[str]) -> Iterator[str]:
    """The wanted spots that are missing, or too small for a finger."""
    whole, phone = layouts.desktop(board), layouts.phone(board)
    if whole.width > layouts.DESKTOP_WIDTH or whole.height > layouts.DESKTOP_HEIGHT:
        yield f"desktop: {whole.width} × {whole.height} would have to shrink"
    opened = layouts.phone(board, opened=layouts.areas_of(board, wanted))
    for key in wanted:
        if key not in whole.spots:
            yield f"desktop: {key} is missing"
        if (spot := opened.spots.get(key)) is None or min(spot.width, spot.height) < FINGER - 0.1:
            yield f"opened: {key} is missing or too small"
    in_view = [k for k in wanted if k in phone.spots and phone.spots[k].y < (phone.fold or 0)]
    for key in in_view:
        if min(phone.spots[key].width, phone.spots[key].height) < FINGER - 0.1:
            yield f"phone: {key} is too small"
    if wanted and not in_view:
        yield f"phone: none of {wanted} is in the decision"


def text_faults(drawing: Drawing) -> Iterator[str]:
    """The text that is too small, leaves its area or runs into other text."""
    lines = lines_of(drawing.backdrop + drawing.pieces)
    rooms = [Box(*place[1:5]).grown(0.6) for place in drawing.places]
    rooms = rooms or [Box(0, 0, drawing.width, drawing.height)]
    lines.sort(key=lambda line: line.box.y)
    for index, (words, box, size) in enumerate(lines):
        if size < SMALLEST_TEXT - 0.01:
            yield f"“{words}” is {size:.1f} px"
        if not any(_holds(room, box) for room in rooms):
            yield f"“{words}” is clipped"
        for other in lines[index + 1 :]:
            if other.box.y >= box.bottom:
                break
            if box.meets(other.box):
                yield f"“{words}” overlaps “{other.words}”"


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom
