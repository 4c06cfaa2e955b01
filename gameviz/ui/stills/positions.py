"""Stills of a place in a game: the whole of it, and each pane's share."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.draw.diagram import Diagram
from gameviz.draw.marks import Marks
from gameviz.engine.words import count, listed, plain
from gameviz.live.knowledge import Knowledge
from gameviz.live.seat_view import SeatView
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.markup import points, rich
from gameviz.ui.panes.scores import Cell, score_lines
from gameviz.ui.stills.parts import BOARD_WIDTH, beside, bold, paragraphs, picture, still, table

MOST_SENTENCES = 6
MOVES_LISTED = 8


@still.register
def _(node: Node) -> Markup:
    return position(view_of(node))


@still.register
def _(replay: Replay) -> Markup:
    view = view_of(replay.end)
    seated = zip(replay.players, replay.bots, strict=True)
    players = listed(f"{name} (a bot)" if bot else name for name, bot in seated)
    about = paragraphs(
        bold(f"{replay.game.title}: {replay.title}" if replay.title else replay.game.title),
        f"{players}. {count(len(replay), 'move')}.",
        rich(view.prompt, view.names),
    )
    return beside(board(view, 460, marked=False), about + scores(view))


def view_of(node: Node, seat: int | None = None) -> SeatView:
    knower = seat if node.replay.game.has_secrets else None
    return SeatView(node, Knowledge(seat, knower, True), node.path(), knower is None)


def position(view: SeatView) -> Markup:
    """The board, what the move did, who is next, and the totals."""
    words = narration(view) + paragraphs(rich(view.prompt, view.names))
    return beside(board(view), words + scores(view, parts=False))


def board(view: SeatView, width: int = BOARD_WIDTH, marked: bool = True) -> Markup:
    title = f"{view.game.title} after move {view.here.number}"
    marks = Marks(changed=view.changed, selected=view.pointed) if marked else Marks()
    return picture(Diagram.of(view.drawing, view.names, marks, title, width))


def narration(view: SeatView) -> Markup:
    names, sentences = view.names, view.tell(view.facts)
    heading = view.scene.title if view.scene else view.last.headline
    told = [
        Markup("{} <small>[{}]</small>").format(rich(each.marked_up, names), each.rule)
        for each in sentences[:MOST_SENTENCES]
    ]
    if more := sentences[MOST_SENTENCES:]:
        told.append(Markup("({})").format(count(len(more), "more sentence")))
    return paragraphs(
        bold(f"Move {view.here.number}: {plain(heading, names)}"), Markup(" ").join(told)
    )


def scores(view: SeatView, parts: bool = True) -> Markup:
    """The score table. Without its `parts` it has only the sums."""

    def number(cell: Cell) -> str:
        return points(cell.points) + "+?" * cell.partial

    game = view.game
    rows = (
        [each if line.category else bold(each) for each in (line.label, *map(number, line.cells))]
        for line in score_lines(view)
        if not line.category or (parts and any(cell.points != 0 for cell in line.cells))
    )
    unit = game.score_unit if game.score_title == "Scoring" else game.score_title
    notice = game.stand_in_notice(view.setup)
    return table([unit, *view.names], rows) + paragraphs(notice and small(notice))


def small(text: str) -> Markup:
    return Markup("<small>{}</small>").format(text)


def counter(view: SeatView) -> Markup:
    number = view.here.number
    whole = f"Move {number}" if view.length is None else f"Move {number} of {view.length}"
    return paragraphs(bold(whole))


def last_moves(view: SeatView) -> Markup:
    number = view.here.number
    moves = map(view.at, range(max(1, number - MOVES_LISTED + 1), number + 1))
    rows = [(move.number, plain(move.headline, view.names)) for move in moves]
    return table(["Move", ""], rows, words=2) if rows else paragraphs("No moves yet.")
