"""Every claim is checked against the two turns as the record plays, scores and narrates them."""

import re
from random import Random

import pytest

import gameviz as gv
from gameviz.analysis.explanations import explain
from gameviz.engine.events import seen
from gameviz.engine.flow import facts_if_scored
from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.krakow.rules.scoring import standing
from gameviz.record import scoring
from gameviz.record.seat_export import seat_replay
from tests.analysis import endgames
from tests.analysis.helpers import GAMES, bot_game


def quebec(node, seat, kind, *parts):
    at = node.position()
    tiles = at["under_construction"]
    own = next((tile for tile in tiles.values() if tile["architect"] == seat), None)
    if kind == "cascade":
        facts = [*node.facts(), *facts_if_scored(node.replay.game, node.state)]
        told = " ".join(node.tell(seen(facts, seat))).split("zones become passive")[0]
        name, zone = node.replay.players[int(parts[0])], parts[1]
        found = re.search(rf"in (?:the )?{zone}, {name} cascades (\d+)", told)
        return int(found[1]) if found else 0
    if kind == "filled":
        return len(tiles[parts[0]]["spots"])
    return {
        "active": at["active"][seat],
        "leader": at["leaders"][seat] is not None,
        "building": own is not None,
        "room": 3 - len(own["spots"]) if own else 0,
    }[kind]


def alba_longa(node, seat, kind, *parts):
    cities = node.position(seat)["cities"]
    if kind == "working":
        return cities[int(parts[0])]["working"].get(parts[1], 0)
    if kind == "idle":
        city = node.state.cities[seat]
        return 0 if city.withdrawn else city.idle
    return max(cities[seat]["heroes"]) if kind == "heroes" else cities[seat][kind]


def krakow(node, seat, kind, *parts):
    state, told = node.state, " ".join(node.explain(seat))
    hand = [state.config.cards[key] for key in state.hands[seat]]
    if kind == "strength":
        return max(card.strength for card in hand)
    if kind == "blocks":
        return sum(card.function == "block" for card in hand)
    if kind == "blocked":
        return node.move.verb == "block"
    if kind == "stake":
        return state.lead.points if state.lead.colour == parts[0] else 0
    if kind == "sum":
        lead, *rest = (state.config.cards[key] for key in state.intrigue.cards)
        numbers = [(c.support if n else c.opposition)[lead.colour] for n, c in enumerate(rest)]
        return lead.strength - sum(numbers[:1]) + sum(numbers[1:])
    if kind == "won":  # The last card is an opponent's of the leader.
        return "K6.2" not in told
    assert kind == "ahead"
    cubes = standing(node.parent.state, parts[0])
    return cubes[seat % 2] + dict(node.move.allocation).get(parts[0], 0) > cubes[1 - seat % 2]


def crystal_palace(node, seat, kind, *parts):
    at, state = node.position(seat), node.view(seat)
    player = state.players[seat]
    if kind == "acting":
        site = next(each for each in Site if each.word == parts[0])
        dice = sorted((die for die in state.board[site] if die), key=lambda die: -die.value)
        return sum(die.seat == seat for die in dice[: len(state.config.layouts[site].actions)])
    counted = {
        "unpaid loan": sum(not loan.get("repaid") for loan in at["loans"][seat]),
        "unbuilt patent": len(at["patents"][seat]),
        "character": len(at["characters"][seat]),
        "Black Market assistant": state.market.count(seat),
        "pips": sum(player.hand),
        "highest": max(player.hand, default=0),
        "dice": player.active + player.waiting,
    }
    if kind in counted:
        return counted[kind]
    return at[{"gear": "gears", "newspaper": "newspapers"}.get(kind, kind)][seat]


def measured(node, seat, key):
    kind, *parts = key.split("/")
    if kind == "wins":
        return 2 if node.winners == (seat,) else seat in node.winners
    if kind == "points":
        tables = scoring.breakdown(node, seat)
        return sum(points.get((int(parts[0]), parts[1]), 0) for points in tables)
    return globals()[node.replay.game.id](node, seat, kind, *parts)


@pytest.mark.parametrize("game", GAMES)
def test_no_reason_states_what_the_engine_does_not_bear_out(game):
    replay, rng, kinds = bot_game(game), Random(1), set()
    nodes = [node for node in replay if isinstance(node.actor, int) and node.legal_moves()[1:]]
    for node in rng.sample(nodes, 45):
        seat, moves = node.actor, rng.sample(node.legal_moves(), 2)
        found = explain(node, moves[:1], moves[1:])
        assert 1 <= len(found.sentences) <= 2
        assert all(sentence.rule in replay.rules for sentence in found.sentences)
        # The seat's own record stops where a secret would be turned up, as its knowledge does.
        start = seat_replay(replay, seat, until=node).end if node.step.secret else node
        ends = [start.add(move) for move in moves]
        for claim in found.claims:
            new, old = (measured(end, seat, claim.key) for end in ends)
            text, kind = claim.sentence.text, claim.key.split("/")[0]
            stated = [int(n) for n in re.findall(r"(?<![\w.])-?\d+", text.replace("−", "-"))]
            if kind == "points":
                assert claim.better - claim.other == new - old, text
                assert f" {abs(new - old)} " in text and (" more " in text) == (new > old), text
                assert replay.players[int(claim.key.split("/")[1])] in text
            else:
                assert (claim.better, claim.other) == (new, old) and new != old, text
                assert stated in ([], [new], [new, old], [new, old, 0]), text
            assert set(claim.sentence.pieces) <= set(node.spots(seat)), text
            kinds.add(kind)
    assert len(kinds) >= 4


def test_a_cascade_is_told_with_its_rule():
    # A second worker in culture makes a pair, of which one cascades (Q8.4).
    node, winning = endgames.quebec()
    found = explain(node, [node.read(winning)], [node.read("send politics")])
    assert found.sentences[0].text == "Ann would win the game outright."
    node = gv.example("quebec")[183]
    found = explain(node, [node.read("send culture")], [node.read("send economy")])
    assert [sentence.rule for sentence in found.sentences] == ["Q8.4", "Q8.2"]
    assert "cascade 5 workers from culture" in found.text and "5 VP more" in found.text


def test_a_comparison_says_who_won_each_line_and_why():
    node, winning = endgames.quebec()
    played, better = node.play("send politics"), node.play(winning)
    comparison = gv.compare(played, better)
    assert comparison.results == ["Ann and Cy share the win.", "Ann wins by 1 VP."]
    assert "Ann wins by 1 VP." in comparison._repr_html_()
