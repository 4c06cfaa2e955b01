"""Phase 3: what each location does (C7.10 to C7.19, section 14)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from gameviz.engine import SKIP, Auto, Move, Refusal, Step
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Gain, Op, ops_in
from gameviz.games.crystal_palace.components.terms import PILE_AT, Pile, Site
from gameviz.games.crystal_palace.events import Noted, Remark, sources
from gameviz.games.crystal_palace.moves import SHIP, TAKE_BLIND, Choose, Hire, Ship, Take, TakeBlind
from gameviz.games.crystal_palace.rules.gains import Apply, DrawTile, gain, place_tile, take_effect
from gameviz.games.crystal_palace.rules.money import Ask, can_afford, newspapers_needed, spend
from gameviz.games.crystal_palace.state import Die, Fate, State

NOT_ON_DISPLAY = Refusal("C7.9", "That is not on display here.")
MUST_ACT = Refusal("C7.8", "Once you accept an action slot, you must act if you can.")
OPTION_GONE = {
    site: Refusal(source.rule, "Somebody has chosen that option this round.")
    for site, source in sources.OPTION_AT.items()
}
NO_DIE_TO_GAIN = Refusal("C7.16", "That option needs a die in your reserve.")
NO_BLIND_DRAW = Refusal("C7.11", "In this version of the rules, the tile comes from the display.")
EMPTY_STACK = Refusal("C7.11", "The stack of research tiles is empty.")
TAKE_RULES = {Pile.PATENTS: "C7.10", Pile.RESEARCH: "C7.11", Pile.SHARES: "C7.12"}


@cache
def action_at(site: Site, seat: int, slot: int) -> tuple[Step[State], ...]:
    """The steps of a location's action, for the die on a slot from 0."""
    match site:
        case Site.WESTMINSTER:
            return (Apply(seat, (Gain(Op.WESTMINSTER, 1),), sources.WESTMINSTER),)
        case Site.CLUB:
            return (HireCharacter(seat),)
        case Site.TIMES:
            return (Measure(seat),)
        case Site.PORT:
            return ChooseOption(seat, site), OfferShipping(seat, slot)
        case Site.WATERLOO:
            return (ChooseOption(seat, site),)
    return (TakeCard(seat, PILE_AT[site]),)


def named_card(state: State, words: tuple[str, ...], verb: str) -> str | None:
    """The card or tile in a move of two words, wherever it is."""
    if len(words) != 2 or words[0] != verb:
        return None
    return state.config.spellings.get(words[1])


def lacks_resources(pile: Pile, card: str) -> Refusal:
    reason = "You lack the energy or gears for that card, and they cannot be borrowed."
    return Refusal("C3.1", reason, f"{pile}.{card}.cost")


def _blind_draw_refusal(state: State) -> Refusal | None:
    """Why the Museum's tile cannot be drawn from the stack (C7.11)."""
    if not state.config.version.museum_draws_blind:
        return NO_BLIND_DRAW
    return None if state.stacks[Pile.RESEARCH] else EMPTY_STACK


class TakeCard(Ask, frozen=True):
    """A patent, a research tile or a share (C7.10 to C7.12)."""

    rule = "C7.8"
    pile: Pile

    def waits(self, state: State) -> bool:
        no_room = self.pile == Pile.RESEARCH and not state.free_spaces(self.seat)
        return self._has_cards(state) and not no_room

    def offers_blind_draw(self, state: State) -> bool:
        return self.pile == Pile.RESEARCH and _blind_draw_refusal(state) is None

    def _has_cards(self, state: State) -> bool:
        return bool(state.displays[self.pile]) or self.offers_blind_draw(state)

    def run(self, state: State) -> None:
        remark = Remark.NO_FREE_SPACE if self._has_cards(state) else Remark.NOTHING_TO_TAKE
        state.emit("C7.8", Noted, self.seat, remark)

    def choices(self, state: State) -> Sequence[Move]:
        blind = [TAKE_BLIND] if self.offers_blind_draw(state) else []
        return [*map(Take, state.displays[self.pile]), *blind, SKIP]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if self.pile == Pile.RESEARCH and words in (TAKE_BLIND.words, ("draw",), ("blind",)):
            return TAKE_BLIND
        card = named_card(state, words, Take.verb)
        return Take(card) if card else super().read(state, words)

    def objection(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, TakeBlind):
            return _blind_draw_refusal(state)
        if not isinstance(move, Take):
            return MUST_ACT
        return None if move.card in state.displays[self.pile] else NOT_ON_DISPLAY

    def carry_out(self, state: State, move: Move) -> None:
        if not isinstance(move, Take):
            state.emit("C7.11", Noted, self.seat, Remark.DRAWS_BLIND)
            state.then(DrawTile(self.seat))
            return
        seat, card, player = self.seat, move.card, state.players[self.seat]
        state.displays[self.pile].remove(card)
        state.emit(TAKE_RULES[self.pile], events.Took, seat, card, self.pile)
        if self.pile == Pile.PATENTS:
            player.patents += (card,)
        elif self.pile == Pile.RESEARCH:
            place_tile(state, seat, card)
        else:
            player.shares += (card,)
            share, source = state.config.parts.shares[card], sources.share(card)
            gain(state, seat, Op.VP, share.vp, source)
            gain(state, seat, Op.INCOME, share.income, source)


class HireCharacter(Ask, frozen=True):
    """Nobody has to exchange newspapers to be able to hire, but may (C7.8, C7.14)."""

    rule, window = "C7.14", True

    def waits(self, state: State) -> bool:
        player, cards = state.players[self.seat], state.config.parts.characters
        return any(
            newspapers_needed(state, player, cards[card].cost) <= player.newspapers
            for card in state.displays[Pile.CHARACTERS]
        )

    def run(self, state: State) -> None:
        state.emit("C7.8", Noted, self.seat, Remark.NO_CHARACTER)

    def choices(self, state: State) -> Sequence[Move]:
        return [*map(Hire, state.displays[Pile.CHARACTERS]), SKIP]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        card = named_card(state, words, Hire.verb) or named_card(state, words, Take.verb)
        return Hire(card) if card else super().read(state, words)

    def objection(self, state: State, move: Move) -> Refusal | None:
        player, cards = state.players[self.seat], state.config.parts.characters
        display = state.displays[Pile.CHARACTERS]
        if not isinstance(move, Hire):
            return MUST_ACT if any(can_afford(player, cards[c].cost) for c in display) else None
        if move.card not in display:
            return NOT_ON_DISPLAY
        affordable = can_afford(player, cards[move.card].cost)
        return None if affordable else lacks_resources(Pile.CHARACTERS, move.card)

    def carry_out(self, state: State, move: Move) -> None:
        """The cost, the VP, the links, the bonus (C14.1)."""
        if not isinstance(move, Hire):
            return self.run(state)
        seat, card = self.seat, move.card
        character = state.config.parts.characters[card]
        source = sources.character(card, character.name)
        state.displays[Pile.CHARACTERS].remove(card)
        state.players[seat].characters += (card,)
        state.emit("C7.14", events.Hired, seat, card)
        bonus = Apply(seat, state.config.effects[character.instant], source)
        state.then(ScoreCard(seat, card, state.this_year(character.vp), source), bonus)
        return spend(state, seat, character.cost, source)


def links_of(state: State, seat: int, card: str) -> list[str]:
    """The seat's characters or prototypes that match a card of the other kind (C14.3)."""
    player = state.players[seat]
    linked = state.config.links[card]
    return [other for other in linked if other in player.prototypes or other in player.characters]


class ScoreCard(Auto[State], frozen=True):
    """A new character's or prototype's VP for this year, and its links."""

    seat: int
    card: str
    vp: int
    source: sources.Source

    def run(self, state: State) -> None:
        seat, card, vp, source = self.seat, self.card, self.vp, self.source
        state.award(
            source.rule, seat, vp, source.category, events.CardScored, seat, card, vp, state.year
        )
        link_vp = state.config.parts.link_vp
        for other in links_of(state, seat, card):
            state.award("C14.3", seat, link_vp, "links", events.Linked, seat, card, other)


def times_buzz(state: State, seat: int) -> int:
    """The buzz for the highest threshold of this round's condition that a seat meets (C7.15)."""
    condition = state.config.parts.times[state.conditions[state.round - 1]]
    value = state.count(seat, condition.counter)
    met = sum(value >= threshold for threshold in condition.thresholds)
    return condition.buzz[met - 1] if met else 0


class Measure(Auto[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        seat, buzz = self.seat, times_buzz(state, self.seat)
        counter = state.config.parts.times[state.conditions[state.round - 1]].counter
        state.emit("C7.15", events.Measured, seat, counter, state.count(seat, counter), buzz)
        gain(state, seat, Op.BUZZ, buzz, sources.TIMES)


class ChooseOption(Ask, frozen=True):
    """At the Port or Waterloo Station (C7.16, C7.19)."""

    rule = "C7.8"
    site: Site

    def waits(self, state: State) -> bool:
        return any(not self._obstacle(state, key) for key in state.config.options(self.site))

    def run(self, state: State) -> None:
        state.emit("C7.8", Noted, self.seat, Remark.NO_OPTION)

    def choices(self, state: State) -> Sequence[Move]:
        return [*map(Choose, state.config.options(self.site)), SKIP]

    def objection(self, state: State, move: Move) -> Refusal | None:
        return self._obstacle(state, move.option) if isinstance(move, Choose) else MUST_ACT

    def _obstacle(self, state: State, key: str) -> Refusal | None:
        if (self.site, key) in state.chosen:
            return OPTION_GONE[self.site]
        if state.players[self.seat].reserve:
            return None
        effect = state.config.effects[state.config.options(self.site)[key].effect]
        return NO_DIE_TO_GAIN if set(ops_in(effect)) == {Op.DIE} else None

    def carry_out(self, state: State, move: Move) -> None:
        assert isinstance(move, Choose)
        option, source = state.config.options(self.site)[move.option], sources.OPTION_AT[self.site]
        state.chosen += ((self.site, move.option),)
        state.emit(source.rule, events.Chose, self.seat, self.site, move.option)
        effect = state.config.effects[option.effect]
        take_effect(state, self.seat, (Gain(Op.MONEY, -option.cost), *effect), source)


class OfferShipping(Ask, frozen=True):
    """The die on this slot, from 0, may leave the game for VP (C7.17, C7.18)."""

    rule = "C7.17"
    slot: int

    def waits(self, state: State) -> bool:
        return len(state.berths) < len(state.config.parts.berths)

    def worth(self, state: State) -> tuple[int, int]:
        """The VP of the next berth, and of the die's pips."""
        die = state.board[Site.PORT][self.slot]
        assert die is not None
        return state.this_year(state.config.parts.berths[len(state.berths)]), die.value

    def choices(self, state: State) -> Sequence[Move]:
        return SHIP, SKIP

    def carry_out(self, state: State, move: Move) -> None:
        seat = self.seat
        if not isinstance(move, Ship):
            return state.emit("C7.18", Noted, seat, Remark.NO_SHIPPING)
        base, pips = self.worth(state)
        die = state.board[Site.PORT][self.slot] = Die(seat, pips, Fate.SHIPPED)
        state.berths += (die,)
        state.players[seat].active -= 1
        berth = len(state.berths)
        return state.award(
            "C7.17", seat, base + pips, "shipping", events.Shipped, seat, berth, base, pips
        )
