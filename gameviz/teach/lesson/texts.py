"""A lesson's texts: paragraphs in the rulebook's markup, with `@0` and `**bold**`."""

from __future__ import annotations

import re
from collections import Counter

from gameviz.engine.markup import Sign, tokens
from gameviz.engine.rulebook import Span, mark_up, spans_text
from gameviz.engine.words import plain
from gameviz.record.replay import Replay


def paragraphs(text: str, replay: Replay) -> list[tuple[Span, ...]]:
    parts = re.split(r"\n\s*\n", text.strip())
    return [mark_up(part, replay.setup.values) for part in parts if part]


def plain_text(text: str, replay: Replay) -> str:
    return "\n\n".join(plain(spans_text(part), replay.players) for part in paragraphs(text, replay))


def text_fault(text: str, replay: Replay) -> str | None:
    """What is wrong with a text's markup, if anything."""
    for token in tokens(text):
        if token.sign is Sign.VALUE:
            try:
                replay.setup.values.get(token.path)
            except (LookupError, TypeError, ValueError):
                return f"There is no component value {token.source}."
        if token.sign is Sign.SEAT and token.seat >= len(replay.players):
            return f"There is no seat {token.source} in a game of {len(replay.players)}."
    signs = Counter(token.sign for token in tokens(text))
    if signs[Sign.BOLD_UNCLOSED] or signs[Sign.HOUSE_RULE_START] != signs[Sign.HOUSE_RULE_END]:
        return "A ** or [[ is never closed."
    return None
