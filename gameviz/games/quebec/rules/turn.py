"""A turn (Q4), and the passing of turns and centuries (Q7)."""

from collections.abc import Sequence
from random import Random

from gameviz.engine import SKIP, Auto, Decision, Move, Refusal, Step, pick
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import (
    CENTURIES,
    COLOUR,
    DISTRICT_AT,
    DISTRICT_OF,
    SITES,
    Action,
    Zone,
)
from gameviz.games.quebec.components.terms import Leader, Mode
from gameviz.games.quebec.moves import (
    BY_WORDS,
    CONTRIBUTE,
    LEADS,
    NO_SITE,
    PICKS,
    SENDS,
    Contribute,
    Lead,
    Pick,
    Send,
    Start,
)
from gameviz.games.quebec.rules import building, century, districts, final, leaders
from gameviz.games.quebec.rules.event_cards import DrawEvent
from gameviz.games.quebec.state import State

NO_PASSING = Refusal("Q4.2", "You cannot pass. Starting a building is always possible.")
MUST_PLACE = Refusal("Q4.3", "Your architect is off the board, so you must start a building.")
NO_ACTIVE = Refusal("Q4.9", "You have no active worker to send.")
NOT_THE_CITADEL = Refusal(
    "Q4.9",
    "You can send a worker only to a corner zone. It takes a district action or a leader to "
    "reach the citadel.",
)
TOO_FEW = {
    site: Refusal(
        "Q4.7",
        f"You have too few active workers: a spot in this district takes {{costs.{district.id}}}.",
        f"costs.{district.id}",
    )
    for site, district in DISTRICT_AT.items()
}


class BeginTurn(Auto[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        if state.config.summary or state.reserve(self.seat):
            state.then(Turn(self.seat), EndTurn(self.seat))
        else:
            state.emit("Q4.1", events.RanOut, self.seat, state.century)
            end_century(state, first=self.seat)


class EndTurn(Auto[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        following = state.after(self.seat)
        if state.config.summary:
            for seat in state.seats:
                if not state.reserve(seat):
                    state.emit("Q4.1", events.RanOut, seat, state.century)
                    end_century(state, first=following)
                    return
        state.then(BeginTurn(following))


class Turn(Decision[State, Move], frozen=True):
    """One of the four actions (Q4.2)."""

    rule, main = "Q4.2", True

    def candidates(self, state: State) -> Sequence[Move]:
        starts = building.start_candidates(state, self.seat)
        return [
            *(CONTRIBUTE[site] for site in SITES if site in state.works),
            *(move for move in starts if move.site not in state.works),
            *SENDS,
            *(LEADS if state.config.full else ()),
        ]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        return SKIP if words == SKIP.words else BY_WORDS.get(words)

    def sample(self, state: State, rng: Random) -> Move:
        moves: list[Move] = [*building.open_starts(state, self.seat), *SENDS]
        moves += [CONTRIBUTE[site] for site in state.works]
        if state.leaders[self.seat] is None:
            moves += LEADS
        while True:
            move = pick(moves, rng)
            if self.refusal(state, move) is None:
                return move

    def refusal(self, state: State, move: Move) -> Refusal | None:
        seat = self.seat
        if isinstance(move, Start):
            return building.start_refusal(state, seat, move)
        if must_place(state, seat):
            return MUST_PLACE
        if isinstance(move, Contribute):
            affordable = state.active[seat] >= state.config.cost[move.site]
            return building.spot_refusal(state, move.site) or (
                None if affordable else TOO_FEW[move.site]
            )
        if isinstance(move, Send):
            if move.zone == Zone.CITADEL and not state.config.send_to_citadel:
                return NOT_THE_CITADEL
            return None if state.active[seat] else NO_ACTIVE
        if isinstance(move, Lead):
            return leaders.refusal(state, seat, move.leader)
        return NO_PASSING

    def resolve(self, state: State, move: Move) -> None:
        if isinstance(move, Start):
            start(state, self.seat, move, "Q6.5" if move.neutral else "Q4.4")
        elif isinstance(move, Contribute):
            contribute(state, self.seat, move.site)
        elif isinstance(move, Send):
            state.active[self.seat] -= 1
            state.zones[move.zone][self.seat] += 1
            state.emit("Q4.9", events.Sent, self.seat, move.zone, 1)
        elif isinstance(move, Lead):
            leaders.take(state, self.seat, move.leader)


def must_place(state: State, seat: int) -> bool:
    """Q4.3."""
    return state.century > 1 and not state.config.summary and state.site_of(seat) is None


def start(state: State, seat: int, move: Start, rule: str) -> None:
    """Q4.4, or Q4.6 when no tile is available."""
    if move.site == NO_SITE:
        state.emit("Q4.6", events.Withdrew, seat, move.neutral)
        end_century(state, first=state.after(seat) if move.neutral else seat)  # Q7.4
    else:
        state.emit(rule, events.Started, seat, move.site, move.neutral)
    building.move_architect(state, seat, move)


def contribute(state: State, seat: int, site: str) -> None:
    """Q4.7, Q4.8."""
    cost, builder = state.config.cost[site], state.builder(site)
    state.active[seat] -= cost
    building.fill_spot(state, seat, site)
    state.emit("Q4.7", events.Contributed, seat, site, cost, builder)
    if gains_action(state, seat, site):
        own = builder == seat
        state.emit("Q6.3" if own else "Q4.8", events.ActionGained, seat, site, own)
        perform(state, seat, DISTRICT_AT[site].action, site)
    else:
        state.emit("Q4.8", events.NoAction, seat, site)


def gains_action(state: State, seat: int, site: str) -> bool:
    """Q4.8, Q6.3."""
    return state.builder(site) != seat or state.leaders[seat] == Leader.RELIGION


def perform(state: State, seat: int, action: Action, site: str) -> None:
    """A district action, gained by contributing to `site`."""
    if action == Action.CHOICE:
        state.then(PickAction(seat, DISTRICT_AT[site].rule, site))
    elif action == Action.RICH:
        state.then(StartAgain(seat, "Q5.11"))
    else:
        districts.perform(state, seat, action, site)


class PickAction(districts.Offer[Pick], frozen=True):
    """A Choice district lends any other action of its colour (Q5.2, Q5.6, Q5.10, Q5.14)."""

    site: str

    def options(self, state: State) -> Sequence[Pick]:
        return PICKS

    def objection(self, state: State, move: Pick) -> Refusal | None:
        if DISTRICT_OF[move.action].colour == COLOUR[self.site]:
            return None
        return Refusal(self.source, "A Choice district lends only the actions of its own colour.")

    def accept(self, state: State, move: Pick) -> None:
        state.emit(self.source, events.Picked, self.seat, move.action)
        perform(state, self.seat, move.action, self.site)


class StartAgain(districts.Offer[Start], frozen=True):
    """The Rich district is a whole further action, which can end the century (Q5.11)."""

    def options(self, state: State) -> Sequence[Start]:
        return building.start_candidates(state, self.seat)

    def objection(self, state: State, move: Start) -> Refusal | None:
        return building.start_refusal(state, self.seat, move)

    def accept(self, state: State, move: Start) -> None:
        start(state, self.seat, move, self.source)


def end_century(state: State, first: int) -> None:
    """Q7.2. Nobody gets a further turn (Q7.1)."""
    last = state.century == CENTURIES[-1]
    onward: Sequence[Step[State]] = final.STEPS if last else (NextCentury(first),)
    state.agenda.clear()
    state.then(*century.STEPS, *onward)


class NextCentury(Auto[State], frozen=True):
    """Steps 8 and 9 of Q7.2."""

    first: int

    def run(self, state: State) -> None:
        closed = len(state.available)
        state.century += 1
        state.available = [site for site in SITES if state.tiles[site] == state.century]
        opened = len(state.available)
        state.emit("Q7.2", events.CenturyBegan, state.century, self.first, opened, closed)
        state.then(BeginTurn(self.first))
        if state.config.mode == Mode.FULL_EVENTS:
            state.then(DrawEvent(state.century))


def wind_up(state: State) -> None:
    """Finish an architect's move and a scoring that have begun, then score all the rest."""
    if any(isinstance(step, final.FinalStep) for step in state.agenda):
        return
    under_way = (building.Complete, building.Redirect, building.Arrive, *century.STEP_TYPES)
    steps: list[Step[State]] = [s for s in reversed(state.agenda) if isinstance(s, under_way)]
    if not any(isinstance(step, NextCentury) for step in state.agenda):
        steps += century.STEPS
    state.agenda.clear()
    state.then(*steps, *final.STEPS)
