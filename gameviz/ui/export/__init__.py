"""A game as a file for others: an offline page, a picture, or its moves. Needs no Panel."""

from __future__ import annotations

from os import PathLike

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import listed
from gameviz.record.disk import as_path, write_file
from gameviz.record.formats.files import dumps
from gameviz.record.formats.move_list import write_csv, write_text
from gameviz.record.formats.move_list.workbook import write_workbook
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.seat_export import seat_replay

FORMATS = (".html", ".svg", ".csv", ".xlsx", ".txt", ".jsonl")


def export(
    replay: Replay,
    path: str | PathLike[str],
    seat: Viewpoint = None,
    move: int | Node | None = None,
    *,
    notes: bool = False,
    branches: bool = False,
) -> None:
    """Write a game in the format that the file's ending names.

    The picture shows `move`, the page opens at it, and the other formats end with it. With a
    `seat`, the file holds only what that seat knew by then, and notes and branches on request.

        >>> export(replay, "friday.html", seat=2, notes=True)
    """
    if not isinstance(replay, Replay):
        raise GamevizError(f"Only a replay can be exported, not {replay!r:.60}.")
    node = move if move is None or isinstance(move, Node) else replay[move]
    if node is not None and not replay.holds(node):
        raise GamevizError("That move is not in this game.")
    ending = as_path(path).suffix
    write_file(path, render(replay, ending, seat, node, notes=notes, branches=branches))


def render(
    replay: Replay,
    extension: str,
    seat: Viewpoint = None,
    node: Node | None = None,
    notes: bool = False,
    branches: bool = False,
) -> bytes:
    """The bytes that `export` writes."""
    extension = "." + extension.lower().lstrip(".")
    if extension not in FORMATS:
        raise GamevizError(f"An export's name must end in {listed(FORMATS, 'or')}.")
    seat = replay.viewpoint(seat)
    if replay.view is not None and seat not in (None, replay.view, "spectator"):
        raise GamevizError("This replay was exported for another seat, and lacks this one's view.")
    if extension == ".svg":
        text = (node or replay.end).svg(seat)
    elif extension == ".html":
        from gameviz.ui.export.page import offline_page

        whole = seat is None
        text = offline_page(replay, seat, node, notes=notes or whole, branches=branches or whole)
    else:
        if seat is not None:
            replay = seat_replay(replay, seat, until=node, notes=notes, branches=branches)
        elif node is not None:
            replay = _line_to(node)
        if extension == ".xlsx":
            return write_workbook(replay)
        text = {".jsonl": dumps, ".csv": write_csv, ".txt": write_text}[extension](replay)
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    marked = extension == ".csv" and not text.isascii()
    return text.encode("utf-8-sig" if marked else "utf-8", "replace")


def _line_to(end: Node) -> Replay:
    copy = end.replay.blank_copy()
    copy.extra, twin = end.replay.extra, copy.root
    for node in end.path():
        if node.move is not None:
            twin = twin.grow(node.move, node.by)
        twin.annotations, twin.id, twin.extra = node.annotations, node.id, node.extra
    return copy
