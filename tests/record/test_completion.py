import gameviz as gv
from gameviz.record.completion import deal_at, matching
from gameviz.record.components.cards import free_id, with_names

LABELS = {"sell 10": "Sell 10 workers", "sell 1": "Sell 1 worker", "go K": "Travel to Kraków"}


def test_any_words_of_a_move_or_its_label_find_it():
    assert matching(LABELS, "KRAKOW trav") == ["go K"]
    assert matching(LABELS, "se 1") == ["sell 1", "sell 10"]
    assert matching(LABELS, "ell") == []


def test_a_deal_offers_the_cards_that_can_still_come():
    node = gv.new("krakow", luck="manual").end
    assert deal_at(node) is None
    for move in ["identities ?", "seasons ?", "deal 0 G01 G02 ?"]:
        node = node.play(move)
    deal = deal_at(node)
    assert (deal.start, deal.size, len(deal.cards)) == ("deal 1", 9, 54)
    assert "G01" not in deal.cards
    assert deal.cards["G06"] == "Parish Audit"


def test_a_new_card_gets_an_id_like_its_kin():
    game = gv.games()["krakow"]
    assert free_id(game.values.get("cards"), {"colour": "red", "strength": 2}) == "R15"
    assert free_id({"wheat": {}, "silver": {}}, {"name": "Wheat"}) == "wheat2"
    assert with_names(game, game.values, "play G06") == "play G06 (Parish Audit)"
