from random import Random

import pytest

import gameviz as gv
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from tests.analysis.helpers import GAMES, auctions, bot_game, moves_of

GAME = (
    *("roll 3", "pledge 1", "pledge 2"),
    *("roll 5", "pledge 3", "pledge 1"),
    *("roll 6", "pledge 2", "pledge 3"),
)


@pytest.fixture
def replay(doubloons):
    return auctions(*GAME)


@pytest.mark.parametrize("game", GAMES)
def test_a_what_if_with_no_change_is_the_recorded_game(game):
    replay = bot_game(game)
    copy = gv.carry_on(replay.blank_copy().root, source=replay.end)
    assert copy.finished and not copy.counts.keys() - {"carried", "forced"}
    assert moves_of(copy.end) == moves_of(replay.end)
    assert copy.end.position() == replay.end.position()
    before = dumps(replay)
    assert gv.carry_on(replay[len(replay) // 2]).end is replay.end
    assert dumps(replay) == before


@pytest.mark.parametrize("luck", ["recorded", "fresh"])
@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_any_branch_and_it_survives_saving(game, luck):
    replay = bot_game(game)
    recorded = moves_of(replay.end)
    node = Random(luck).choice([n for n in replay if n.starts_turn and n.legal_moves()[1:]])
    other = next(move for move in node.legal_moves() if move != node.children[0].move)
    end = gv.carry_on(node.play(other, "user"), luck=luck, bots="steady", seed=1).end
    assert end.winners is not None and moves_of(replay.end) == recorded
    again = loads(dumps(replay)).at(end.address)
    assert [step.by for step in again.path()] == [step.by for step in end.path()]


def test_the_others_sealed_choices_and_the_luck_are_kept(replay):
    carried = gv.carry_on(replay[1].play("pledge 0", "user"))
    assert moves_of(carried.end) == ["roll 3", "pledge 0", *GAME[2:]]
    assert [node.by for node in carried.end.path()[2:]] == ["user", *["carried"] * 7]


def test_it_stops_at_the_first_misfit_and_goes_on_from_the_users_choice(replay):
    # With 4 of 6 coins gone, Ann cannot repeat her pledge of 3.
    stop = gv.carry_on(replay[1].play("pledge 4"))
    assert (stop.end.number, stop.misfit, stop.refusal.rule) == (4, replay[5], "D2")
    assert "Ann pledges 3" in stop.reason() and "more coins than you have" in stop.reason()
    rest = gv.carry_on(stop.end.play("pledge 0"))
    assert moves_of(rest.end)[4:] == ["pledge 0", *GAME[5:]]


def test_the_reason_keeps_a_secret_move_from_the_other_seats(replay):
    stop = gv.carry_on(replay[1].play("pledge 4"))
    assert stop.reason(0) == stop.reason()
    for seat in 1, gv.SPECTATOR:
        assert "3" not in stop.reason(seat) and "coins" not in stop.reason(seat)


def test_bots_fill_only_the_gaps(replay):
    end = gv.carry_on(replay[1].play("pledge 6"), bots="steady").end
    assert [node.by for node in end.path() if node.seat == 0][1:] == ["bot", "bot"]
    assert [node.by for node in end.path() if node.seat == 1] == ["carried"] * 3


def test_fresh_luck_also_replaces_what_play_has_drawn(replay):
    branch = replay[2].play("pledge 0")
    assert str(branch.move) == "roll 5"
    ends = [gv.carry_on(branch, luck="fresh", seed=seed).end for seed in range(12)]
    assert len({moves_of(end)[3] for end in ends}) > 2
    assert {end.path()[7].by for end in ends} == {"fresh"}


def test_luck_by_hand_stops_at_each_roll(replay):
    stop = gv.carry_on(replay[2].play("pledge 0"), luck="manual")
    assert (stop.end.number, stop.end.actor) == (3, gv.CHANCE)
    stop = gv.carry_on(stop.end.add("roll 1", "user"), luck="manual")
    assert moves_of(stop.end)[3:] == ["roll 1", "pledge 3", "pledge 1"]


def test_a_correction_is_carried_with_the_decision_it_came_before(doubloons):
    replay = auctions(*GAME[:4], "correct 1 points 2", *GAME[4:])
    end = gv.carry_on(replay[1].play("pledge 0")).end
    assert moves_of(end)[2:] == moves_of(replay.end)[2:]


def test_a_seats_export_carries_on_with_what_was_turned_up(replay):
    export = seat_replay(replay, 0)
    end = gv.carry_on(export[1].play("pledge 0")).end
    assert end.score == gv.carry_on(replay[1].play("pledge 0")).end.score


def test_bad_arguments_are_explained(replay):
    with pytest.raises(gv.GamevizError, match="luck must be"):
        gv.carry_on(replay[1], luck="good")
    with pytest.raises(gv.GamevizError, match="same game, players and options"):
        gv.carry_on(replay[1], source=auctions(players=3).end)
