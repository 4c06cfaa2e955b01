"""Searching a rulebook, in English or by the German terms of its glossary."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gameviz.engine.rulebook import Rule, Term


def bare(text: str) -> str:
    """Without case and accents, and with `ä`, `ae` and `a` alike."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    unmarked = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"(?<=[aou])e", "", unmarked)


def find_terms(glossary: Sequence[Term], query: str) -> list[Term]:
    words = bare(query).split()
    return [term for term in glossary if _has_all(f"{term.term} {term.german}", words)]


def find_rules(rules: Iterable[Rule], glossary: Sequence[Term], query: str) -> list[Rule]:
    """The best first: by id, as a term's own rule, by title, by text, by a translated term."""
    words, terms = bare(query).split(), find_terms(glossary, query)
    english = [bare(re.split(r"[,(/]", term.term)[0]).strip() for term in terms]
    ranked = []
    for rule in rules:
        text = f"{rule.id} {rule.title} {rule.section} {rule.text}"
        reasons = (
            [bare(rule.id)] == words,
            any(term.rule == rule.id for term in terms),
            _has_all(rule.title, words),
            _has_all(text, words),
            any(phrase in bare(text) for phrase in english),
        )
        if any(reasons):
            ranked.append((reasons.index(True), rule))
    return [rule for _, rule in sorted(ranked, key=lambda pair: pair[0])]


def _has_all(text: str, words: Sequence[str]) -> bool:
    text = bare(text)
    return all(word in text for word in words)
