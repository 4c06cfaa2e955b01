from random import Random

import pytest

import gameviz as gv
from gameviz.analysis.bots import bot_move
from gameviz.analysis.review.reviewer import Reviewer
from gameviz.analysis.review.screening import doubts
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from tests.analysis import endgames
from tests.analysis.helpers import GAMES, HERE, bot_game, moves_of

each_game = pytest.mark.parametrize("game", GAMES)
with_secrets = pytest.mark.parametrize("game", ["alba_longa", "krakow", "crystal_palace"])


@each_game
def test_the_ranking_and_the_search_bot_find_the_winning_move(game):
    node, winning = getattr(endgames, game)()
    ranking = gv.rank(node, playouts=8, executor=HERE)
    assert str(ranking.best.move) == winning and ranking.best.win.mean == 1
    assert not ranking.too_close and ranking.options[1].win.mean < 1
    assert str(bot_move(node, "search", Random(1))) == winning


@each_game
def test_a_review_finds_the_missed_win(game):
    node, winning = getattr(endgames, game)()
    blunder = node.play(node.legal_moves()[0] if game != "alba_longa" else "skip")
    assert str(node.children[0].move) != winning
    review = gv.review(blunder, node.actor, effort=0.2, executor=HERE)
    assert (review.mistakes[0].before, str(review.mistakes[0].better)) == (node, winning)


def test_a_review_finds_a_blunder_planted_among_ordinary_moves():
    # The winner sells all the workers it can in the last year, in a game won by having 16.
    whole = bot_game("alba_longa")
    seat = whole.end.winners[0]
    start = next(n for n in whole if n.period == whole.end.period and n.starts_turn)
    replay = gv.simulate("alba_longa", position=start.position(), seed=1)
    node = next(n for n in replay if n.actor == seat and n.legal_moves()[-1].verb == "sell")
    end = gv.carry_on(node.play(node.legal_moves()[-1]), bots="steady", seed=1).end
    assert gv.review(end, seat, effort=0.2, executor=HERE).mistakes[0].before is node


def late_decision_after_a_secret(replay):
    def hides_something(node):
        seat = node.actor
        return isinstance(seat, int) and node.step.secret and node.view(seat) != node.state

    return [node for node in replay if hides_something(node) and node.legal_moves()[1:]][-1]


@with_secrets
def test_the_ranking_is_the_same_without_the_secrets_that_the_seat_cannot_know(game):
    node = late_decision_after_a_secret(bot_game(game))
    twin = seat_replay(node.replay, node.actor, until=node).end
    assert twin.state != node.state
    moves = node.legal_moves()[:3]
    whole, known = (gv.rank(n, moves=moves, playouts=6, executor=HERE) for n in (node, twin))
    assert whole.frame().equals(known.frame())


def test_a_record_that_lacks_a_hand_is_not_ranked_or_judged_for_that_seat():
    replay = bot_game("krakow")
    lead = next(node for node in replay if node.starts_turn)
    export = seat_replay(replay, (lead.actor + 1) % 4, until=replay[lead.number + 1])
    with pytest.raises(gv.GamevizError, match="rest on secrets"):
        gv.rank(next(node for node in export if node.starts_turn))
    export.view = None  # As in a game entered from the table, with one hand noted.
    reviewer = Reviewer(export, lead.actor)
    assert [doubts(known, n.seat, n.move) for n, known in reviewer.decisions.items()] == [None]


def test_only_the_impossible_part_of_the_luck_is_drawn_again():
    replay = bot_game("krakow")
    redrawn = []
    for node in [node for node in replay if node.starts_turn][:40:4]:
        other = next(move for move in node.legal_moves() if move != node.children[0].move)
        end = gv.carry_on(node.play(other), bots="steady", seed=1).end
        redrawn += [
            step for step in end.path() if step.by == "redrawn" and step.move.verb == "deal"
        ]
    recorded = {node.key: node.move for node in replay if node.key}
    assert redrawn and all(step.move != recorded[step.key] for step in redrawn)
    kept = [len(set(step.move.words) & set(recorded[step.key].words)) for step in redrawn]
    assert sum(kept) > 0.6 * sum(len(step.move.words) for step in redrawn)


def test_each_seat_keeps_its_own_moves_when_the_turn_order_changes():
    replay = bot_game("crystal_palace")
    dice = [node for node in replay if str(node.move).startswith("dice")][:3]
    lowest = min(dice, key=lambda node: sum(map(int, node.move.words[1:])))
    end = gv.carry_on(lowest.parent.play("dice 6 6 6 6"), bots="steady", seed=1).end

    def placements(line):
        return [node for node in line if node.move and node.move.verb == "place"]

    assert placements(end.path())[0].seat == lowest.seat != placements(replay)[0].seat
    for node in placements(end.path())[1:3]:
        own_first = next(n for n in placements(replay) if n.seat == node.seat)
        assert node.by == "bot" or node.move == own_first.move
    assert "carried" in [node.by for node in placements(end.path())[1:3]]


def test_bots_finish_a_branch_of_a_seats_export_without_using_its_cards_for_others():
    export = seat_replay(bot_game("krakow"), 0)
    node = next(node for node in export if node.starts_turn and node.actor == 0)
    other = next(move for move in node.legal_moves() if move != node.children[0].move)
    end = gv.carry_on(node.play(other), bots="steady", seed=1).end
    assert end.winners is not None
    assert moves_of(loads(dumps(export)).at(end.address)) == moves_of(end)
