"""Which spots a move is played by."""

from __future__ import annotations

from gameviz.engine import Move
from gameviz.games.crystal_palace import moves
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.rules import actions, assistants, gains, locations, money
from gameviz.games.crystal_palace.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    step = state.agenda[-1]
    if isinstance(move, moves.Lead):
        return (spots.nation(move.nation),)
    if not isinstance(step, money.Ask):
        return ()
    match move:
        case moves.Place(value, site, slot):
            alike = set(state.players[step.seat].hand) == {value}
            target = spots.dice_slot(site, slot)
            return (target,) if alike else (spots.die(step.seat, value), target)
        case moves.StepDown(level) | moves.UseLevel(level):
            return (spots.level(level),)
        case moves.Climb():
            return (spots.objective(step.seat),)
        case moves.Enter():
            return (spots.level(assistants.entry_level(state)),)
        case moves.Accept() if isinstance(step, actions.OfferAction):
            return (spots.action_slot(state.site, step.action + 1),)
        case moves.Accept() if isinstance(step, gains.MarkPoster):
            return (step.poster,)
        case moves.Take(card) | moves.Hire(card) | moves.Build(card) | moves.UseTile(card):
            return (card,)
        case moves.Choose(option) if isinstance(step, locations.ChooseOption):
            return (spots.option(step.site, option),)
        case moves.Ship():
            return (spots.berth(len(state.berths) + 1),)
        case moves.Keep():
            return (spots.name(step.seat),)
        case moves.Give(seat):
            return (spots.name(seat),)
    return ()
