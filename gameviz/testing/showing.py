"""Conformance: any position can be drawn and told, to any seat."""

from __future__ import annotations

import re
from functools import cache
from typing import Any
from xml.etree import ElementTree

from gameviz.draw.marks import Marks, whole_svg
from gameviz.engine.game import Game
from gameviz.engine.notation import reason_of
from gameviz.engine.picture import Lens
from gameviz.engine.rulebook import mark_up, spans_text
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.record import scoring
from gameviz.record.node import Node

# What shows when code leaks into a text.
RAW = re.compile(r"\bNone\b(?! of)|[a-z]_[a-z]|[{}]|\(not in this set\)")
MARKUP_NAME = '<b>"&'


def _viewpoints(node: Node) -> list[Viewpoint]:
    if not node.replay.game.has_secrets:
        return [None]
    return [None, SPECTATOR, node.actor if isinstance(node.actor, int) else 0]


def _check_text(*texts: str) -> None:
    for text in texts:
        assert not RAW.search(text), text


@cache
def check_rulebook(game: Game[Any]) -> None:
    book = game.rulebook
    assert game.end_rule in game.rules and "reading" in [option.name for option in game.options]
    assert all(term.rule in game.rules for term in book.glossary)
    game.values.typed(game.components_type)
    texts = [*book.overview, *book.setup, *book.turn, *book.scoring, *book.notation]
    texts += [rule.text for section in book.sections for rule in section.rules]
    for text in texts:
        assert "(not in this set)" not in spans_text(mark_up(text, game.values)), text


def check_words(node: Node) -> None:
    game, words = node.replay.game, node.replay.game.words
    for seat in _viewpoints(node):
        view = node.view(seat)
        _check_text(words.status(view), node.prompt(seat), node.headline(seat))
        _check_text(*node.explain(seat), *node.tell(scoring.if_scored_now(node, seat), seat))
        for table in words.outlook(view):
            for row in table.rows:
                assert row.rule in game.rules and len(row.cells) == len(table.columns)
                _check_text(*row.cells)
    state, step = node.state, node.step
    if step is None:
        return
    labels = [words.label(state, move) for move in node.legal_moves()]
    assert len(set(labels)) == len(labels), f"two moves have one label: {labels}"
    _check_text(*labels, *(words.detail(state, move) for move in node.legal_moves()[:40]))
    refusals = {step.refusal(state, move) for move in step.candidates(state)}
    _check_text(*(reason_of(refusal, node.replay.setup) for refusal in refusals if refusal))
    if picker := words.picker(state):
        node.read(picker.template.format(*(field.start for field in picker.fields)))


def check_picture(node: Node) -> None:
    game = node.replay.game
    names = [f"{MARKUP_NAME}{seat}" for seat in node.state.seats]
    for seat in _viewpoints(node):
        for view in [node.view(seat), *(scene.state for scene in node.scenes(seat)[:2])]:
            drawing = game.picture.draw(view, Lens(names, seat))
            picture = whole_svg(drawing, names, Marks(), "")
            assert ElementTree.fromstring(picture).find(".//{*}b") is None, "a name became markup"
            used = set(re.findall(r'href="#([^"]+)"', picture))
            assert used <= set(re.findall(r' id="([^"]+)"', picture)), "art without its defs"
            _check_text(*(spot.tip for spot in drawing.spots.values()), game.words.status(view))
    spots = node.drawing().spots
    for move in node.legal_moves():
        assert set(game.picture.clicks(node.state, move)) <= set(spots), f"{move} has no spot"
