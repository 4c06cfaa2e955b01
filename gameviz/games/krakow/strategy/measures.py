"""What a reason may say about a turn in Kraków."""

from collections.abc import Iterator, Sequence

from gameviz.engine.events import Fact
from gameviz.engine.features import Measure, Topic
from gameviz.engine.words import count, signed
from gameviz.games.krakow.components.terms import DISTRICTS, ENEMY, Colour, District, Function
from gameviz.games.krakow.events import Decided
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.state import State

INTRIGUES = Topic("intrigues", "Winning the intrigue")
COLOURS = Topic("colours", "Your colour and its arch-enemy")
HAND = Topic("hand", "Saving good cards")
GOLD = Topic("gold", "Spending gold")


def measures(state: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    yield from _intrigue(state, seat, facts)
    cards = [state.config.cards[key] for key in state.hands[seat] if key is not None]
    if cards:
        yield Measure(
            "strength", max(card.strength for card in cards), 0.2, "K5.4", HAND,
            lambda new, old: f"@{seat} would keep a card of strength {new} to lead, instead of "
            f"{old} at most.",
            ("hand",),
        )  # fmt: skip
        yield Measure(
            "blocks", sum(card.function == Function.BLOCK for card in cards), 0.5, "K7.2", HAND,
            lambda new, old: f"@{seat} would keep {count(new, 'block card')} instead of "
            f"{old or 'none'}.",
            ("hand",),
        )  # fmt: skip
    sent = dict(state.sealed[seat] or ()) if seat < len(state.sealed) else None
    if sent is not None and not state.opened and not state.config.by_boxes:
        for district in DISTRICTS:
            yield _gold(state, seat, district, sent.get(district, 0))


def _intrigue(state: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    own, lead, intrigue = state.identities[seat], state.lead, state.intrigue
    decided = next((fact.event for fact in facts if isinstance(fact.event, Decided)), None)
    if lead is not None:
        yield Measure(
            "blocked", intrigue.blocker == seat, 2, "K7.7", INTRIGUES,
            lambda new, old: f"@{seat} would block the intrigue, and take its reward.",
        )  # fmt: skip
        if intrigue.blocker is None:
            yield Measure(
                "sum", sum(intrigue.contributions(state.config)),
                -0.3 if (seat - intrigue.leader) % 2 else 0.3, "K5.6", INTRIGUES,
                lambda new, old: f"The intrigue’s sum would stand at {signed(new)} instead of "
                f"{signed(old)}, and it succeeds only above 0.",
                ("sum",),
            )  # fmt: skip
        if own is not None and intrigue.leader == seat:
            for colour, worth in (own, 0.6), (ENEMY[own], -0.3):
                yield _stake(seat, colour, own, lead.points * (lead.colour == colour), worth)
    elif decided is not None and state.previous is not None:
        leads = (seat - state.previous.leader) % 2 == 0
        yield Measure(
            "won", (sum(decided.contributions) > 0) == leads, 1.5, "K6.1", INTRIGUES,
            lambda new, old: f"@{seat}’s team would win this intrigue instead of losing it.",
        )  # fmt: skip


def _stake(seat: int, colour: Colour, own: Colour, points: int, worth: float) -> Measure:
    def say(new: int, old: int) -> str:
        if colour == own:
            return (
                f"If it succeeds, the intrigue would bring {count(new, 'faction point')} to "
                f"@{seat}’s own colour, {colour}, instead of {old or 'none'}."
            )
        return (
            f"If it succeeds, the intrigue would bring {count(new, 'faction point')} to "
            f"@{seat}’s arch-enemy, {colour}, instead of {old}."
        )

    return Measure(f"stake/{colour}", points, worth, "K6.3", COLOURS, say)


def _gold(state: State, seat: int, district: District, gold: int) -> Measure:
    cubes = standing(state, district)
    return Measure(
        f"ahead/{district}", cubes[seat % 2] + gold > cubes[1 - seat % 2],
        state.config.parts.districts[district].points / 2, "K10.2", GOLD,
        lambda new, old: f"This gold would put @{seat}’s team ahead in the {district.title()}, "
        "before the other chests count.",
        (district.value,),
    )  # fmt: skip
