"""Setup (section 2)."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from gameviz.engine import Auto, Chance, Decision, DrawFirst, First, Refusal
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.terms import Pile
from gameviz.games.crystal_palace.moves import Lead, Publish
from gameviz.games.crystal_palace.rules.dealing import LayFlyers, Stock
from gameviz.games.crystal_palace.rules.rounds import BeginRound
from gameviz.games.crystal_palace.state import Player, State

TILE_USED = Refusal("C2.8", "That publisher tile belongs to another round already.")
BOARD_TAKEN = Refusal("C2.3", "That board has been taken, with the nations on both its sides.")


def blank(config: Config) -> State:
    parts, seats = config.parts, range(config.players)
    start = parts.start
    holdings = start.money, start.energy, start.gears, start.income, start.dice
    state = State(
        config,
        players=[Player(*holdings, reserve=parts.dice - start.dice) for _ in seats],
        board=[[None] * len(layout.dice) for layout in config.layouts],
        market=[None] * len(config.levels),
        gear_stock=config.gear_stock,
        stacks={pile: list(cards) for pile, cards in config.cards.items()},
        displays={pile: [] for pile in Pile},
        loan_stack=sorted(parts.loans.penalties * parts.loans.copies),
        arrivals=list(seats),
        flyers={},
        conditions=tuple(key for key, condition in parts.times.items() if not condition.tile),
        agenda=[],
        score=[0] * config.players,
    )
    state.then(
        DrawStarter(),
        *map(Stock, Pile),
        *map(LayFlyers, parts.buzz.flyer_spaces),
        *[DrawCondition()] * (config.rounds - 1),
        NextNation(),
    )
    return state


class DrawStarter(DrawFirst[State], frozen=True):
    rule = "C2.2"

    def key(self, state: State) -> str:
        return "watch"

    def resolve(self, state: State, move: First) -> None:
        state.watch = move.seat
        state.emit("C2.2", events.StarterDrawn, move.seat)


# The released name, from when the pocket watch was taken to mark the start player.
GiveWatch = DrawStarter


class DrawCondition(Chance[State, Publish], frozen=True):
    rule = "C2.8"

    def key(self, state: State) -> str:
        return f"times/{len(state.conditions) + 1}"

    def candidates(self, state: State) -> Sequence[Publish]:
        return [Publish(key) for key in state.config.parts.times]

    def refusal(self, state: State, move: Publish) -> Refusal | None:
        times = state.config.parts.times
        used = [times[key].tile for key in state.conditions]
        return TILE_USED if times[move.condition].tile in used else None

    def sample(self, state: State, rng: Random) -> Publish:
        """A tile, then one of its sides."""
        times = state.config.parts.times
        used = {times[key].tile for key in state.conditions}
        tile = rng.choice(sorted({condition.tile for condition in times.values()} - used))
        return Publish(rng.choice([key for key in times if times[key].tile == tile]))

    def resolve(self, state: State, move: Publish) -> None:
        state.conditions += (move.condition,)
        state.emit("C2.8", events.Published, len(state.conditions), move.condition)


class NextNation(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        waiting = [seat for seat in state.turn_order if not state.players[seat].nation]
        state.then(PickNation(waiting[0]) if waiting else BeginRound())


class PickNation(Decision[State, Lead], frozen=True):
    rule, main = "C2.3", True

    def candidates(self, state: State) -> Sequence[Lead]:
        return [Lead(key) for key in state.config.parts.nations]

    def read(self, state: State, words: tuple[str, ...]) -> Lead | None:
        return super().read(state, (words[0], "_".join(words[1:])))

    def refusal(self, state: State, move: Lead) -> Refusal | None:
        return BOARD_TAKEN if board_is_taken(state, move.nation) else None

    def resolve(self, state: State, move: Lead) -> None:
        state.players[self.seat].nation = move.nation
        state.emit("C2.3", events.NationPicked, self.seat, move.nation)
        state.then(NextNation())


def board_is_taken(state: State, nation: str) -> bool:
    nations = state.config.parts.nations
    return any(p.nation and nations[p.nation].board == nations[nation].board for p in state.players)
