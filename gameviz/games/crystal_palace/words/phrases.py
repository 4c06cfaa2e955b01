"""Effects, costs and cards in words made from their data."""

from __future__ import annotations

from collections.abc import Iterable

from gameviz.engine import count, listed, series, signed
from gameviz.games.crystal_palace.components import ActionSlot, Condition, Nation
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import (
    Cost,
    Counter,
    Effect,
    Entry,
    Gain,
    OneOf,
    Op,
    Per,
)
from gameviz.games.crystal_palace.components.terms import Site

_UNITS = {
    Op.VP: ("VP", "VP"),
    Op.ENERGY: ("energy", "energy"),
    Op.GEAR: ("gear", "gears"),
    Op.NEWSPAPER: ("newspaper", "newspapers"),
    Op.BUZZ: ("buzz", "buzz"),
    Op.INCOME: ("income", "income"),
    Op.WESTMINSTER: ("Westminster step", "Westminster steps"),
    Op.DIE: ("die", "dice"),
    Op.RESEARCH: ("research tile from the stack", "research tiles from the stack"),
    Op.ASSISTANT: ("assistant action", "assistant actions"),
    Op.FREE_ASSISTANT: ("free assistant action", "free assistant actions"),
    Op.PHASE6_ACTION: ("Phase 6 action", "Phase 6 actions"),
    Op.WATCH: ("pocket watch", "pocket watches"),
}
_COUNTED = {
    Counter.CHARACTERS: ("character", "characters"),
    Counter.PROTOTYPES: ("prototype", "prototypes"),
    Counter.RESEARCH_TILES: ("research tile", "research tiles"),
    Counter.INSTANT_RESEARCH: ("instant research tile", "instant research tiles"),
    Counter.RECURRING_RESEARCH: ("recurring research tile", "recurring research tiles"),
    Counter.SHARES: ("share", "shares"),
    Counter.WESTMINSTER: ("Westminster step", "Westminster steps"),
    Counter.BUZZ: ("buzz", "buzz"),
    Counter.INCOME: ("income", "income"),
    Counter.DICE: ("die", "dice"),
    Counter.MARKET_ASSISTANTS: ("Black Market assistant", "Black Market assistants"),
    Counter.RESOURCES: ("resource (energy or gear)", "resources (energy plus gears)"),
}


def amount(op: Op, n: int) -> str:
    """`£2`, `1 gear`."""
    return f"£{n}" if op == Op.MONEY else count(n, *_UNITS[op])


def pounds(n: int) -> str:
    return f"£{n}" if n >= 0 else f"−£{-n}"


def counted(counter: Counter, n: int) -> str:
    return count(n, *_COUNTED[counter]).replace("-", "−")


def counter_name(counter: Counter) -> str:
    return _COUNTED[counter][1]


def good_name(op: Op) -> str:
    """`gears`, as in “has no gears”."""
    return _UNITS[op][1]


def exchange_rates(config: Config) -> str:
    """`1 for £1, 2 for 1 gear or 4 for 1 die`: the newspapers that buy each good (C4.2)."""
    rates = config.parts.newspapers
    offers = (f"{getattr(rates, good)} for {amount(good, 1)}" for good in config.version.exchanges)
    return listed(offers, "or")


def loss_verb(op: Op) -> str:
    return "pay" if op == Op.MONEY else "lose"


def price(cost: Cost) -> str:
    parts = {Op.MONEY: cost.money, Op.ENERGY: cost.energy, Op.GEAR: cost.gear}
    return listed(amount(op, n) for op, n in parts.items() if n) or "nothing"


def effect_words(effect: Effect) -> str:
    """`gain 3 income and 1 buzz, then lose 3 VP`."""
    clauses: list[tuple[str, list[str]]] = []
    for verb, rest in map(_entry_words, effect):
        if clauses and clauses[-1][0] == verb and verb in ("gain", "lose"):
            clauses[-1][1].append(rest)
        else:
            clauses.append((verb, [rest]))
    return ", then ".join(f"{verb} {listed(rest)}" for verb, rest in clauses) or "nothing"


def _entry_words(entry: Entry) -> tuple[str, str]:
    if isinstance(entry, Gain):
        if entry.op == Op.WATCH:
            return "take", "the pocket watch"
        if entry.op in (Op.ASSISTANT, Op.FREE_ASSISTANT, Op.PHASE6_ACTION):
            return "take", amount(entry.op, entry.n)
        return "gain" if entry.n >= 0 else loss_verb(entry.op), amount(entry.op, abs(entry.n))
    if isinstance(entry, Per):
        each, most = _COUNTED[entry.counter][0], amount(entry.op, entry.most)
        return "gain", f"{amount(entry.op, 1)} per {each} (at most {most})"
    if isinstance(entry, OneOf):
        return "either", "; or ".join(map(effect_words, entry.options))
    return "you may", f"pay {price(entry.pay)} to {effect_words(entry.get)}"


def does_what(config: Config, text: str) -> str:
    """An effect of the components, by its text."""
    return effect_words(config.effects[text])


def pips(values: Iterable[int | None]) -> str:
    return "-".join(str(value or "?") for value in values)


def season(config: Config, round_number: int) -> str:
    """`spring 1849`: a round is half a year (C1.2)."""
    return f"{'spring' if round_number % 2 else 'autumn'} {config.parts.years[round_number - 1]}"


def slot_terms(config: Config, slot: ActionSlot) -> str:
    """What an action slot costs and gives, or an empty string."""
    cost = (Gain(Op.MONEY, -slot.cost),) if slot.cost else ()
    effect = (*cost, *config.effects[slot.bonus])
    return effect_words(effect) if effect else ""


def option_words(config: Config, site: Site, key: str) -> str:
    option = config.options(site)[key]
    effect = config.effects[option.effect]
    first = effect[0] if len(effect) == 1 else None
    if isinstance(first, OneOf) and len({frozenset(each) for each in first.options}) == 1:
        words = f"{effect_words(first.options[0]).replace(', then take', ' and')}, in either order"
    else:
        words = effect_words(effect)
    return f"pay £{option.cost}, then {words}" if option.cost else words


def condition_words(condition: Condition) -> str:
    needs = f"{series(condition.thresholds)} {counter_name(condition.counter)}"
    return f"having {needs} earns {series(condition.buzz)} buzz"


def objective_words(nation: Nation) -> str:
    needs = f"{series(nation.thresholds)} {counter_name(nation.counter)}"
    return f"{needs} for {series(nation.vp)} VP"


def card_name(config: Config, card: str) -> str:
    if share := config.parts.shares.get(card):
        gives = [count(share.income, "income step")] if share.income or not share.vp else []
        return f"a share worth {listed([*gives, f'{share.vp} VP'] if share.vp else gives)}"
    return config.name(card)


def card_facts(config: Config, card: str) -> list[str]:
    """All that is printed on a card or tile, as short sentences."""
    parts = config.parts
    years = series(dict.fromkeys(parts.years))
    links = listed(map(config.name, config.links.get(card, ())))
    linked = [f"Links ({signed(parts.link_vp)} VP each): {links}."] if links else []
    if patent := parts.patents.get(card):
        effect = does_what(config, patent.effect)
        return [
            f"Costs {price(patent.cost)} to build.",
            f"Scores {series(patent.vp)} VP in {years}.",
            f"Effect, for the builder or one opponent: {effect}.",
            *linked,
        ]
    if character := parts.characters.get(card):
        salaries = series(parts.westminster.salaries[character.salary])
        effects = {"At once": character.instant, "In every Phase 4": character.ability}
        return [
            f"Costs {price(character.cost)} to hire.",
            f"Scores {series(character.vp)} VP in {years}.",
            *(f"{when}: {does_what(config, text)}." for when, text in effects.items() if text),
            f"Salary class {character.salary}: £{salaries}, by Westminster space from 0.",
            *linked,
        ]
    if tile := parts.research.get(card):
        when = "In every Phase 6" if tile.recurring else "At once"
        return [f"{when}: {does_what(config, tile.effect)}."]
    share = parts.shares[card]
    return [f"At once: gain {share.vp} VP and {share.income} income."]


ACTIONS = {
    Site.PATENT: "take a patent",
    Site.MUSEUM: "take a research tile",
    Site.BANK: "take a share",
    Site.WESTMINSTER: "go up one step at Westminster",
    Site.CLUB: "hire a character",
    Site.TIMES: "gain buzz for the round’s condition",
    Site.PORT: "choose an option, and perhaps ship the die",
    Site.WATERLOO: "choose an option",
}
