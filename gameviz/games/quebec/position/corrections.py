"""What a table may have done differently (T1)."""

from gameviz.engine import Refusal
from gameviz.games.quebec.components.board import ZONES, Zone
from gameviz.games.quebec.state import State

GOODS = {"active": "active workers"} | {zone.value: f"workers in {zone}" for zone in ZONES}
TOO_FEW = Refusal(
    "T1", "Corrected workers come from the passive supply or go back to it, and there are too few."
)


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    workers = state.active if good == "active" else state.zones[Zone(good)]
    if not -workers[seat] <= amount <= state.passive[seat]:
        return TOO_FEW
    workers[seat] += amount
    state.passive[seat] -= amount
    return None
