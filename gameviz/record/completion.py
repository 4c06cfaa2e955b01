"""Completing what is typed at a table: a whole move, or the cards of a deal one by one."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from gameviz.engine.moves import split_move
from gameviz.engine.words import plain
from gameviz.record.components.cards import card_names, table_holding
from gameviz.record.names import unaccented
from gameviz.record.node import Node
from gameviz.record.replay import Replay

# Enough to tell the words that every outcome starts with from those that vary.
SAMPLES = 12


@dataclass(frozen=True)
class Deal:
    """An outcome with too many forms to list: `start`, then `size` cards of one table."""

    start: str
    size: int
    table: str
    cards: Mapping[str, str]

    def spell(self, cards: Sequence[str]) -> str:
        return " ".join([self.start, *cards])


def move_labels(node: Node) -> dict[str, str]:
    """Each legal move's notation, with its label as plain text."""
    words, names = node.replay.game.words, node.replay.players
    return {str(move): plain(words.label(node.state, move), names) for move in node.legal_moves()}


def matching(labels: Mapping[str, str], typed: str) -> list[str]:
    """The keys in whose text or label each typed word starts a word. Whole words come first."""
    wanted = _words(typed)
    ranked = []
    for key, label in labels.items():
        words = _words(f"{key} {label}")
        if all(any(word.startswith(part) for word in words) for part in wanted):
            exact = wanted in (_words(key), _words(label))
            ranked.append((not exact, sum(part not in words for part in wanted), key))
    return [key for *_, key in sorted(ranked, key=lambda entry: entry[:2])]


def deal_at(node: Node) -> Deal | None:
    """The deal that is due, found from sample outcomes, so that no game has to describe it."""
    if "deal" not in node.memo:
        node.memo["deal"] = _deal(node)
    deal: Deal | None = node.memo["deal"]
    return deal


def table_in_play(node: Node) -> str | None:
    """The table whose cards the step at hand deals or plays."""
    if deal := deal_at(node):
        return deal.table
    words = (word for move in node.legal_moves() for word in move.text.split())
    return table_holding(node.replay.game, node.replay.setup.values, words)


def words_used(replay: Replay) -> set[str]:
    """The words of all moves, also in branches and on hold, and of the position at the start."""
    texts = [json.dumps(replay.start_position, ensure_ascii=False)]
    for node in replay.nodes():
        texts += [str(node.move or ""), *(str(line.get("move", "")) for line in node.unplayed)]
    return set(re.findall(r"[\w-]+", " ".join(texts)))


def _deal(node: Node) -> Deal | None:
    step, state, values = node.step, node.state, node.replay.setup.values
    if step is None or step.candidates(state):
        return None
    rng = Random(0)
    samples = [step.sample(state, rng).text.split() for _ in range(SAMPLES)]
    table = table_holding(node.replay.game, values, (word for words in samples for word in words))
    if table is None:
        return None
    names, first = card_names(values, table), samples[0]
    start = [word for word in first if word not in names]
    size = len(first) - len(start)
    if not size or any(words[:-size] != start for words in samples):
        return None
    drawn = first[-size:]

    def can_come(card: str) -> bool:
        move = step.read(state, split_move(" ".join([*start, card, *drawn[1:]])))
        return card in drawn or (move is not None and step.refusal(state, move) is None)

    return Deal(" ".join(start), size, table, {k: v for k, v in names.items() if can_come(k)})


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|\?", unaccented(text))
