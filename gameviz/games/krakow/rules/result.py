"""What an intrigue brings: success, failure or a block (K6, K7.7 to K7.9)."""

from gameviz.engine import Auto
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.events import CardsDiscarded, Decided, Entered, LeadPassed, Rewarded
from gameviz.games.krakow.rules.specials import offer_special
from gameviz.games.krakow.state import Intrigue, State, Tally


def next_leader(contributions: list[int]) -> int:
    """The place in the trick of the winning team's larger contributor, or of the earlier."""
    first = 0 if sum(contributions) > 0 else 1
    return first + 2 if abs(contributions[first + 2]) > abs(contributions[first]) else first


class Settle(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        intrigue = state.previous = state.intrigue
        lead = state.config.cards[intrigue.cards[0]]
        if intrigue.blocker is not None:
            _reward(state, "K7.7", intrigue.blocker, lead)
            state.discards += intrigue.cards
            state.emit("K7.8", CardsDiscarded, blocked=True)
            state.intrigue = Intrigue(intrigue.blocker)
            _tell_leader(state, "K7.9", None)
            return
        contributions = intrigue.contributions(state.config)
        succeeds = sum(contributions) > 0
        state.emit("K6.1", Decided, lead.id, tuple(contributions))
        if succeeds:
            _reward(state, "K6.2", intrigue.leader, lead)
            _enter(state, lead)
            state.discards += intrigue.cards[1:]
        else:
            state.discards += intrigue.cards
            state.emit("K6.4", CardsDiscarded, blocked=False)
        place = next_leader(contributions)
        state.intrigue = Intrigue(intrigue.seat_at(place))
        own, partners = abs(contributions[place]), abs(contributions[place - 2])
        _tell_leader(state, "K6.6" if own == partners else "K6.5", (own, partners))
        if succeeds and lead.special:
            offer_special(state, intrigue.leader, lead)


SETTLE = Settle()


def _reward(state: State, rule: str, seat: int, lead: Card) -> None:
    for box, cubes in lead.cubes:
        state.add_cubes(box, seat % 2, cubes)
    state.chests[seat] += lead.gold
    if state.log is not None:
        boxes = tuple(box for box, _ in lead.cubes)
        state.emit(rule, Rewarded, seat, lead.id, boxes, blocked=rule == "K7.7")


def _enter(state: State, lead: Card) -> None:
    state.success_pile.append(lead.id)
    tally = state.ledger[lead.colour]
    state.ledger[lead.colour] = Tally(tally.count + 1, tally.points + lead.points)
    state.emit("K6.3", Entered, lead.id)


def _tell_leader(state: State, rule: str, contributions: tuple[int, int] | None) -> None:
    """After a season's last intrigue it is the season card that gives the lead (K4.5)."""
    if state.number < state.config.parts.intrigues:
        state.emit(rule, LeadPassed, state.intrigue.leader, contributions)
