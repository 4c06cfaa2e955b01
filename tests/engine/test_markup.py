from hypothesis import given, settings
from hypothesis import strategies as st

from gameviz.engine.markup import Sign, tokens


def test_each_sign_is_found_and_stars_are_paired():
    assert [token.sign for token in tokens("**@0** pays [[{fee}]]**")] == [
        Sign.BOLD_START, Sign.SEAT, Sign.BOLD_END, Sign.TEXT, Sign.HOUSE_RULE_START, Sign.VALUE,
        Sign.HOUSE_RULE_END, Sign.BOLD_UNCLOSED,
    ]  # fmt: skip


@settings(derandomize=True, max_examples=50)
@given(st.text("*@1{}[]a "))
def test_no_character_is_lost(text):
    assert "".join(token.source for token in tokens(text)) == text
