"""Prompts, and the labels and details of moves."""

from random import Random

from gameviz.engine import Field, Move, Picker, count, listed
from gameviz.games.quebec import moves
from gameviz.games.quebec.components.board import (
    COLOUR,
    CORNERS,
    DISTRICT_AT,
    DISTRICT_OF,
    SITES,
    ZONES,
)
from gameviz.games.quebec.rules import building, districts, leaders, setup, turn
from gameviz.games.quebec.rules.event_cards import DrawEvent
from gameviz.games.quebec.state import NEUTRAL, State
from gameviz.games.quebec.words import terms
from gameviz.games.quebec.words.terms import sentence, tile_name, workers, zone_name


def prompt(state: State) -> str:
    match step := state.agenda[-1]:
        case setup.DealTiles():
            return "The tiles are dealt: each site’s century, 1 to 4, row by row from the top left."
        case setup.ChooseFirst():
            return "The first player is drawn."
        case DrawEvent(century=century):
            return f"The event card of century {terms.NUMERALS[century]} is revealed."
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
            return f"@{seat} may add {workers(_placed(state))} from the reserve to {where}."
        case districts.ActivateWorkers(seat=seat):
            return f"@{seat} may activate {workers(_placed(state))}."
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


def _placed(state: State) -> int:
    """How many workers the step at hand would move."""
    match step := state.agenda[-1]:
        case districts.AddWorkers():
            return min(step.workers, state.reserve(step.seat))
        case districts.ActivateWorkers():
            return min(step.workers, state.passive[step.seat])
    assert isinstance(step, building.Redirect)
    return step.workers(state)


def label(state: State, move: Move) -> str:
    match move:
        case moves.Tiles():
            return "The tiles are dealt"
        case moves.First(seat):
            return f"@{seat} goes first"
        case moves.Card(year):
            return f"Event: {terms.card_name(state.config, year)}"
        case moves.Start(site, neutral):
            what = "End the century" if site == moves.NO_SITE else f"Start {tile_name(site)}"
            return f"{what} (neutral architect)" if neutral else what
        case moves.Contribute(site):
            main = isinstance(state.agenda[-1], turn.Turn)
            return f"{'Contribute to' if main else 'Fill a spot on'} {tile_name(site)}"
        case moves.Send(zone):
            return f"Send a worker to {zone_name(zone)}"
        case moves.Lead(leader):
            return f"Take the {leader} leader"
        case moves.Pick(action):
            return f"Pick the {action.capitalize()} action"
        case moves.Place(zone):
            verb = "Send" if isinstance(state.agenda[-1], building.Redirect) else "Add"
            return f"{verb} {workers(_placed(state))} to {zone_name(zone)}"
        case moves.Activate():
            return f"Activate {workers(_placed(state))}"
        case moves.Shift(origin, target, number):
            return f"Shift {number} from {zone_name(origin)} to {zone_name(target)}"
        case moves.Raise(site):
            return f"Add a star to {site}"
        case moves.Split(first, to_first, second, to_second):
            return f"Add {to_first} to {first} and {to_second} to {second}"
    return "Skip this step"


def detail(state: State, move: Move) -> str:
    step, config = state.agenda[-1], state.config
    match move:
        case moves.Card(year):
            return sentence(terms.event_text(config, config.parts.events[year]))
        case moves.Start() if isinstance(step, turn.Turn | turn.StartAgain):
            return _start_detail(state, step.seat, move)
        case moves.Contribute(site) if isinstance(step, turn.Turn):
            cost = count(config.cost[site], "active worker")
            if turn.gains_action(state, step.seat, site):
                return f"Costs {cost}. Then {terms.action_text(config, DISTRICT_AT[site])}."
            return f"Costs {cost}. Your own tile gives no action."
        case moves.Contribute(site):
            return f"Costs {workers(config.cost[site])} from the reserve."
        case moves.Lead(leader):
            return sentence(terms.leader_text(config, leader))
        case moves.Pick(action):
            return sentence(terms.action_text(config, DISTRICT_OF[action]))
    return ""


def _start_detail(state: State, seat: int, move: moves.Start) -> str:
    effects = []
    if site := state.site_of(NEUTRAL if move.neutral else seat):
        effects.append(
            f"completes {site} with {count(len(state.works[site].spots), 'spot')} filled"
        )
    if due := building.activation(state, move.site)[1]:
        effects.append(f"activates {workers(min(due, state.passive[seat]))}")
    if move.site == moves.NO_SITE:
        effects.append("starts the scoring")
    return sentence(listed(effects))


def picker(state: State) -> Picker | None:
    if not isinstance(step := state.agenda[-1], setup.DealTiles):
        return None
    some_deal = zip(SITES, step.sample(state, Random(0)).centuries, strict=True)
    fields = [Field(site, 1, 4, century) for site, century in some_deal]
    return Picker("tiles" + " {}" * len(SITES), fields)
