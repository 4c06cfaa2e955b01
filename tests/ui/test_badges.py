"""Gains and a lesson's tags lie at their spots, and cover none of the board's text."""

from xml.etree import ElementTree

import pytest

import gameviz as gv
from gameviz.draw import layouts, svg
from gameviz.draw.canvas import Box
from gameviz.draw.lettering import lines_of
from gameviz.draw.marks import Marks, marks_layer
from gameviz.engine.picture import Drawing, Spot
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.teach import lessons
from gameviz.teach.lesson.texts import plain_text
from tests.whole_games import TABLES, whole_game


def badges(drawing, marks):
    layer = ElementTree.fromstring(f"<g>{marks_layer(drawing, marks)}</g>")
    pills = [each for each in layer if {"data-gain", "data-tag"} & set(each.attrib)]
    return [(words.text, Box(*(float(box.get(k)) for k in Box._fields))) for box, words in pills]


def covered(drawing, marks):
    lines = lines_of(drawing.backdrop + drawing.pieces)
    pills = badges(drawing, marks)
    return [(label, line.words) for label, box in pills for line in lines if box.meets(line.box)]


def drawings(board, spots):
    yield layouts.desktop(board)
    yield layouts.watch(board)
    yield layouts.phone(board)
    yield layouts.phone(board, opened=layouts.areas_of(board, spots))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_no_gain_covers_text(game, players):
    replay = whole_game(game, players)
    window = Window(cursor := Cursor(replay))
    scoring = [node for node in replay[1:] if node.score != node.parent.score]
    for cursor.node in [*scoring[:: len(scoring) // 8 + 1], replay.end]:
        view = window.view
        for drawing in drawings(view.board, [spot for spot, _ in view.gains]):
            assert not covered(drawing, Marks(changed=view.changed, gains=view.gains))


@pytest.mark.parametrize("game", gv.games())
def test_no_tag_of_a_lesson_covers_text(game):
    for step in (step for lesson in lessons(game) for step in lesson.steps):
        tags = {key: plain_text(tag, step.node.replay) for key, tag in step.highlights.items()}
        if not any(tags.values()):
            continue
        board = Window(Cursor(step.node, seat=step.seat)).view.board
        for drawing in drawings(board, tags):
            marks = Marks(selected=list(tags), tags=tags)
            assert not covered(drawing, marks), f"{step.lesson.name}, step {step.index + 1}"


def test_a_badge_steps_aside_and_still_touches_its_spot():
    words = svg.text(150, 50, "Above") + svg.text(150, 108, "Below")
    spot = Spot(100, 50, 100, 50, 4, "")
    drawing = Drawing(300, 200, words, "", {"a": spot})
    marks = Marks(selected=["a"], tags={"a": "Look here"}, gains={("a", 0): 3})
    pills = dict(badges(drawing, marks))
    assert set(pills) == {"Look here", "+3"} and not covered(drawing, marks)
    assert all(box.meets(Box(*spot[:4])) for box in pills.values())
