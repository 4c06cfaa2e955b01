"""Which spots a move is played by."""

from __future__ import annotations

from gameviz.engine import Move
from gameviz.games.crystal_palace import moves as mv
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.rules import actions, assistants, gains, locations, money
from gameviz.games.crystal_palace.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    step = state.agenda[-1]
    if isinstance(move, mv.Lead):
        return (spots.nation(move.nation),)
    if not isinstance(step, money.Ask):
        return ()
    match move:
        case mv.Place(value, site, slot):
            alike = set(state.players[step.seat].hand) == {value}
            target = spots.dice_slot(site, slot)
            return (target,) if alike else (spots.die(step.seat, value), target)
        case mv.StepDown(level) | mv.UseLevel(level):
            return (spots.level(level),)
        case mv.Climb():
            return (spots.objective(step.seat),)
        case mv.Enter():
            return (spots.level(assistants.entry_level(state)),)
        case mv.Accept() if isinstance(step, actions.OfferAction):
            return (spots.action_slot(state.site, step.action + 1),)
        case mv.Accept() if isinstance(step, gains.MarkPoster):
            return (step.poster,)
        case mv.Take(card) | mv.Hire(card) | mv.Build(card) | mv.UseTile(card):
            return (card,)
        case mv.Choose(option) if isinstance(step, locations.ChooseOption):
            return (spots.option(step.site, option),)
        case mv.Ship():
            return (spots.berth(len(state.berths) + 1),)
        case mv.Keep():
            return (spots.name(step.seat),)
        case mv.Give(seat):
            return (spots.name(seat),)
    return ()
