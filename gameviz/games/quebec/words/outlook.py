"""How the zones would be scored now, cascade and all."""

from gameviz.engine import Decision, Outlook, Row
from gameviz.games.quebec.rules import century, turn
from gameviz.games.quebec.state import State, Tally


def tallies(view: State) -> tuple[Tally, ...]:
    """The real scoring, run on a copy until the zones are about to be cleared."""
    if not view.agenda:
        return ()
    state = view.copy()
    turn.wind_up(state)
    while state.agenda and not isinstance(step := state.agenda.pop(), century.ClearZones):
        if isinstance(step, Decision):
            step.resolve(state, step.default(state))
        else:
            step.run(state)
    return state.tallies


def outlook(state: State) -> list[Outlook]:
    full, scored = state.config.full, tallies(state)
    if not any(any(tally.workers) for tally in scored):
        return []
    rows = [
        Row(
            [tally.zone.capitalize(), *(_cell(tally, seat) for seat in state.seats)],
            ("Q8.4" if tally.onward else "Q8.5") if full else "Q8.6",
            (tally.zone.value,),
        )
        for tally in scored
    ]
    title = f"Zones if scored now ({'↓ cascade' if full else '+ majority bonus'})"
    return [Outlook(title, ["Zone", *(f"@{seat}" for seat in state.seats)], rows)]


def _cell(tally: Tally, seat: int) -> str:
    workers, bonus = tally.workers[seat], tally.points[seat] - tally.workers[seat]
    if tally.cascaded[seat]:
        return f"**{workers}** ↓{tally.cascaded[seat]}"
    return f"**{workers}** +{bonus}" if bonus else str(workers or "–")
