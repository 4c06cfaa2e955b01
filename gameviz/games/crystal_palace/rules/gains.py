"""Carrying out effects (C20.4, C20.5), with the tracks and tiles that they set off."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from gameviz.engine import SKIP, Auto, Chance, Move, Refusal
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Effect, Gain, OneOf, Op, Per, Trade
from gameviz.games.crystal_palace.components.terms import Pile
from gameviz.games.crystal_palace.events import Gained, Noted, Remark, sources
from gameviz.games.crystal_palace.events.sources import Source
from gameviz.games.crystal_palace.moves import ACCEPT, Accept, Draw, Pick, UseLevel, UseTile
from gameviz.games.crystal_palace.rules.assistants import AssistantAction
from gameviz.games.crystal_palace.rules.money import (
    Ask,
    can_afford,
    new_die_remark,
    newspapers_needed,
    pay,
    raise_income,
    spend,
)
from gameviz.games.crystal_palace.rules.pocket_watch import TakeWatch
from gameviz.games.crystal_palace.state import State

YES_OR_NO = (ACCEPT, SKIP)
LACKS_RESOURCES = Refusal("C3.1", "You lack the energy or gears, and they cannot be borrowed.")
NOT_IN_STACK = Refusal("C20.4", "That tile is not in the stack.")
INSTANT_TILE = Refusal("C7.20", "An instant tile has no Phase 6 effect.")
NOT_YOUR_LEVEL = Refusal("C7.20", "You have no assistant on that level.")


def take_effect(state: State, seat: int, effect: Effect, source: Source) -> None:
    """Start on an effect. Plan what follows it first."""
    if not effect:
        return
    if len(effect) > 1:
        state.agenda.append(Apply(seat, effect[1:], source))
    entry = effect[0]
    if isinstance(entry, Gain):
        gain(state, seat, entry.op, entry.n, source)
    elif isinstance(entry, Per):
        gain(state, seat, entry.op, amount_per(state, seat, entry), source)
    elif isinstance(entry, OneOf):
        state.then(PickEffect(seat, entry.options, source))
    else:
        state.then(OfferTrade(seat, entry, source))


def amount_per(state: State, seat: int, entry: Per) -> int:
    return max(0, min(state.count(seat, entry.counter), entry.most))


def gain(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    if n:
        _GAINS[op](state, seat, op, n, source)


class Apply(Auto[State], frozen=True):
    seat: int
    effect: Effect
    source: Source

    def run(self, state: State) -> None:
        take_effect(state, self.seat, self.effect, self.source)


def tile_effect(state: State, seat: int, card: str) -> Apply:
    tile = state.config.parts.research[card]
    return Apply(seat, state.config.effects[tile.effect], sources.tile(card, tile.name))


def level_bonus(state: State, seat: int, level: int) -> Apply:
    bonus = state.config.levels[level - 1].bonus
    return Apply(seat, state.config.effects[bonus], sources.market(level))


def place_tile(state: State, seat: int, card: str) -> None:
    """An instant tile works now, a recurring one in Phase 6 (C13.2)."""
    state.players[seat].research += (card,)
    if not state.config.parts.research[card].recurring:
        state.then(tile_effect(state, seat, card))


def _money(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    if n < 0:
        pay(state, seat, -n, source)
    else:
        state.players[seat].money += n
        state.emit(source.rule, Gained, seat, op, n, source)


def _vp(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.award(source.rule, seat, n, source.category, Gained, seat, op, n, source)


def _energy(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    n = max(n, -state.players[seat].energy)
    state.players[seat].energy += n
    state.emit(source.rule, Gained, seat, op, n, source)


def _gears(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    n = max(n, -state.players[seat].gears)
    state.players[seat].gears += n
    state.emit(source.rule, Gained, seat, op, n, source)


def _newspapers(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    player = state.players[seat]
    kept = min(n, state.config.parts.newspapers.most - player.newspapers)
    player.newspapers += kept
    state.emit(source.rule, Gained, seat, op, n, source)
    if kept < n:
        _money(state, seat, Op.MONEY, n - kept, sources.FULL_TRACK)


def _income(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    """Each step past the bottom of the track has to be paid for (C11.3)."""
    player, config = state.players[seat], state.config
    state.emit(source.rule, Gained, seat, op, n, source)
    if n > 0:
        return raise_income(state, seat, n)
    under = max(0, config.parts.income.lowest - player.income - n)
    player.income += n + under
    return gain(state, seat, config.version.below_income_track, -under, sources.INCOME_BOTTOM)


def _westminster(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    """One step at a time, each with its bonus (C12.1)."""
    player, bonuses = state.players[seat], state.config.parts.westminster.bonuses
    if n > 1:
        state.then(Apply(seat, (Gain(op, n - 1),), source))
    if player.westminster == len(bonuses):
        beyond = state.config.version.beyond_westminster
        return take_effect(state, seat, beyond, sources.WESTMINSTER_TOP)
    bonus = state.config.effects[bonuses[player.westminster]]
    player.westminster += 1
    state.emit(source.rule, Gained, seat, op, 1, source)
    return take_effect(state, seat, bonus, sources.parliament(player.westminster))


def _dice(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    player = state.players[seat]
    if n := min(n, player.reserve):
        player.reserve -= n
        player.waiting += n
        state.emit(source.rule, Gained, seat, op, n, source)
    state.emit("C4.3", Noted, seat, new_die_remark(state) if n else Remark.NO_RESERVE)


def _buzz(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.emit(source.rule, Gained, seat, op, n, source)
    if state.players[seat].buzz + n > state.config.parts.buzz.last:
        state.emit("C10.1", Noted, seat, Remark.BUZZ_LOST)
    SpreadBuzz(seat, n).run(state)


def _research(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.then(*[DrawTile(seat)] * n)


def _assistants(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.then(*[AssistantAction(seat, op == Op.FREE_ASSISTANT)] * n)


def _phase6_actions(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.then(*[Phase6Action(seat)] * n)


def _watch(state: State, seat: int, op: Op, n: int, source: Source) -> None:
    state.then(TakeWatch(seat, source))


_GAINS: dict[Op, Callable[[State, int, Op, int, Source], None]] = {
    Op.MONEY: _money,
    Op.VP: _vp,
    Op.ENERGY: _energy,
    Op.GEAR: _gears,
    Op.NEWSPAPER: _newspapers,
    Op.BUZZ: _buzz,
    Op.INCOME: _income,
    Op.WESTMINSTER: _westminster,
    Op.DIE: _dice,
    Op.RESEARCH: _research,
    Op.ASSISTANT: _assistants,
    Op.FREE_ASSISTANT: _assistants,
    Op.PHASE6_ACTION: _phase6_actions,
    Op.WATCH: _watch,
}


class SpreadBuzz(Auto[State], frozen=True):
    """Move along the buzz track, stopping for each flyer and poster (C10.1)."""

    seat: int
    steps: int

    def run(self, state: State) -> None:
        seat, config, player = self.seat, state.config, state.players[self.seat]
        goal = min(player.buzz + self.steps, config.parts.buzz.last)
        if goal == player.buzz:
            return
        state.arrivals.remove(seat)
        state.arrivals.append(seat)
        space = player.buzz = min(goal, config.next_stop[player.buzz])
        if space < goal:
            state.then(SpreadBuzz(seat, goal - space))
        if space in config.posters:
            state.then(MarkPoster(seat, config.posters[space]))
        elif flyer := state.flyers.get(space):
            effect = config.effects[config.parts.flyers[flyer].effect]
            take_effect(state, seat, effect, sources.flyer(flyer))


class MarkPoster(Ask, frozen=True):
    rule = "C10.3"
    poster: str

    def waits(self, state: State) -> bool:
        marked = state.players[self.seat].posters
        return len(marked) < state.config.parts.poster_markers and self.poster not in marked

    def choices(self, state: State) -> Sequence[Move]:
        return YES_OR_NO

    def carry_out(self, state: State, move: Move) -> None:
        if isinstance(move, Accept):
            state.players[self.seat].posters += (self.poster,)
            state.emit("C10.3", events.PosterMarked, self.seat, self.poster)
        else:
            state.emit("C10.3", Noted, self.seat, Remark.NO_POSTER)


class DrawTile(Chance[State, Draw], frozen=True):
    rule = "C20.4"
    seat: int

    def key(self, state: State) -> str:
        return f"research/{state.draws + 1}"

    def waits(self, state: State) -> bool:
        return bool(state.stacks[Pile.RESEARCH] and state.free_spaces(self.seat))

    def run(self, state: State) -> None:
        remark = Remark.NO_TILES_LEFT if state.free_spaces(self.seat) else Remark.NO_FREE_SPACE
        state.emit("C20.4", Noted, self.seat, remark)

    def candidates(self, state: State) -> Sequence[Draw]:
        return [Draw(tile) for tile in state.config.cards[Pile.RESEARCH]]

    def refusal(self, state: State, move: Draw) -> Refusal | None:
        return None if move.tile in state.stacks[Pile.RESEARCH] else NOT_IN_STACK

    def sample(self, state: State, rng: Random) -> Draw:
        return Draw(rng.choice(state.stacks[Pile.RESEARCH]))

    def resolve(self, state: State, move: Draw) -> None:
        state.draws += 1
        state.stacks[Pile.RESEARCH].remove(move.tile)
        state.emit("C13.2", events.Drew, self.seat, move.tile)
        place_tile(state, self.seat, move.tile)


class PickEffect(Ask, frozen=True):
    rule = "C20.4"
    options: tuple[Effect, ...]
    source: Source

    def choices(self, state: State) -> Sequence[Move]:
        return [Pick(number + 1) for number in range(len(self.options))]

    def carry_out(self, state: State, move: Move) -> None:
        assert isinstance(move, Pick)
        effect = self.options[move.number - 1]
        state.emit(self.source.rule, events.Picked, self.seat, effect)
        take_effect(state, self.seat, effect, self.source)


class OfferTrade(Ask, frozen=True):
    """Offered whenever newspapers could make it affordable (C3.8)."""

    rule = "C20.4"
    trade: Trade
    source: Source

    def waits(self, state: State) -> bool:
        player = state.players[self.seat]
        return newspapers_needed(state, player, self.trade.pay) <= player.newspapers

    def choices(self, state: State) -> Sequence[Move]:
        return YES_OR_NO

    def objection(self, state: State, move: Move) -> Refusal | None:
        lacking = not can_afford(state.players[self.seat], self.trade.pay)
        return LACKS_RESOURCES if lacking and isinstance(move, Accept) else None

    def carry_out(self, state: State, move: Move) -> None:
        trades = isinstance(move, Accept)
        state.emit(self.source.rule, events.Traded, self.seat, self.source, trades)
        if trades:
            state.then(Apply(self.seat, self.trade.get, self.source))
            spend(state, self.seat, self.trade.pay, self.source)


class Phase6Action(Ask, frozen=True):
    """Trigger one recurring tile or one assistant in the market now (C7.20)."""

    rule = "C7.20"

    def waits(self, state: State) -> bool:
        return self.seat in state.market or bool(state.recurring(self.seat))

    def run(self, state: State) -> None:
        state.emit("C7.20", Noted, self.seat, Remark.NO_PHASE6_EFFECT)

    def choices(self, state: State) -> Sequence[Move]:
        tiles = map(UseTile, state.players[self.seat].research)
        return [*tiles, *map(UseLevel, range(1, len(state.market) + 1))]

    def objection(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, UseTile):
            return None if state.config.parts.research[move.tile].recurring else INSTANT_TILE
        assert isinstance(move, UseLevel)
        return None if state.market[move.level - 1] == self.seat else NOT_YOUR_LEVEL

    def carry_out(self, state: State, move: Move) -> None:
        if isinstance(move, UseTile):
            step = tile_effect(state, self.seat, move.tile)
        else:
            assert isinstance(move, UseLevel)
            step = level_bonus(state, self.seat, move.level)
        state.emit("C7.20", events.Triggered, self.seat, step.source)
        state.then(step)
