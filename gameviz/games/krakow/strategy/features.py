"""A position of Kraków as the numbers that its evaluator reads.

An identity that the viewer does not know counts as each of the colours that it may be.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from gameviz.engine import Move
from gameviz.engine.features import Features, Reading, Schedule, Trial, clipped, one_hot, per_config
from gameviz.games.krakow.components.config import Card, Config
from gameviz.games.krakow.components.terms import (
    COLOURS,
    DISTRICTS,
    ENEMY,
    SEASONS,
    SEATS,
    Colour,
    Function,
)
from gameviz.games.krakow.moves import play
from gameviz.games.krakow.rules import gold, specials
from gameviz.games.krakow.rules.intrigue import ChooseBlock, PlayCard, can_block
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.state import Phase, State, Tally
from gameviz.games.krakow.strategy import EVEN_SUM, SOFTNESS, card_values, steady
from gameviz.games.krakow.strategy.measures import measures
from gameviz.games.krakow.strategy.worth import GOLD, odds

FOUR = one_hot(4)
NO_HAND = (0.0,) * 10
NO_ANSWER = (0.0, 0.0, 0.0)
# So many of the rule-of-thumb player's ways to spend a chest are looked at.
ALLOCATIONS = 6
# So much of what the rule of thumb sees in a card is added to the result of its trial.
TRUST = 0.6


class Memory:
    """What has been worked out before for one config's cards and districts."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.points = [config.parts.districts[district].points for district in DISTRICTS]
        self.margins: dict[tuple[tuple[int, int], ...], tuple[int, ...]] = {}
        self.hand = lru_cache(maxsize=512)(self._hand)
        self.districts = lru_cache(maxsize=256)(self._districts)
        self.colours = lru_cache(maxsize=256)(self._colours)

    def white_ahead(self, state: State) -> tuple[int, ...]:
        """By district. A box is worth about two cubes."""
        board = tuple(state.board.values())
        if (margins := self.margins.get(board)) is None:
            if len(self.margins) > 256:
                self.margins.clear()
            stands, each = (standing(state, d) for d in DISTRICTS), 1 + self.config.by_boxes
            margins = self.margins[board] = tuple([each * (w - b) for w, b in stands])
        return margins

    def _districts(self, margins: tuple[int, ...], softness: float) -> tuple[float, list[float]]:
        """The points that White can expect over Black, and its edge in each district."""
        edges = [2 * odds(margin, softness) - 1 for margin in margins]
        return sum([edge * points for edge, points in zip(edges, self.points, strict=True)]), edges

    def _colours(self, ledger: tuple[Tally, ...], left: float) -> dict[Colour, tuple[float, ...]]:
        """By colour: its likely score, its points, and its standing for bonus and penalty."""
        parts, doubt = self.config.parts, (left + 0.01) ** 0.5
        found: dict[Colour, tuple[float, ...]] = {}
        tallies = dict(zip(COLOURS, ledger, strict=True))
        for colour, tally in tallies.items():
            rival = max([other.count for each, other in tallies.items() if each != colour])
            most = odds(tally.count - rival - 0.5, 1.6 * doubt)
            behind = odds(tallies[ENEMY[colour]].points - tally.points - 0.5, 3 * doubt)
            worth = tally.points + parts.bonus * most - parts.penalty * behind
            found[colour] = worth, tally.points, most, behind
        return found

    def _hand(self, keys: tuple[str, ...], own: Colour | None) -> tuple[float, ...]:
        cards = [self.config.cards[key] for key in keys]
        leads = [odds(card.strength - EVEN_SUM[0], SOFTNESS[0]) for card in cards]
        loyal = [
            p * card.points for p, card in zip(leads, cards, strict=True) if card.colour == own
        ]
        return (
            1,
            sum(leads),
            max(leads, default=0),
            sum(loyal),
            max(loyal, default=0),
            sum([card.function == Function.BLOCK for card in cards]),
            sum([sum(card.support.values()) for card in cards]) / 4,
            sum([sum(card.opposition.values()) for card in cards]) / 4,
            sum([card.support[own] for card in cards]) if own else 0,
            sum([card.opposition[ENEMY[own]] for card in cards]) if own else 0,
        )


memory_of = per_config(Memory)


def _answer(config: Config, hand: Sequence[str], lead: Card, place: int) -> tuple[float, ...]:
    """What a hand can still add to the intrigue on the table: at most, at least, and a block."""
    cards = [config.cards[key] for key in hand]
    numbers = [card.contribution(place, lead.colour) for card in cards]
    blocks = place % 2 and any(can_block(config, card, lead) for card in cards)
    return max(numbers), min(numbers), blocks


def read(state: State) -> Reading:
    config, intrigue, phase = state.config, state.intrigue, state.phase
    memory, chests, played = memory_of(config), state.chests, len(intrigue.cards)
    season = SEASONS.index(state.season) + (state.number - 1) / config.parts.intrigues
    year_left = 0 if state.closing else 1 - season / len(SEASONS)
    left = (config.years - state.year + year_left) / config.years

    margins, unspent = memory.white_ahead(state), chests[:]
    if state.sealed:
        sent = dict(zip(DISTRICTS, margins, strict=True))
        for seat, allocation in enumerate(state.sealed):
            if allocation is not None and chests[seat]:
                unspent[seat] = 0
                for district, cubes in allocation:
                    sent[district] += -cubes if seat % 2 else cubes
        margins = tuple(sent.values())
    softness = round(0.4 + 2.4 * year_left**0.5 + min(sum(unspent), 20) / 20, 1)
    white, edges = memory.districts(margins, softness)
    white += GOLD * (unspent[0] + unspent[2] - unspent[1] - unspent[3])
    colours = memory.colours(tuple(state.ledger.values()), round(left * config.years / 2, 2))

    lead, chance, total, stake = state.lead, 0.0, 0, 0.0
    if lead is not None:
        sign = -1 if intrigue.leader % 2 else 1
        margin, cubes = margins[DISTRICTS.index(lead.district)], sum([n for _, n in lead.cubes])
        if intrigue.blocker is None:
            total = sum(intrigue.contributions(config))
            at = min(played, 3) - 1
            chance = odds(total - EVEN_SUM[at], SOFTNESS[at]) if played < 4 else total > 0
        else:
            sign = -sign
        swing = odds(sign * margin + cubes, softness) - odds(sign * margin, softness)
        stake = 2 * config.parts.districts[lead.district].points * swing + GOLD * lead.gold
        white += sign * stake * (chance if intrigue.blocker is None else 1)

    identities = state.identities or [None] * len(SEATS)
    unknown = [colour for colour in COLOURS if colour not in identities]
    worths = {colour: numbers[0] for colour, numbers in colours.items()}
    if lead is not None:
        worths[lead.colour] += chance * lead.points
    standings: dict[Colour | None, list[float]] = {}
    for identity in identities:
        if identity not in standings:
            maybe = [identity] if identity else unknown
            own, share = [worths[colour] for colour in maybe], 1 / len(maybe)
            others = [worth for colour, worth in worths.items() if colour != identity]
            mean = sum(own) * share
            standings[identity] = [
                mean, max(own) - mean, mean - min(own), identity is not None,
                clipped(mean - max(others), 8), clipped(mean - min(others), 8),
                *(colours[identity][2:] if identity else (0, 0)),
                share * lead.points if lead and lead.colour in maybe else 0,
                share * lead.points if lead and ENEMY[lead.colour] in maybe else 0,
            ]  # fmt: skip

    rows = []
    for seat in SEATS:
        sign, place = -1 if seat % 2 else 1, (seat - intrigue.leader) % 4
        hand: list[str] = state.hands[seat]  # type: ignore[assignment]
        known = bool(hand) and hand[-1] is not None
        colour = standings[identities[seat]]
        answers = known and lead is not None and place >= played and intrigue.blocker is None
        rows.append([
            state.score[seat] + sign * white / 2 + colour[0], sign * white,
            state.score[seat] - state.score[seat - 1], *colour[1:], chance * colour[-2],
            *[sign * edge for edge in edges], unspent[seat], unspent[seat - 2], len(hand),
            *(FOUR[place] if phase in (Phase.INTRIGUE, Phase.SPECIAL) else FOUR[-1]),
            -chance if place % 2 else chance, -total if place % 2 else total,
            intrigue.blocker == seat,
            *(memory.hand(tuple(hand), identities[seat]) if known else NO_HAND),
            *(_answer(config, hand, lead, place) if answers and lead else NO_ANSWER),
        ])  # fmt: skip
    table = [
        left, year_left, config.years - state.year, state.number,
        state.number == config.parts.intrigues, *FOUR[min(played, 3)], chance, stake,
        lead is not None and lead.special, state.closing, len(unknown),
        config.by_boxes, config.summary,
    ]  # fmt: skip
    return table, rows


def shortlist(state: State, rng: Random) -> Sequence[Move] | None:
    """A chest can be spent in thousands of ways."""
    if isinstance(state.agenda[-1], gold.Allocate):
        return [steady(state, rng) for _ in range(ALLOCATIONS)]
    return None


def hunches(state: State) -> dict[Move, float]:
    step = state.agenda[-1]
    values = card_values(state, step.seat) if isinstance(step, PlayCard) else {}
    return {play(key): TRUST * value for key, value in values.items()}


FEATURES = Features(
    read=read,
    steps=(
        PlayCard,
        ChooseBlock,
        specials.RemoveCubes,
        specials.ReplaceCubes,
        specials.OfferDraw,
        specials.GiveUpCard,
    ),
    spread=8,
    win_points=12,
    schedule=Schedule(opening_games=240, mixed_games=44, final_rounds=5),
    trial=Trial(deals=20, caution=0.1, whole_round=True, hunches=hunches),
    shortlist=shortlist,
    measures=measures,
)
