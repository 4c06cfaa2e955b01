"""A reader of workings, who knows arithmetic and nothing of any game."""

import re

NUMBER = r"−?£?\d+"
SUM = re.compile(rf"({NUMBER}(?: [+−×÷] {NUMBER})+) = ({NUMBER})")
PYTHON = str.maketrans({"−": "-", "×": "*", "÷": "//", "£": "", "*": ""})
# Halving, doubling, "each" and "none" need no introduction.
KNOWN = {0, 1, 2}


def numbers_in(text):
    """Seats and names such as C13 are no numbers."""
    return {int(digits) for digits in re.findall(r"(?<![@\w])\d+", text)}


def arrives_at(given, working):
    """The last number in bold. Every sum must be true, and use only numbers told before it.

    A result that is not worked out must have been told too, or be a limit.
    """
    text = " ".join([given, *working])
    bare = text.replace("**", "")
    for found in SUM.finditer(bare):
        terms, result = found.groups()
        assert eval(terms.translate(PYTHON)) == int(result.translate(PYTHON)), found[0]
        assert numbers_in(terms) <= numbers_in(bare[: found.start()]) | KNOWN, (found[0], bare)
    *_, last = None, *re.finditer(rf"\*\*({NUMBER})\*\*", working[-1])
    assert last, working
    number = int(last[1].translate(PYTHON))
    before = text[: len(text) - len(working[-1]) + last.start()]
    explained = before.endswith(("= ", "at most ", "at least "))
    assert explained or abs(number) in numbers_in(before) | {0}, working
    return number
