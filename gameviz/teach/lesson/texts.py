"""A lesson's texts: paragraphs in the rulebook's markup, with `@0` and `**bold**`."""

from __future__ import annotations

import re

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
    for path in re.findall(r"\{([\w.+-]+)\}", text):
        try:
            replay.setup.values.get(path)
        except (LookupError, TypeError, ValueError):
            return f"There is no component value {{{path}}}."
    for seat in re.findall(r"@(\d)", text):
        if int(seat) >= len(replay.players):
            return f"There is no seat @{seat} in a game of {len(replay.players)}."
    if text.count("**") % 2 or text.count("[[") != text.count("]]"):
        return "A ** or [[ is never closed."
    return None
