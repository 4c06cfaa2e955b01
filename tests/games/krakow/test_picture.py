"""What the picture shows, and to whom."""

import gameviz as gv
from gameviz.engine import Lens
from gameviz.games.krakow import GAME
from tests.games.helpers import drawn_spot
from tests.games.krakow.helpers import deck, start

NAMES = ["Ann", "Ben", "Cy", "Dee"]


def cards_in(drawing):
    return {key: drawn_spot(drawing, key) for key in drawing.spots if key.startswith("card-")}


def large_hand(node, **lens):
    drawing = GAME.picture.draw(node.view(lens.get("seat")), Lens(NAMES, **lens))
    return sorted(key.removeprefix("card-") for key in cards_in(drawing))


def test_the_large_hand_is_the_viewers_or_the_focus_or_the_actors():
    node = gv.new("krakow", seed=1).end
    hands, other = node.state.hands, (node.actor + 1) % 4
    assert large_hand(node) == hands[node.actor]
    assert large_hand(node, focus=other) == large_hand(node, seat=other) == hands[other]
    assert large_hand(node, seat=other, focus=node.actor) == hands[other]
    assert large_hand(node, seat=gv.SPECTATOR, focus=other) == []
    assert node.drawing().spots[f"seat{other}"].focus == other


def test_a_hand_cards_tooltip_says_what_it_would_do():
    hands = [["G02", "B08", *["?"] * 7], *[["?"] * 8] * 3]
    spots = cards_in(start(table=["R12", "B09", "Y02"], hands=hands).drawing(0))
    assert "−5 brings the sum to **0**: the intrigue fails at zero, and @0" in spots["card-G02"].tip
    assert "−4 brings the sum to **1**: the intrigue succeeds, and @1" in spots["card-B08"].tip


def test_ten_cards_lie_side_by_side():
    drawing = start(hands=[deck()[:10], *[["?"] * 9] * 3]).drawing(0)
    cards = sorted(cards_in(drawing).values())
    edges = [edge for spot in cards for edge in (spot.x, spot.x + spot.width)]
    assert len(cards) == 10 and edges == sorted(edges) and edges[-1] < drawing.width


def test_the_backdrop_names_no_card():
    node = start()
    backdrop = node.drawing().backdrop
    assert not [
        c for c in node.state.config.cards.values() if c.name in backdrop or c.id in backdrop
    ]


def test_strict_play_shows_no_colour_count():
    def drawn(pile, aids):
        return GAME.picture.draw(start(success_pile=pile).view(0), Lens(NAMES, 0, aids=aids))

    assert drawn(["G14"], aids=False) == drawn(["R09"], aids=False)
    assert drawn(["G14"], aids=True).pieces != drawn(["R09"], aids=True).pieces
    assert "Green: 1 intrigue worth 2 VP" in drawn(["G14"], aids=True).spots["success"].tip


def test_a_card_keeps_its_key_from_hand_to_table_and_a_hidden_one_has_none():
    node = gv.new("krakow", seed=1).end
    move, other = node.legal_moves()[0], (node.actor + 1) % 4
    (key,) = GAME.picture.clicks(node.state, move)
    assert key in node.drawing(node.actor).movables and key not in node.drawing(other).movables
    assert node.play(move).drawing(other).movables[key].origin == f"seat{node.actor}"
    assert not node.drawing(gv.SPECTATOR).movables


def test_only_a_card_that_the_seat_sees_has_details():
    node = gv.new("krakow", seed=1).end
    card = node.state.config.cards[node.state.hands[0][0]]
    assert GAME.picture.details(node.view(0), f"card-{card.id}").name == card.name
    assert GAME.picture.details(node.view(1), f"card-{card.id}") is None
