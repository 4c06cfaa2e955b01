"""Phase 5: building prototypes (section 16)."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine import Move, Refusal, Step
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Pile
from gameviz.games.crystal_palace.events import Noted, Remark, sources
from gameviz.games.crystal_palace.moves import DONE, KEEP, Build, Give
from gameviz.games.crystal_palace.rules.gains import take_effect
from gameviz.games.crystal_palace.rules.locations import ScoreCard, lacks_resources, named_card
from gameviz.games.crystal_palace.rules.money import Ask, can_afford, rate, spares_last_pound, spend
from gameviz.games.crystal_palace.state import State

NOT_YOUR_PATENT = Refusal("C16.1", "You can build only a patent of your own.")
BUILT_ENOUGH = Refusal("C16.1", "You can build only {builds_per_round} prototypes in a round.")
CANNOT_DROP = Refusal("C16.3", "The effect cannot be dropped: keep it, or give it to an opponent.")


def steps(state: State, seat: int) -> list[Step[State]]:
    return [*map(BuildPrototype, state.turns_from(seat))]


class BuildPrototype(Ask, frozen=True):
    rule, main, window = "C16.1", True, True

    def can_go_on(self, state: State) -> bool:
        builds_left = state.builds < state.config.parts.builds_per_round
        return builds_left and bool(state.players[self.seat].patents)

    def waits(self, state: State) -> bool:
        return self.can_go_on(state) or self._exchange_is_urgent(state)

    def _exchange_is_urgent(self, state: State) -> bool:
        """With nothing to build, the turn stops only where Phase 6 could punish waiting (C3.8).

        Newspapers could overflow or raise the coming income, and a last pound paid could force a
        loan with no offer to cash in (C3.2).
        """
        config, player = state.config, state.players[self.seat]
        urgent: list[Op] = [
            good for good in (Op.INCOME, Op.DIE) if good in config.version.exchanges
        ]
        if config.summary and 0 < player.money == -player.income and not spares_last_pound(state):
            urgent = [Op.MONEY]
        return any(player.newspapers >= rate(state, good) for good in urgent)

    def run(self, state: State) -> None:
        state.builds = 0

    def choices(self, state: State) -> Sequence[Move]:
        return [*map(Build, state.players[self.seat].patents), DONE]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if card := named_card(state, words, Build.verb):
            return Build(card)
        return DONE if words == ("skip",) else super().read(state, words)

    def objection(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Build):
            return None
        player = state.players[self.seat]
        if move.card not in player.patents:
            return NOT_YOUR_PATENT
        if not self.can_go_on(state):
            return BUILT_ENOUGH
        affordable = can_afford(player, state.config.parts.patents[move.card].cost)
        return None if affordable else lacks_resources(Pile.PATENTS, move.card)

    def carry_out(self, state: State, move: Move) -> None:
        """The cost, the VP, the links, the effect (C16.2)."""
        seat, player = self.seat, state.players[self.seat]
        if not isinstance(move, Build):
            state.emit("C16.5" if player.patents else "C16.1", Noted, seat, Remark.ENDS_BUILDING)
            return self.run(state)
        card, patent = move.card, state.config.parts.patents[move.card]
        source = sources.prototype(card, patent.name)
        player.patents = tuple(other for other in player.patents if other != card)
        player.prototypes += (card,)
        state.builds += 1
        state.emit("C16.1", events.Built, seat, card)
        state.then(
            ScoreCard(seat, card, state.this_year(patent.vp), source), HandOver(seat, card), self
        )
        return spend(state, seat, patent.cost, source)


class HandOver(Ask, frozen=True):
    """The builder takes the effect, or makes one opponent take it (C16.3)."""

    rule = "C16.3"
    card: str

    def waits(self, state: State) -> bool:
        return bool(state.config.effects[state.config.parts.patents[self.card].effect])

    def choices(self, state: State) -> Sequence[Move]:
        return [KEEP, *[Give(seat) for seat in state.seats if seat != self.seat]]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if words == Give(self.seat).words:
            return KEEP
        return DONE if words in (("skip",), DONE.words) else super().read(state, words)

    def objection(self, state: State, move: Move) -> Refusal | None:
        return CANNOT_DROP if move == DONE else None

    def carry_out(self, state: State, move: Move) -> None:
        patent = state.config.parts.patents[self.card]
        to = move.seat if isinstance(move, Give) else self.seat
        source = sources.prototype if to == self.seat else sources.handed
        state.emit("C16.3", events.HandedOver, self.seat, self.card, to)
        take_effect(state, to, state.config.effects[patent.effect], source(self.card, patent.name))
