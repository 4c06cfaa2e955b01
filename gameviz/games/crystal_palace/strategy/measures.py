"""What a reason may say about a turn in Crystal Palace."""

from collections.abc import Iterator, Sequence

from gameviz.engine.events import Fact
from gameviz.engine.features import Measure, Topic
from gameviz.engine.words import count
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import SITES, Phase, Site
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.strategy.prices import POUND, prices_of
from gameviz.games.crystal_palace.words.phrases import amount, pounds

MONEY = Topic("money", "Money and loans")
GOODS = Topic("goods", "Energy, gears and newspapers")
TRACKS = Topic("tracks", "Income, buzz and Westminster")
CARDS = Topic("cards", "Patents and characters")
DICE = Topic("dice", "Setting and placing dice")


def measures(state: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    player, prices = state.players[seat], prices_of(state.config)[state.round - 1]
    for op, number, rule, topic in (
        (Op.ENERGY, player.energy, "C16.2", GOODS),
        (Op.GEAR, player.gears, "C16.2", GOODS),
        (Op.NEWSPAPER, player.newspapers, "C4.2", GOODS),
        (Op.INCOME, player.income, "C11.1", TRACKS),
        (Op.BUZZ, player.buzz, "C10.1", TRACKS),
    ):
        yield _good(seat, op, number, prices.units[op], rule, topic)
    yield Measure(
        "money", player.money, POUND, "C3.1", MONEY,
        lambda new, old: f"@{seat} would have {pounds(new)} instead of {pounds(old)}.",
    )  # fmt: skip
    yield Measure(
        "westminster", player.westminster, prices.units[Op.WESTMINSTER], "C12.1", TRACKS,
        lambda new, old: f"@{seat} would be on space {new} of the Westminster track instead of "
        f"{old}.",
    )  # fmt: skip
    unpaid = sum(not loan.repaid for loan in player.loans)
    yield _held(seat, "unpaid loan", unpaid, -3, "C19.6", MONEY)
    yield _held(
        seat, "unbuilt patent", len(player.patents), 1.5 * bool(prices.later), "C16.2", CARDS
    )
    yield _held(seat, "character", len(player.characters), 2, "C14.2", CARDS)
    yield _held(seat, "Black Market assistant", len(state.levels_of(seat)), 2, "C9.7", TRACKS)
    if player.sealed and None not in player.hand:
        yield Measure(
            "pips", sum(filter(None, player.hand)) * state.config.parts.price_per_pip, -POUND,
            "C5.5", DICE,
            lambda new, old: f"@{seat}’s dice would cost {pounds(new)} instead of {pounds(old)}.",
        )  # fmt: skip
    if state.phase == Phase.PLACING and player.hand:
        yield Measure(
            "highest", player.hand[0] or 0, 0.5, "C7.3", DICE,
            lambda new, old: f"@{seat}’s highest die still to place would be a {new} instead of "
            f"a {old}.",
        )  # fmt: skip
    if state.phase == Phase.PLACING:
        yield from (_in_line(state, seat, site) for site in SITES)
    yield Measure(
        "dice", player.active + player.waiting, prices.units[Op.DIE], "C4.3", DICE,
        lambda new, old: f"@{seat} would own {count(new, 'die', 'dice')} instead of {old}.",
    )  # fmt: skip


def _good(seat: int, op: Op, number: int, worth: float, rule: str, topic: Topic) -> Measure:
    return Measure(
        op.value, number, worth, rule, topic,
        lambda new, old: f"@{seat} would have {amount(op, new)} instead of {old}.",
    )  # fmt: skip


def _held(seat: int, thing: str, number: int, worth: float, rule: str, topic: Topic) -> Measure:
    return Measure(
        thing, number, worth, rule, topic,
        lambda new, old: f"@{seat} would have {count(new, thing)} instead of {old or 'none'}.",
    )  # fmt: skip


def _in_line(state: State, seat: int, site: Site) -> Measure:
    acting = state.ranking(site)[: len(state.config.layouts[site].actions)]
    return Measure(
        f"acting/{site.word}", sum(die.seat == seat for _, die in acting), 1, "C7.3", DICE,
        lambda new, old: f"As the dice would rank, @{seat} would get {count(new, 'action')} at "
        f"{site.phrase} instead of {old or 'none'}.",
        (site.word,),
    )  # fmt: skip
