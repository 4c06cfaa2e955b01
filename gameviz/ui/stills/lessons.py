"""Stills of lessons and questions. They ask, and give no answer away."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.draw.diagram import Diagram
from gameviz.draw.marks import Marks
from gameviz.engine.picture import Lens
from gameviz.engine.words import count
from gameviz.teach import Lesson, Question, Step
from gameviz.teach.lesson.texts import plain_text
from gameviz.ui.markup import points
from gameviz.ui.stills import positions
from gameviz.ui.stills.parts import BOARD_WIDTH, beside, bold, paragraphs, picture, still, table


@still.register
def _(lesson: Lesson) -> Markup:
    about = f"{lesson.summary} It has {count(len(lesson.steps), 'step')}.".strip()
    return paragraphs(bold(lesson.title), about) + still(lesson.steps[0])


@still.register
def _(step: Step) -> Markup:
    node, lit = step.node, step.highlights
    replay = node.replay
    marks = Marks(selected=list(lit), tags={spot: tag for spot, tag in lit.items() if tag})
    title = f"{replay.game.title} after move {node.number}"
    board = Diagram.of(step.drawing(node), replay.players, marks, title, BOARD_WIDTH)
    words = paragraphs(
        bold(plain_text(step.title, replay)),
        *plain_text(step.file.text, replay).split("\n\n"),
        bold(step.question),
        *(f"○ {choice}" for choice in step.choices),
    )
    # "If scored now" would often be the answer.
    banked = table(["", *replay.players], [["Banked", *map(points, node.score)]])
    notice = replay.game.stand_in_notice(replay.setup)
    return beside(picture(board), words + banked + paragraphs(notice and positions.small(notice)))


@still.register
def _(question: Question) -> Markup:
    replay, view = question.node.replay, question.before.view
    drawing = replay.game.picture.draw(view, Lens(replay.players, question.seen_as, question.seat))
    board = Diagram.of(drawing, replay.players, Marks(), question.title, BOARD_WIDTH)
    banked = table(["", *replay.players], [["Banked", *map(points, view.score)]])
    return beside(picture(board), paragraphs(bold(question.title), question.question) + banked)
