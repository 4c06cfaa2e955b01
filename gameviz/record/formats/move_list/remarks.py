"""What people write besides settings and moves: headings, the place, the date and the result.

Headings are passed over. All else is kept in the game's note.
"""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.record.formats.move_list.spelling import DASH, plain, words_of
from gameviz.record.names import unaccented
from gameviz.record.replay import Replay

RESULT = re.compile(
    r"(final |end )?(scores?|results?|standings?|totals?|points|winners?|ranking|ergebnis)\b"
)
_LABEL = re.compile(
    r"(date|place|location|venue|site|event|where|when|time|duration|host|ort|notes?|comments?"
    rf"|remarks?|recorded by)\s?[:=\t;{DASH}]"
)
_ROUNDS = "round year century phase turn season stage era runde jahr"
_HEADING_WORDS = f"{_ROUNDS} setup moves move spring summer autumn fall winter scoring end list"
_FILLERS = "first second third fourth fifth last final of the start game"
_NUMERAL = r"\d+(st|nd|rd|th)?|[ivx]+|one|two|three|four|five"
_DATE_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d %b %y")


@cache
def verbs_of(game: Game[Any]) -> frozenset[str]:
    """The first words of the game's moves."""
    home = type(game).__module__.rpartition(".")[0] or type(game).__module__
    kinds = [Move]
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = (kind for kind in kinds if kind.__module__.startswith((home, Move.__module__)))
    verbs = (str(getattr(kind, "verb", "")).partition(" ")[0] for kind in own)
    return frozenset({"pass", "decline", *verbs} - {""})


@lru_cache(maxsize=1024)
def starts_with_verb(text: str, verbs: frozenset[str]) -> bool:
    """A misspelled verb counts, but not the `Played` or `Started` of a sentence."""
    word = text[:30].casefold().partition(" ")[0]
    return word in verbs or (
        not word.endswith(("ed", "ing")) and bool(get_close_matches(word, verbs, 1, 0.8))
    )


def is_labelled(line: str) -> bool:
    """Such as `Place: the club` or `Final score: Ann 40, Ben 38`."""
    return bool(_LABEL.match(_lowered(line))) or is_result(line)


def is_result(line: str) -> bool:
    return bool(RESULT.match(_lowered(line)))


def _lowered(line: str) -> str:
    return plain(line[:60]).casefold().lstrip("-*•_\"'|;,\t ").replace("*", "")


def is_heading(line: str, round_word: str = "") -> bool:
    """Such as `Moves:`, `Year 1 – spring` or `End of the 2nd century`."""
    words, own = words_of(line[:200]), words_of(round_word)
    if len(words) > 1 and words[0] in (*_ROUNDS.split(), *own):
        return bool(re.fullmatch(_NUMERAL, words[1]))
    rest = {w for w in words if w not in _FILLERS.split() and not re.fullmatch(_NUMERAL, w)}
    return bool(rest) and rest <= {*_HEADING_WORDS.split(), *own}


def dates_in(text: str) -> list[datetime.date]:
    """The days that a text may mean: two for `03/04/2025`, and none if it has no year."""
    if re.fullmatch("[3-5][0-9]{4}", text):  # A spreadsheet's date that has lost its format.
        return [datetime.date(1899, 12, 30) + datetime.timedelta(int(text))]
    text = re.sub(
        r"t?\d\d?:\d\d\S*( ?[ap]m)?|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(of|the)\b"
        r"|(?<=\d)(st|nd|rd|th)\b",
        "",
        unaccented(text[:80]),
    )
    orders = ["%d %m", "%m %d"][: 1 if "." in text else 2]  # Nobody with dots puts the month first.
    forms = [*_DATE_FORMS, *(f"{order} {year}" for order in orders for year in ("%Y", "%y"))]
    found = set()
    for form in forms:
        with suppress(ValueError):
            found.add(datetime.datetime.strptime(" ".join(words_of(text)), form).date())
    return sorted(found)


def doubts_about(remarks: Sequence[str], replay: Replay) -> list[str]:
    """Warnings for remarks that seem to say something else than the game that was read."""
    doubts = []
    for option in replay.game.options:
        chosen = replay.options[option.name]
        others = {choice for choice in option.choices if choice != chosen}
        for remark in remarks:
            if named := sorted(others.intersection(words_of(remark)), key=str):
                doubts.append(
                    f"“{remark[:60]}” was kept as a remark, and changes no rule. To play that way, "
                    f"add the line “Options: {option.name}={named[0]}” above the moves."
                )
    start = next((at for at, remark in enumerate(remarks) if is_result(remark)), len(remarks))
    result = unaccented(plain(" ".join(remarks[start:])))
    for name, points in zip(replay.players, replay.end.score, strict=True):
        said = re.search(
            rf"\b{re.escape(unaccented(name))}[ :=(;,{DASH}]+(-?\d{{1,6}})\b(?![.)] \D)", result
        )
        if said and int(said[1]) != points and replay.end.actor is None:
            doubts.append(
                f"The list says that {name} scored {said[1]}, but its moves give {points}."
            )
    return doubts
