"""Bots choose moves for a seat, and play whole games alone or in batches."""

from gameviz.analysis.bots.opponents import Level, levels
from gameviz.analysis.bots.policies import (
    EXPERT,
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
    "EXPERT", "SEARCH", "Bot", "BotFunction", "Level", "bot_move", "bot_move_later", "bot_name",
    "bot_names", "deciding_seat", "levels", "policy",
]  # fmt: skip
