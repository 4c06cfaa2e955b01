"""The effect vocabulary (C20.3, C20.4), and how `components.toml` spells it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from gameviz.engine import Table, listed


class Op(StrEnum):
    MONEY = auto()
    VP = auto()
    ENERGY = auto()
    GEAR = auto()
    NEWSPAPER = auto()
    BUZZ = auto()
    INCOME = auto()
    WESTMINSTER = auto()
    DIE = auto()
    RESEARCH = auto()
    ASSISTANT = auto()
    FREE_ASSISTANT = auto()
    PHASE6_ACTION = auto()
    WATCH = auto()


class Counter(StrEnum):
    CHARACTERS = auto()
    PROTOTYPES = auto()
    RESEARCH_TILES = auto()
    INSTANT_RESEARCH = auto()
    RECURRING_RESEARCH = auto()
    SHARES = auto()
    WESTMINSTER = auto()
    BUZZ = auto()
    INCOME = auto()
    DICE = auto()
    MARKET_ASSISTANTS = auto()
    RESOURCES = auto()


class Cost(Table, frozen=True):
    money: Annotated[int, Meta(title="Money", ge=0, le=99)] = 0
    energy: Annotated[int, Meta(title="Energy", ge=0, le=9)] = 0
    gear: Annotated[int, Meta(title="Gears", ge=0, le=9)] = 0


class Gain(Struct, frozen=True):
    """A loss, if `n` is negative."""

    op: Op
    n: int


class Per(Struct, frozen=True):
    op: Op
    counter: Counter
    most: int


class OneOf(Struct, frozen=True):
    options: tuple[Effect, ...]


class Trade(Struct, frozen=True):
    pay: Cost
    get: Effect


Entry: TypeAlias = Gain | Per | OneOf | Trade
Effect: TypeAlias = tuple[Entry, ...]

CAN_BE_LOST = (Op.MONEY, Op.VP, Op.ENERGY, Op.GEAR, Op.INCOME)


def parse_effect(text: str) -> Effect:
    """Raises ValueError, with a cause for the owner of the components."""
    text = " ".join(text.casefold().replace("−", "-").split())
    return tuple(_entry(part) for part in _split(text, ",")) if text else ()


def ops_in(effect: Effect) -> Iterator[Op]:
    """All that an effect could give or take."""
    for entry in effect:
        if isinstance(entry, OneOf):
            for option in entry.options:
                yield from ops_in(option)
        elif isinstance(entry, Trade):
            yield from ops_in(entry.get)
        else:
            yield entry.op


def _entry(text: str) -> Entry:
    if match := re.fullmatch(r"(\w+) ([+-]?[0-9]{1,2})", text):
        op, n = _op(match[1]), int(match[2])
        if n < 0 and op not in CAN_BE_LOST:
            raise ValueError(f"{op} can only be gained, so “{text}” is no effect")
        return Gain(op, n)
    if match := re.fullmatch(r"(\w+) per (\w+) max ([0-9]{1,2})", text):
        if match[2] not in list(Counter):
            raise ValueError(f"“{match[2]}” is no counter: choose from {listed(Counter, 'or')}")
        return Per(_op(match[1]), Counter(match[2]), int(match[3]))
    if text.startswith("choose "):
        options = tuple(_bracketed(part) for part in _split(text.removeprefix("choose"), " or "))
        if len(options) > 1:
            return OneOf(options)
    if match := re.fullmatch(r"trade \(([^()]*)\) for (.*)", text):
        return Trade(_cost(match[1]), _bracketed(match[2]))
    raise ValueError(
        f"“{text}” is no effect: write it like “money +2”, “vp per shares max 2”, "
        "“choose (energy +1) or (gear +1)” or “trade (energy 1) for (money +4)”"
    )


def _op(word: str) -> Op:
    if word not in list(Op):
        raise ValueError(f"“{word}” cannot be gained: choose from {listed(Op, 'or')}")
    return Op(word)


def _cost(text: str) -> Cost:
    parts = [re.fullmatch(r"(money|energy|gear) ([0-9]{1,2})", part) for part in _split(text, ",")]
    if not all(parts):
        raise ValueError(f"“{text}” is no price: write it like “money 2, gear 1”")
    return Cost(**{part[1]: int(part[2]) for part in parts if part})


def _bracketed(text: str) -> Effect:
    if not re.fullmatch(r"\(.*\S.*\)", text):
        raise ValueError(f"“{text}” must be an effect in brackets")
    return parse_effect(text[1:-1])


def _split(text: str, separator: str) -> list[str]:
    """Split outside of brackets."""
    parts: list[str] = []
    for piece in text.split(separator):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return [part.strip() for part in parts]
