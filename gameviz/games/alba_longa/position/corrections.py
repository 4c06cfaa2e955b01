"""What a table may have done differently (T1)."""

from gameviz.engine import Refusal
from gameviz.games.alba_longa.events import Recounted
from gameviz.games.alba_longa.position.checks import faults
from gameviz.games.alba_longa.rules.court import CourtTurn
from gameviz.games.alba_longa.rules.goods import resize
from gameviz.games.alba_longa.state import State

GOODS = {
    "silver": "silver",
    "wheat": "wheat",
    "faith": "faith",
    "workers": "workers",
    "monuments": "monuments",
    "slaves": "slaves",
}


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    city, before = state.cities[seat], state.progress(seat)
    if good == "workers":
        resize(state, city, amount)
    else:
        setattr(city, good, getattr(city, good) + amount)
    if found := faults(state):
        return Refusal("T1", found[0])
    if state.agenda[-1] == CourtTurn(seat) and not city.is_in:
        return Refusal("T1", "The player who has the court turn must keep an idle worker.")
    if change := state.progress(seat) - before:
        category = "population" if good == "workers" else "monuments"
        state.award("T1", seat, change, category, Recounted, seat, state.progress(seat))
    return None
