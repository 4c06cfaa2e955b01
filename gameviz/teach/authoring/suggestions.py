"""Conditions in plain words, for a teacher who writes none."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine.errors import GamevizError
from gameviz.teach.lesson.conditions import Scope
from gameviz.teach.lesson.format import ChoiceAnswer
from gameviz.teach.lesson.model import Step


def goals(step: Step) -> dict[str, str]:
    """Goals that the first good answer reaches, each with its words."""
    if not step.file.good:
        return {}
    try:
        own = step.director.play(step.node, step.solution)
    except GamevizError:
        return {}
    game = step.lesson.game
    before, after = (Scope(node, step.node, step.seat) for node in (step.node, own))
    unit, found = game.score_unit, {}
    if (gain := after.gain(step.seat)) > 0:
        found[f"gain(me) >= {gain}"] = f"scores {gain} {unit} or more"
    for category, label in game.categories.items():
        points = after.if_scored(step.seat, category)
        if points > before.if_scored(step.seat, category):
            words = f"is worth {points} {unit} or more under “{label}”, if scored now"
            found[f"if_scored(me, {category!r}) >= {points}"] = words
    for fact in after.facts:
        found[f"fired({fact.rule!r})"] = f"uses rule {fact.rule}: {game.rules[fact.rule].title}"
    verb = str(step.solution[0]).split()[0]
    found[f"played('{verb}*', me)"] = f"is a “{verb}” move"
    return found


def predictions(step: Step, names: Sequence[str]) -> dict[str, str]:
    """Points to ask for, each with its words."""
    game, found = step.lesson.game, {}
    for seat, name in enumerate(names):
        found[f"gain({seat})"] = f"{name}: all points"
        for category, label in game.categories.items():
            found[f"gain({seat}, {category!r})"] = f"{name}: {label}"
    return found


def who_gains_most(players: int) -> list[ChoiceAnswer]:
    gains = "[gain(s) for s in seats]"
    seats = [
        ChoiceAnswer(text=f"@{seat}", when=f"leads({gains}, {seat})") for seat in range(players)
    ]
    return [
        *seats,
        ChoiceAnswer(text="It is a tie", when=f"not any(leads({gains}, n) for n in seats)"),
    ]
