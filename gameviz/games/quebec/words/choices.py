"""The labels and details of moves."""

from gameviz.engine import First, Move, count, listed
from gameviz.games.quebec import moves
from gameviz.games.quebec.components.board import DISTRICT_AT, DISTRICT_OF
from gameviz.games.quebec.rules import building, turn
from gameviz.games.quebec.state import NEUTRAL, State
from gameviz.games.quebec.words import phrases
from gameviz.games.quebec.words.phrases import sentence, tile_name, workers, zone_name
from gameviz.games.quebec.words.prompts import workers_at_stake


def label(state: State, move: Move) -> str:
    match move:
        case moves.Tiles():
            return "The tiles are dealt"
        case First(seat):
            return f"@{seat} goes first"
        case moves.Card(year):
            return f"Event: {phrases.card_name(state.config, year)}"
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
            return f"{verb} {workers(workers_at_stake(state))} to {zone_name(zone)}"
        case moves.Activate():
            return f"Activate {workers(workers_at_stake(state))}"
        case moves.Shift(origin, target, number):
            return f"Shift {number} from {zone_name(origin)} to {zone_name(target)}"
        case moves.Raise(site):
            return f"Add a star to {site}"
        case moves.Split(first, to_first, second, to_second):
            return f"Add {to_first} to {first} and {to_second} to {second}"
    return "Decline this part of the action"


def detail(state: State, move: Move) -> str:
    step, config = state.agenda[-1], state.config
    match move:
        case moves.Card(year):
            return sentence(phrases.event_text(config, config.parts.events[year]))
        case moves.Start() if isinstance(step, turn.Turn | turn.StartAgain):
            return _start_detail(state, step.seat, move)
        case moves.Contribute(site) if isinstance(step, turn.Turn):
            cost = count(config.cost[site], "active worker")
            if turn.gains_action(state, step.seat, site):
                return f"Costs {cost}. Then {phrases.action_text(config, DISTRICT_AT[site])}."
            return f"Costs {cost}. Your own tile gives no action."
        case moves.Contribute(site):
            return f"Costs {workers(config.cost[site])} from the reserve."
        case moves.Lead(leader):
            return sentence(phrases.leader_text(config, leader))
        case moves.Pick(action):
            return sentence(phrases.action_text(config, DISTRICT_OF[action]))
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
