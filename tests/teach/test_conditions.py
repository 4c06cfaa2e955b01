import pytest

import gameviz as gv
from gameviz.teach.lesson.conditions import ConditionError, Scope


@pytest.fixture
def scope(doubloons):
    """Ann has bought a prize of 5 for 3 coins, and Ben has paid 2 for nothing."""
    start = gv.new("doubloons", 2, luck="manual").root.play("roll 5")
    return Scope(start.play("pledge 3").play("pledge 2").play("roll 1"), start, 0)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("coins[me] - before(coins[me])", -3),
        ("position.round == 2 and not over", True),
        ("gain(0, 'prizes') + gain(0, 'D4') + gain(1)", 5),
        ("if_scored(1, 'coins')", 2),
        ("fired('D2') * 10 + played('pledge *', 1)", 21),
        ("[seat for seat in seats if leads(coins, seat)]", [1]),
        ("sum(coins[seat] for seat in rivals)", 4),
        ("legal('pledge 3') and not legal('pledge 4')", True),
        ("'rich' if 1 < coins[0] <= component('purse') else null", "rich"),
        ("deciding", "D2"),
    ],
)
def test_a_condition_reads_the_game(scope, expression, value):
    assert scope.value(expression) == value


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("coin[0]", "There is no 'coin'"),
        ("coins[5]", "There is no 5"),
        ("coins.__class__", "There is no '__class__'"),
        ("print(1)", "cannot use"),
        ("2 ** 99", "cannot use"),
        ("'a' * 99", "whole numbers"),
        ("1 // 0", "cannot be worked out"),
        ("coins >", "can be read"),
        ("fired('D9')", "no rule"),
        ("gain(0, 'glory')", "prizes, coins"),
        ("[" * 5 + "1" + " for a in 'abcdefghijklmnop']" * 5, "too long"),
    ],
)
def test_anything_else_is_refused_with_its_cause(scope, expression, cause):
    with pytest.raises(ConditionError, match=cause):
        scope.value(expression)
