"""The 22 worked examples of the rules specification."""

from tests.games.helpers import play, refusal
from tests.games.krakow.helpers import (
    box,
    cubes,
    deck,
    final,
    gold_phase,
    hand_sizes,
    ledger,
    rules,
    start,
    trick,
)


def outcome(node):
    """The net sum (None if blocked), the next leader, the board, the chests and the ledger."""
    state = node.state
    blocked = state.previous.blocker is not None
    net = None if blocked else sum(state.previous.contributions(state.config))
    return net, node.actor, cubes(node), state.chests, ledger(node)


def test_e1_success_and_the_partner_leads():
    node = trick(0, "G11 B06 G08 R08")
    board = {"harbour-fame": (1, 0), "harbour-followers": (1, 0)}
    assert outcome(node) == (9, 2, board, [1, 0, 0, 0], {"green": (1, 1)})
    assert node.starts_turn, "a special card does nothing when it follows"
    assert node.state.success_pile == ["G11"]


def test_e2_success_and_the_leader_stays():
    board = {"countryside-followers": (0, 1), "countryside-power": (0, 1)}
    assert outcome(trick(1, "R12 B03 G08 Y04")) == (5, 1, board, [0, 1, 0, 0], {"red": (1, 1)})


def test_e3_failure():
    node = trick(2, "Y03 B09 G12 R08")
    assert outcome(node) == (-2, 3, {}, [0] * 4, {})
    assert sorted(node.state.discards) == ["B09", "G12", "R08", "Y03"]


def test_e4_zero_fails():
    assert outcome(trick(0, "B10 R07 G12 G04")) == (0, 3, {}, [0] * 4, {})


def test_e5_equal_winners_after_a_success():
    node = trick(3, "Y12 G10 G14 B08")
    board = {"countryside-followers": (0, 1), "countryside-power": (0, 1)}
    assert outcome(node) == (7, 3, board, [0, 0, 0, 1], {"yellow": (1, 1)})
    assert "K6.6" in rules(node)


def test_e6_a_weak_lead_cannot_be_blocked():
    assert outcome(trick(1, "G05 R01 R05 B03")) == (-3, 2, {}, [0] * 4, {})


def test_e7_blocked_by_the_last_card():
    node = trick(0, "G14 B06 G08 R01")
    board = {"castle-fame": (0, 1), "castle-power": (0, 2)}
    assert outcome(node) == (None, 3, board, [0, 0, 0, 1], {})
    assert len(node.state.discards) == 4 and not node.state.success_pile


def test_e8_everybody_plays_after_a_block():
    node = trick(3, "Y13 B01")
    assert node.actor == 1 and not cubes(node)
    board = {"barracks-followers": (1, 0), "barracks-power": (2, 0)}
    assert outcome(play(node, "play G04", "play B09")) == (None, 0, board, [1, 0, 0, 0], {})


def test_e9_the_partner_cannot_block():
    board = {"barracks-followers": (1, 0), "barracks-power": (2, 0)}
    assert outcome(trick(0, "B13 G03 Y01 R12")) == (4, 0, board, [1, 0, 0, 0], {"blue": (1, 2)})


def test_e10_only_the_matching_block_card_blocks():
    board = {"castle-fame": (1, 0), "castle-power": (2, 0)}
    assert outcome(trick(2, "R14 G09 R03 B01")) == (4, 2, board, [0, 0, 1, 0], {"red": (1, 2)})


def test_e11_remove():
    node = trick(0, "G06 B10 B04 Y03", black={"castle": {"power": 3}})
    assert node.actor == 0
    board = {"churches-fame": (1, 0), "churches-power": (1, 0), "castle-power": (0, 1)}
    assert outcome(node.play("remove castle power")) == (8, 2, board, [0] * 4, {"green": (1, 2)})


def test_e12_replace():
    node = trick(1, "B06 R10 Y09 G07", white={"market": {"fame": 2}}).play("replace market fame")
    board = {"churches-fame": (0, 1), "churches-power": (0, 1), "market-fame": (1, 1)}
    assert outcome(node) == (6, 1, board, [0] * 4, {"blue": (1, 2)})


def test_e13_discard():
    node = trick(2, "Y07 G10 Y08 R03").play("name 1")
    assert node.actor == 1
    node = node.play("discard B02")
    assert outcome(node) == (9, 0, {"market-fame": (2, 0)}, [0] * 4, {"yellow": (1, 2)})
    assert hand_sizes(node) == [8, 7, 8, 8]


def test_e14_draw():
    node = trick(3, "R07 B03 R08 Y14")
    assert node.state.stock_size == 20
    node = node.play("draw")
    assert outcome(node) == (8, 1, {"market-fame": (0, 2)}, [0] * 4, {"red": (1, 2)})
    assert hand_sizes(node) == [8, 8, 8, 9] and node.state.stock_size == 19


def test_e15_new_season():
    node = trick(1, "R12 B03 G08 Y04", intrigue=7, success_pile=["G09", "G10", "B09", "B10"])
    state = node.state
    assert (state.season, len(state.success_pile), state.stock_size) == ("summer", 5, 15)
    assert hand_sizes(node) == [9] * 4 and state.discard_size == 0
    assert node.actor == 2


def test_e16_short_deck():
    pile = deck("GB", range(1, 8)) + deck("Y", range(5, 11))
    node = start(to_move=1, season="autumn", intrigue=7, success_pile=pile)
    state = play(node, "play R12", "play Y03", "play R08", "play Y04").state
    assert state.season == "winter" and state.stock_size == 0
    assert state.success_pile == [*pile[1:], "R12"]
    assert any(pile[0] in hand for hand in state.hands)
    assert sum(tally.count for tally in state.ledger.values()) == 21


def e17(**options):
    node = gold_phase(2, options, chests=[3, 2, 1, 0], black={"market": {"fame": 2}})
    return play(node, "gold market 2 castle 1", "gold castle 2", "gold market 1")


def scored(node):
    """The last allocation's scenes. `play` has gone on into the next year."""
    return next(n for n in reversed(node.path()) if n.scenes()).scenes()


def test_e17_gold():
    node = gold_phase(chests=[3, 2, 1, 0])
    assert refusal(node, "gold slums 1").rule == "K9.2"
    assert refusal(node, "gold market 2 castle 2").rule == "K9.3"
    end = e17()
    revealed = scored(end)[0]
    assert box(revealed, "market", "gold") == (3, 0) and box(revealed, "castle", "gold") == (1, 2)
    assert end.score == (2, 3, 2, 3), "White holds the Market, and Black the Castle"


def test_e18_cubes_or_boxes():
    white = {"harbour": {"fame": 5, "followers": 1}}
    black = {"harbour": {"followers": 2, "gold": 1}}
    for majority, score in ("cubes", (2, 0, 2, 0)), ("boxes", (0, 2, 0, 2)):
        node = gold_phase(2, {"majority": majority}, white=white, black=black)
        assert node.play("gold none").score == score
    assert e17(majority="boxes").score == (0, 3, 0, 3), "the Market is tied"


def test_e19_a_years_score():
    totals = {"castle": (6, 5), "harbour": (2, 4), "market": (3, 2), "churches": (3, 3)}
    white, black = ({d: {"fame": pair[team]} for d, pair in totals.items()} for team in (0, 1))
    white |= {"barracks": {"power": 4, "followers": 2}}
    black |= {"barracks": {"power": 3}, "countryside": {"power": 1}}
    node = gold_phase(2, white=white, black=black).play("gold none")
    assert node.score == (7, 4, 7, 4) and not cubes(node)


def test_e20_final_score():
    node = final(["green", "blue", "yellow", "red"], [9, 6, 9, 6], [5, 3, 4, 4], [6, 3, 5, 7])
    assert (node.score, node.winners) == ((15, 7, 14, 13), (0,))
    awards = [fact.award for fact in node.facts() if fact.award and fact.award.seat == 0]
    assert {a.category: a.points for a in awards} == {"faction": 6, "bonus": 2, "penalty": -2}


def test_e21_ties():
    node = final(["green", "blue", "red", "yellow"], [7, 5, 7, 5], [4, 5, 4, 5], [5, 7, 5, 6])
    assert (node.score, node.winners) == ((12, 12, 12, 9), (1,))


def test_e22_shared_win():
    node = final(["green", "blue", "red", "yellow"], [7, 5, 7, 5], [4, 5, 4, 5], [5, 6, 5, 6])
    assert (node.score, node.winners) == ((12, 11, 12, 11), (0, 2))
