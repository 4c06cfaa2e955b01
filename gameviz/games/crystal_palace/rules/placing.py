"""Phase 2: placing the dice (section 6)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from gameviz.engine import Auto, Move, Refusal, Step, whole_number
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.terms import SITE_BY_WORD, SITES, Site
from gameviz.games.crystal_palace.events import Noted, Remark, sources
from gameviz.games.crystal_palace.moves import DONE, Place
from gameviz.games.crystal_palace.rules.assistants import AssistantAction, GearMove
from gameviz.games.crystal_palace.rules.money import Ask, pay
from gameviz.games.crystal_palace.state import Die, State

NO_SUCH_DIE = Refusal("C5.6", "You have no die of that value, and set dice cannot be turned.")
NO_SUCH_SLOT = Refusal("C7.1", "That location has no such dice slot.")
OCCUPIED = Refusal("C6.2", "There is a die on that slot already.")
MUST_PLACE = Refusal("C6.1", "You cannot pass while one of your dice fits a slot.")

_SITE_NAMES = (
    SITE_BY_WORD
    | {str(site + 1): site for site in Site}
    | {site.title.casefold(): site for site in Site}
)


def steps(state: State, seat: int) -> list[Step[State]]:
    return [NextPlacer(seat)]


class NextPlacer(Auto[State], frozen=True):
    """The first player from this seat on who still has a die to place (C6.1)."""

    seat: int

    def run(self, state: State) -> None:
        for seat in state.config.turn_orders[self.seat]:
            player = state.players[seat]
            if player.hand and not player.idle:
                state.agenda += NextPlacer((seat + 1) % len(state.players)), PlaceDie(seat)
                return


@lru_cache(maxsize=2048)
def _placements(config: Config, hand: tuple[int | None, ...]) -> tuple[Move, ...]:
    places = [
        _place(value, site, slot + 1)
        for value in dict.fromkeys(filter(None, hand))
        for site in SITES
        for slot in range(len(config.layouts[site].dice))
    ]
    return (*places, DONE)


_place = cache(Place)


@cache
def _too_low(site: Site, players: int, slot: int) -> Refusal:
    path = f"locations.{site.word}.{players}.dice"
    return Refusal("C6.2", f"That slot takes a die of at least {{{path}.{slot - 1}.min}}.", path)


class PlaceDie(Ask, frozen=True):
    rule, main, window = "C6.2", True, True

    def fits(self, state: State) -> bool:
        """Whether any die in the hand can be placed. The highest fits wherever another does."""
        highest = state.players[self.seat].hand[0] or 0
        for dice, layout in zip(state.board, state.config.layouts, strict=True):
            if None in dice:
                for die, slot in zip(dice, layout.dice, strict=True):
                    if die is None and slot.min <= highest:
                        return True
        return False

    def waits(self, state: State) -> bool:
        return self.fits(state) or self.has_free_action(state)

    def run(self, state: State) -> None:
        state.players[self.seat].idle = True
        if self.fits(state):
            state.emit("C6.1", Noted, self.seat, Remark.PASSES)
        else:
            state.emit("C6.5", Noted, self.seat, Remark.IDLE)

    def choices(self, state: State) -> Sequence[Move]:
        return _placements(state.config, state.players[self.seat].hand)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        """A location may go by its number or title. Without a slot, the first that fits."""
        if words in (("skip",), ("pass",)):
            return DONE
        if words[0] != Place.verb or len(words) < 3:
            return super().read(state, words)
        value = whole_number(words[1])
        slot = whole_number(words[-1]) if len(words) > 3 else None
        site = _SITE_NAMES.get(" ".join(words[2:] if slot is None else words[2:-1]))
        if value is None or site is None:
            return None
        if slot is not None:
            return Place(value, site, slot)
        places = [Place(value, site, n + 1) for n in range(len(state.board[site]))]
        return next((move for move in places if not self.objection(state, move)), places[-1])

    def objection(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Place):
            return MUST_PLACE if not state.config.passing and self.fits(state) else None
        dice = state.board[move.site]
        if not 0 < move.slot <= len(dice):
            return NO_SUCH_SLOT
        if move.value not in state.players[self.seat].hand:
            return NO_SUCH_DIE
        if dice[move.slot - 1] is not None:
            return OCCUPIED
        if move.value < state.config.layouts[move.site].dice[move.slot - 1].min:
            return _too_low(move.site, len(state.players), move.slot)
        return None

    def carry_out(self, state: State, move: Move) -> None:
        """The die, the fee, a gear move, an assistant action (C6.3)."""
        if not isinstance(move, Place):
            return self.run(state)
        seat, player = self.seat, state.players[self.seat]
        if state.log is not None:
            rank = rank_if_placed(state, move)
            state.emit("C6.2", events.Placed, seat, move.value, move.site, move.slot, rank)
        index = player.hand.index(move.value)
        player.hand = player.hand[:index] + player.hand[index + 1 :]
        state.board[move.site][move.slot - 1] = Die(seat, move.value)
        slot = state.config.layouts[move.site].dice[move.slot - 1]
        if slot.assistant:
            state.agenda.append(AssistantAction(seat))
        state.agenda.append(GearMove(seat))
        return pay(state, seat, slot.fee, sources.FEE)


def rank_if_placed(state: State, move: Place) -> int:
    """The place, from 1, that the die would have among those at its location now (C7.3)."""
    return 1 + sum(
        (die.value, -slot) > (move.value, -move.slot)
        for slot, die in enumerate(state.board[move.site], 1)
        if die is not None
    )
