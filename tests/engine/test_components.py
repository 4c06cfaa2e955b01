from typing import Annotated

import pytest
from msgspec import Meta, Struct

from gameviz.engine import ComponentError, Values
from gameviz.engine.rulebook import mark_up, spans_text

SHIPPED = Values.parse("""
[published]
years = 7
cards.A.points = 1
[stand_in]
prices = [3, 4]
cards.A.strength = 2
cards.B = { points = 2, strength = 6 }
""")


class Card(Struct, forbid_unknown_fields=True):
    points: int
    strength: Annotated[int, Meta(ge=0)]


class Components(Struct):
    years: int
    prices: list[int]
    cards: dict[str, Card]


def test_published_values_and_stand_ins_merge():
    assert SHIPPED.typed(Components).cards["A"] == Card(1, 2)
    assert SHIPPED.is_stand_in("cards.A") and SHIPPED.is_stand_in("prices.1")
    assert not SHIPPED.is_stand_in("cards.A.points") and not SHIPPED.is_stand_in("years")


def test_what_the_owner_replaces_or_removes_is_no_stand_in():
    values = SHIPPED.changed({"cards": {"A": {"strength": 5}, "B": "removed"}})
    assert values.typed(Components).cards == {"A": Card(1, 5)}
    assert not values.is_stand_in("cards") and values.is_stand_in()


def test_a_mistake_is_named_by_its_key_in_plain_words():
    with pytest.raises(ComponentError) as caught:
        SHIPPED.changed({"cards": {"A": {"points": 3}, "B": {"points": "two"}}}).typed(Components)
    assert str(caught.value) == "cards.B.points: expected a whole number, got text"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Play {years} years.", "Play 7 years."),
        ("Pay {prices}.", "Pay 3 / 4 (stand-in)."),
        ("Ties share. [[None is broken.]]", "Ties share. None is broken. (house rule)"),
        ("[[Pay {prices.0} once.]]", "Pay 3 (stand-in) once. (house rule)"),
    ],
)
def test_rule_texts_take_their_numbers_and_marks_from_the_components(text, told):
    assert spans_text(mark_up(text, SHIPPED)) == told
