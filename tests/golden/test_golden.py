"""Pictures, narration and what each seat sees change only on purpose."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.golden.files import EXAMPLES, current, stored


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_game_is_shown_and_told_as_before(game):
    old, new = stored(game), current(game)
    differences = []
    for name in sorted(old.keys() | new.keys()):
        before, after = old.get(name, "").splitlines(), new.get(name, "").splitlines()
        differences += islice(unified_diff(before, after, name, "now", n=0, lineterm=""), 12)
    if differences:
        advice = f"If this is meant, run `python -m tests.golden {game}` and read the diff."
        pytest.fail("\n".join([*(line[:200] for line in differences), advice]), pytrace=False)
