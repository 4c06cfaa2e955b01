import pytest

import gameviz as gv
from gameviz.engine.errors import IllegalMove
from gameviz.teach.show_me.moments import (
    Wish,
    folded_moves,
    plan_of,
    rules_of_play,
    shown_node,
    stored_for,
)
from gameviz.teach.show_me.search import find_moments

games = pytest.mark.parametrize("game", gv.games().values(), ids=lambda game: game.id)


def cited_at(node, moment):
    """The rules that the viewer cites at a moment."""
    if moment.refuse:
        with pytest.raises(IllegalMove) as refused:
            node.read(moment.refuse)
        return {refused.value.rule}
    nodes = folded_moves(node)
    if moment.scene is not None:
        return {fact.rule for fact in [s for n in nodes for s in n.scenes()][moment.scene].facts}
    asking = node.step.rule if node.step else node.replay.game.end_rule
    return {asking, *(fact.rule for each in nodes for fact in each.facts())}


@games
def test_nine_in_ten_rules_of_play_are_shown(game):
    rules = rules_of_play(game)
    assert len(rules) > 0.75 * len(game.rules)
    assert len(set(rules) & set(stored_for(game).moments)) >= 0.9 * len(rules)


@games
def test_each_moment_is_one_at_which_its_rule_applies(game):
    for rule, moment in stored_for(game).moments.items():
        node = shown_node(game, rule)
        assert (plan_of(game).moments.get(rule, Wish()).at or rule) in cited_at(node, moment), rule
        assert node.note.startswith(f"Rule {rule}") and not node.note.endswith(": ")


def test_the_cascade_is_shown_while_its_workers_are_in_the_zones():
    game = gv.games()["quebec"]
    node, moment = shown_node(game, "Q8.4"), stored_for(game).moments["Q8.4"]
    scene = [scene for each in folded_moves(node) for scene in each.scenes()][moment.scene]
    cascade = next(fact.event for fact in scene.facts if fact.rule == "Q8.4")
    assert scene.state.zones[cascade.onward][cascade.seat] >= cascade.workers >= 3


def test_moments_are_found_for_a_game_that_has_no_plan(doubloons):
    assert {"D2", "D3"} <= set(find_moments(doubloons, seeds=1).moments)
