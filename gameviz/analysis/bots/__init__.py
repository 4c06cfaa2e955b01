"""Bots choose moves for a seat, and play whole games alone or in batches."""

from gameviz.analysis.bots.policies import (
    SEARCH,
    Bot,
    BotFunction,
    bot_move,
    bot_move_later,
    bot_name,
    bot_names,
    deciding_seat,
    policy,
)

__all__ = [
    "SEARCH", "Bot", "BotFunction", "bot_move", "bot_move_later", "bot_name", "bot_names",
    "deciding_seat", "policy",
]  # fmt: skip
