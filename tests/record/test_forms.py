from enum import StrEnum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field

import gameviz as gv
from gameviz.record.components.forms import Kind, form_of


class Suit(StrEnum):
    HIGH_HEARTS = "high_hearts"


class Sample(Struct):
    coins: Annotated[int, Meta(title="Purse", gt=1, le=9)]
    owner: Annotated[int, Meta(extra={"seat": True})] | Literal["nobody"] | None
    suits: dict[Suit, tuple[int, bool]]
    spare_parts: list[int] = field(default_factory=lambda: [1, 2])


def test_a_form_takes_titles_bounds_choices_and_defaults_from_the_type():
    form = form_of(Sample)
    coins, owner, suits, spare = form.fields.values()
    assert (coins.title, coins.low, coins.high) == ("Purse", 2, 9)
    assert (owner.seat, owner.nullable, owner.choices) == (True, True, {"nobody": "Nobody"})
    assert suits.key.choices == {"high_hearts": "High hearts"}
    assert suits.part("high_hearts").part(1).kind is Kind.FLAG
    assert spare.title == "Spare parts"
    assert form.blank() == {"coins": 2, "owner": None, "suits": {}, "spare_parts": [1, 2]}


@pytest.mark.parametrize("game", gv.games().values(), ids=gv.games())
def test_every_value_of_a_position_and_of_the_components_can_be_asked_for(game):
    forms = [form_of(game.position_type), form_of(game.components_type)]
    for form in forms:
        assert form.kind is not Kind.OTHER
        assert not form.table or game.values.get(form.table)
        forms += filter(None, [form.item, form.key, *form.fields.values()])
