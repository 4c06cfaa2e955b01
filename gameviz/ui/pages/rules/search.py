"""Searching a rulebook, in English or by the German terms of its glossary."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gameviz.engine.rulebook import Rule, Term

# Words that players use for the same thing in any game. A rulebook adds its own.
SYNONYMS = (
    ("tie", "tiebreak", "tiebreaker", "Gleichstand", "Unentschieden"),
    ("win", "winner", "won", "victory", "Sieg", "Sieger", "gewinnen"),
    ("VP", "point", "score", "Punkte", "Wertung"),
    ("aim", "goal", "objective", "Ziel", "Spielziel"),
    ("end", "finish", "final", "Ende", "Spielende"),
    ("setup", "setting", "preparation", "Aufbau", "Vorbereitung"),
    ("start", "begin", "Beginn"),
    ("pass", "skip", "decline", "passen"),
    ("cost", "price", "pay", "Kosten"),
    ("money", "cash", "Geld"),
    ("die", "dice", "Würfel"),
    ("limit", "cap", "maximum", "max"),
    ("adjacent", "neighbour", "neighbor", "touch", "benachbart"),
    ("secret", "hidden", "geheim"),
    ("colour", "color", "Farbe"),
    ("opponent", "rival", "Gegner"),
    ("two", "2"),
)
# Words of a question that say nothing about what is sought.
FILLERS = frozenset(
    ["a", "an", "the", "how", "what", "when", "who", "do", "does", "i", "is", "are", "can", "to"]
)
# A shorter word is not looked for inside others: "tie" is not in "cities".
SHORTEST_PART = 4


def bare(text: str) -> str:
    """The text without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=2048)
def _words(text: str) -> list[str]:
    """A rule's id counts as one word, and "tie-break" and "set-up" do too."""
    joined = re.sub(r"\b(tie|set)[ -](?=break|up\b)|['’]s\b", r"\1", bare(text))
    return re.findall(r"\w+(?:\.\d+)?", joined)


@lru_cache(maxsize=8192)
def _stem(word: str, language: str = "english") -> str:
    import snowballstemmer  # It loads every language.

    return str(snowballstemmer.stemmer(language).stemWord(word))


def _german(word: str) -> str:
    """Its stem, with `ä`, `ae` and `a` alike."""
    return _stem(re.sub(r"(?<=[aou])e", "", word), "german")


class _Sought:
    """One word of a query."""

    def __init__(self, word: str, synonyms: Iterable[Sequence[str]]) -> None:
        self.word, self.stem = word, _stem(word)
        groups = ({_stem(bare(each)) for each in group} for group in synonyms)
        self.alike = {stem for group in groups if self.stem in group for stem in group}

    def is_in(self, text: str, or_alike: bool = False) -> bool:
        """In any of its forms, or as the beginning of a word that is still being typed."""
        stems = {self.stem, *(self.alike if or_alike else ())}
        begins = len(self.word) >= SHORTEST_PART or self.word[-1].isdigit()
        return any(
            _stem(word) in stems or (begins and word.startswith(self.word)) for word in _words(text)
        )

    def is_in_german(self, text: str) -> bool:
        """German joins its words, so "Punkte" is found in "Siegpunkte"."""
        stem = _german(self.word)
        inside = len(stem) >= SHORTEST_PART
        return any(
            stem == other or (inside and stem in other) for other in map(_german, _words(text))
        )


def _sought(query: str, synonyms: Iterable[Sequence[str]]) -> list[_Sought]:
    words = _words(query)
    telling = [word for word in words if word not in FILLERS] or words
    return [_Sought(word, (*SYNONYMS, *synonyms)) for word in telling]


def find_terms(
    glossary: Sequence[Term], query: str, synonyms: Sequence[Sequence[str]] = ()
) -> list[Term]:
    """The terms that have every word of the query, in English or in German."""
    words = _sought(query, synonyms)
    return [
        term
        for term in glossary
        if words and all(w.is_in(term.term, True) or w.is_in_german(term.german) for w in words)
    ]


def find_rules(
    rules: Iterable[Rule],
    glossary: Sequence[Term],
    query: str,
    synonyms: Sequence[Sequence[str]] = (),
) -> list[Rule]:
    """The best first: by id, as a term's own rule, by title, text, synonym or translated term."""
    words = _sought(query, synonyms)
    if not words:
        return []
    terms = find_terms(glossary, query, synonyms)
    named = [t for t in terms if all(w.is_in(t.term) or w.is_in_german(t.german) for w in words)]
    translations = [_sought(re.split(r"[,(/]", term.term)[0], ()) for term in named]
    ranked = []
    for rule in rules:
        text = f"{rule.id} {rule.title} {rule.section} {rule.text}"
        reasons = (
            bare(rule.id) == bare(query).strip(),
            any(term.rule == rule.id for term in named),
            all(word.is_in(rule.title) for word in words),
            all(word.is_in(text) for word in words),
            all(word.is_in(rule.title, or_alike=True) for word in words),
            all(word.is_in(text, or_alike=True) for word in words),
            any(all(word.is_in(text) for word in english) for english in translations),
        )
        if any(reasons):
            ranked.append((reasons.index(True), rule))
    return [rule for _, rule in sorted(ranked, key=lambda pair: pair[0])]
