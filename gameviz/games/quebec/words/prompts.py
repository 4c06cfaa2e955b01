"""Where the game stands, and what the step at hand asks for."""

from random import Random

from gameviz.engine import Field, Picker, count, listed
from gameviz.games.quebec import moves
from gameviz.games.quebec.components.board import CENTURIES, COLOUR, CORNERS, SITES, ZONES
from gameviz.games.quebec.components.terms import Phase
from gameviz.games.quebec.rules import building, districts, leaders, setup, turn
from gameviz.games.quebec.rules.event_cards import DrawEvent
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import phrases
from gameviz.games.quebec.words.phrases import workers, zone_name


def status(state: State) -> str:
    if state.phase == Phase.SETUP:
        return "Setup"
    if state.phase == Phase.OVER:
        return "Game over"
    stage = "Scoring" if state.tallies else f"{count(len(state.available), 'tile')} available"
    return f"{phrases.century_name(state.century)} of IV · {stage}"


def prompt(state: State) -> str:
    match step := state.agenda[-1]:
        case setup.DealTiles():
            return "The tiles are dealt: each site’s century, 1 to 4, row by row from the top left."
        case setup.ChooseFirst():
            return "The first player is drawn."
        case DrawEvent(century=century):
            return f"The event card of century {phrases.NUMERALS[century]} is revealed."
        case turn.Turn(seat=seat):
            return _turn_prompt(state, step, seat)
        case turn.PickAction(seat=seat, site=site):
            return f"@{seat} may pick the action of any other {COLOUR[site]} district."
        case turn.StartAgain(seat=seat):
            ending = "" if state.available else ", which would end the century"
            return f"@{seat} may start a building now{ending}."
        case districts.AddWorkers(seat=seat, zones=zones):
            named = {ZONES: "any zone", CORNERS: "a corner zone"}
            where = named.get(zones) or listed(map(zone_name, zones), "or")
            return (
                f"@{seat} may add {workers(workers_at_stake(state))} from the reserve to {where}."
            )
        case districts.ActivateWorkers(seat=seat):
            return f"@{seat} may activate {workers(workers_at_stake(state))}."
        case districts.ShiftWorkers(seat=seat):
            return f"@{seat} may shift 1 or 2 workers: pick the zone they leave, then the new one."
        case districts.FillAnother(seat=seat):
            return f"@{seat} may fill a spot on another tile, with workers from the reserve."
        case districts.RaiseMarker(seat=seat):
            return f"@{seat} may add a star to one of their markers."
        case building.Redirect(seat=seat, site=site):
            theirs = workers(step.workers(state))
            return f"@{seat}, the politics leader, chooses a corner zone for {theirs} from {site}."
        case leaders.SplitWorkers(seat=seat):
            return f"@{seat} adds workers to religion and economy, or to politics and culture."
        case leaders.PlaceNeutral(seat=seat):
            return f"@{seat} puts the neutral architect on an available tile."
        case leaders.FillNeutral(seat=seat, site=site):
            return f"@{seat} may fill a spot on {site}, with workers from the reserve."
    return "The scoring goes on."


def _turn_prompt(state: State, step: turn.Turn, seat: int) -> str:
    if turn.must_place(state, seat):
        return f"@{seat} must start a building, having no architect on the board."
    kinds = {type(move) for move in step.legal(state)}
    actions = {
        moves.Start: "start a building" if state.available else "end the century",
        moves.Contribute: "contribute",
        moves.Send: "send a worker",
        moves.Lead: "take a leader",
    }
    return f"@{seat} is to {listed((text for k, text in actions.items() if k in kinds), 'or')}."


def workers_at_stake(state: State) -> int:
    """How many workers the step at hand would move."""
    match step := state.agenda[-1]:
        case districts.AddWorkers():
            return min(step.workers, state.reserve(step.seat))
        case districts.ActivateWorkers():
            return min(step.workers, state.passive[step.seat])
    assert isinstance(step, building.Redirect)
    return step.workers(state)


def picker(state: State) -> Picker | None:
    if not isinstance(step := state.next_step, setup.DealTiles):
        return None
    some_deal = zip(SITES, step.sample(state, Random(0)).centuries, strict=True)
    fields = [Field(site, 1, 4, century, site) for site, century in some_deal]
    signs = {century: phrases.NUMERALS[century] for century in CENTURIES}
    return Picker("tiles" + " {}" * len(SITES), fields, "Century", signs)
