"""What an output shows where nothing runs."""

import json
import re
from functools import cache
from xml.etree import ElementTree

import panel as pn
import pytest

import gameviz as gv
from gameviz.analysis import pool
from gameviz.hosts.notebook.outputs import NEEDS_KERNEL, bundle
from gameviz.teach import practice
from tests.hosts.notebook.driving import pictures, words

example = cache(gv.example)


def output(*things):
    return bundle(pn.Row(*things))[0]["text/html"]


@pytest.mark.parametrize("game", ["quebec", "alba_longa", "krakow", "crystal_palace"])
def test_a_viewer_is_a_light_picture_with_its_text_and_scores(game):
    node = example(game)[200]
    data, _ = gv.Viewer(node)._repr_mimebundle_()
    text = words(data["text/html"])
    assert len(pictures(data["text/html"])) == 1 and len(json.dumps(data)) < 290_000
    assert "Move 200" in text and node.prompt() in text and NEEDS_KERNEL in text
    assert f"Banked {' '.join(map(str, node.score))}".replace("-", "−") in text
    assert "<button" not in data["text/html"]


def test_a_seats_still_keeps_the_secrets():
    node = example("krakow")[14]
    (seen,), (whole,) = (pictures(output(gv.Viewer(node, seat=seat))) for seat in (0, None))
    cards = node.replay.game.values.get("cards")
    hands = node.position()["hands"]

    def named(picture):
        text = words(picture)
        return {seat for seat, hand in enumerate(hands) for c in hand if cards[c]["name"] in text}

    assert named(seen) == {0} and named(whole) - {0}


def test_everything_shows_alone_and_in_a_layout(doubloons):
    replay = gv.simulate("doubloons", players=["Ann <b>", "Ben"], seed=1)
    turn = next(node for node in replay if node.starts_turn)
    lesson = gv.lessons("doubloons")[0]
    things = {
        "Move 3": replay[3],
        "Ann <b> (a bot)": replay,
        "Second line": gv.compare(replay, turn),
        "Chance to win": gv.rank(turn, playouts=4, executor=pool.InProcess()),
        "Option": gv.advise(turn, executor=pool.InProcess()),
        "Decisions that cost most": gv.review(
            replay, effort=0.2, executor=pool.InProcess(), progress=False
        ),
        lesson.summary: lesson,
        "Try to pledge 9 coins.": lesson.steps[1],
        (question := practice("doubloons", 1)).question: question,
    }
    for expected, thing in things.items():
        for shown in thing._repr_html_(), output(thing):
            assert expected in words(shown) and "Ann <b>" not in shown
            assert all(ElementTree.fromstring(picture) is not None for picture in pictures(shown))
        assert pn.Column(thing).get_root().children


def test_a_layout_keeps_its_words_and_says_what_needs_a_kernel():
    replay = example("quebec")
    diagrams = output(replay[69].picture(caption="Before"), replay[70])
    assert len(pictures(diagrams)) == 2 and NEEDS_KERNEL not in diagrams
    slider = pn.widgets.IntSlider(label="Move", end=99, value=41)
    cursor = gv.Cursor(replay, move=slider)
    panes = [getattr(gv.panes, name)(cursor) for name in gv.panes.__all__]
    figure = gv.panes.Timeline(cursor).figure()
    shown = output(pn.Column("# A *class*", slider, *panes, figure))
    assert len(pictures(shown)) == 3 and "<em>class</em>" in shown
    for text in "Move: 41", "Move 41 of 229", "If scored now", NEEDS_KERNEL:
        assert text in words(shown)


def test_a_comparison_has_captions_and_the_games_own_words():
    replay = example("quebec")
    text = words(gv.compare(replay, replay[224].play("send religion"))._repr_html_())
    assert (
        "First line, after move 229" in text and "Move 225: Ann sends a worker to religion" in text
    )
    assert "Century IV zones" in text and not re.search(r"zones\d|main_group", text)


def test_an_exercises_still_asks_and_does_not_answer():
    node = example("quebec")[228]
    step = gv.exercise(node, "What will @1 score?", predict="4321", success="Well counted.")
    text = words(step._repr_mimebundle_()[0]["text/html"])
    assert "What will Ben score?" in text and NEEDS_KERNEL in text
    assert "4321" not in text and "Well counted" not in text and "If scored" not in text
