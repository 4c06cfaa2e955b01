"""What a table may have done differently (T1)."""

from __future__ import annotations

from gameviz.engine import Refusal
from gameviz.games.crystal_palace.position.shape import MOST
from gameviz.games.crystal_palace.state import Player, State

GOODS = {
    "money": "money",
    "energy": "energy",
    "gears": "gears",
    "newspapers": "newspapers",
    "income": "income",
    "buzz": "buzz",
    "westminster": "Westminster",
    "objective": "objective steps",
}


def limits(state: State, player: Player) -> dict[str, tuple[int, int]]:
    parts = state.config.parts
    furthest_poster = max((parts.posters[key].space for key in player.posters), default=0)
    return {
        "money": (0, MOST),
        "energy": (0, MOST),
        "gears": (0, MOST),
        "newspapers": (0, parts.newspapers.most),
        "income": (parts.income.lowest, parts.income.highest),
        "buzz": (furthest_poster, parts.buzz.last),
        "westminster": (0, len(parts.westminster.bonuses)),
        "objective": (0, len(parts.nations[player.nation].vp) if player.nation else 0),
    }


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    """A marker that is corrected collects nothing on its way."""
    player = state.players[seat]
    low, high = limits(state, player)[good]
    value = getattr(player, good) + amount
    if not low <= value <= high:
        return Refusal("T1", f"That would make {GOODS[good]} {value}, outside {low} to {high}.")
    setattr(player, good, value)
    if good == "buzz":
        state.arrivals.remove(seat)
        state.arrivals.append(seat)
    return None
