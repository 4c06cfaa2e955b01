"""A bot is `random`, one of a game's own, `search`, `skilled`, `expert`, or a user's function.

Each is turned into a policy: a function that picks a move from what one seat can see.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from random import Random
from typing import Any, TypeAlias

from gameviz.analysis import pool
from gameviz.analysis.bots.expert import expert, skilled
from gameviz.analysis.bots.search import search
from gameviz.analysis.evaluator.shipped import availability
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game, Setup
from gameviz.engine.moves import Move, split_move
from gameviz.engine.playout import Policy, policy_named
from gameviz.engine.positions import position_of
from gameviz.engine.registry import find_game
from gameviz.engine.state import State
from gameviz.record.node import Node

BotFunction: TypeAlias = Callable[[dict[str, Any], list[Move]], Move | str]
Bot: TypeAlias = str | BotFunction

SEARCH, SKILLED, EXPERT = "search", "skilled", "expert"
BY_EVALUATOR = {SKILLED: skilled, EXPERT: expert}


def bot_names(game: str | Game[Any]) -> list[str]:
    """`random`, the game's own, then those that every game has."""
    return list(dict.fromkeys(["random", *find_game(game).bots, SEARCH, *BY_EVALUATOR]))


def bot_name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def policy(game: Game[Any], bot: Bot, setup: Setup | None = None) -> Policy:
    """A bot as the engine's playouts call it. Raises GamevizError for what is no bot.

    Where the `setup` has no evaluator, `search` stands in for the bots that need one.
    """
    if callable(bot):
        return partial(_ask, game, bot)
    if bot not in bot_names(game):
        names = ", ".join(bot_names(game))
        raise GamevizError(f"{game.title} has no bot called {bot!r}. Its bots are: {names}.")
    if (bot := _stand_in(game, bot, setup)) in BY_EVALUATOR and bot not in game.bots:
        evaluator = availability(game).evaluator
        assert evaluator is not None
        return partial(BY_EVALUATOR[bot], game, evaluator)
    return partial(search, game) if bot == SEARCH else policy_named(game, bot)


def bot_move(node: Node, bot: Bot, rng: Random | None = None) -> Move:
    """The bot's choice at a decision, not yet played: `node.play(move, by="bot")`."""
    rng = rng or Random()
    return policy(node.replay.game, bot, node.replay.setup)(_completed(node, rng), rng)


def bot_move_later(
    node: Node, bot: Bot, rng: Random | None = None, executor: Executor | None = None
) -> Future[Move]:
    """`bot_move` for a server: `search` thinks on the executor, the others answer at once."""
    own = Random((rng or Random()).getrandbits(64))
    if isinstance(bot, str):
        bot = _stand_in(node.replay.game, bot, node.replay.setup)
    executor = (executor or pool.shared()) if bot == SEARCH else pool.InProcess()
    return executor.submit(_choose, type(node.replay.game), bot, _completed(node, own), own)


def deciding_seat(node: Node) -> int:
    if not isinstance(node.actor, int):
        why = "the game is over" if node.actor is None else "a roll or a draw comes next"
        raise GamevizError(f"Nobody has a choice to make after move {node.number}: {why}.")
    return node.actor


def _stand_in(game: Game[Any], bot: str, setup: Setup | None) -> str:
    needs_one = bot in BY_EVALUATOR and bot not in game.bots
    return SEARCH if needs_one and availability(game, setup).evaluator is None else bot


def _completed(node: Node, rng: Random) -> State:
    """The state with any unknowns filled, since a record may lack the seat's own hand."""
    filling = Random(rng.getrandbits(64))
    state: State = node.replay.game.redeal(node.state, deciding_seat(node), filling)
    return state


def _choose(kind: type[Game[Any]], bot: Bot, state: State, rng: Random) -> Move:
    return policy(pool.game_of(kind), bot)(state, rng)


def _ask(game: Game[Any], bot: BotFunction, state: Any, rng: Random) -> Move:
    step = state.agenda[-1]
    legal: list[Move] = step.legal(state)
    answer = bot(position_of(game, game.view(state, step.seat)), legal[:])
    move = step.read(state, words) if (words := split_move(str(answer))) else None
    if move in legal:
        return legal[legal.index(move)]
    some = ", ".join(map(str, legal[:8])) + (", …" if len(legal) > 8 else "")
    raise GamevizError(
        f"The bot {bot_name(bot)} answered {str(answer)[:80]!r} for seat {step.seat}, which is "
        f"not one of its legal moves: {some}"
    )
