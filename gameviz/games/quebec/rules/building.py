"""Architects and their tiles: starting, filling and completing (Q4.4 to Q4.7)."""

from collections.abc import Sequence

from gameviz.engine import Auto, Decision, Refusal
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import COLOUR, SPOTS_PER_TILE, Zone
from gameviz.games.quebec.components.terms import Effect, Leader
from gameviz.games.quebec.moves import NO_SITE, PLACES, START, START_NEUTRAL, Place, Start
from gameviz.games.quebec.rules.event_cards import check_race
from gameviz.games.quebec.state import NEUTRAL, Marker, State, Work

FUTURE = Refusal(
    "Q4.4", "That tile belongs to a later century. Only a tile with a blue disc can be started."
)
OCCUPIED = Refusal("Q4.4", "An architect already stands on that tile.")
CLOSED = Refusal("Q2.7", "That tile is closed, and a closed tile never reopens.")
TILES_LEFT = Refusal("Q4.6", "You can end the century only when no tile has a blue disc.")
NOT_YOUR_NEUTRAL = Refusal("Q6.5", "Only the economy leader moves the neutral architect.")
NEUTRAL_IS_OFF = Refusal("Q6.5", "The neutral architect can end a century only from a tile.")
NO_ARCHITECT = Refusal("Q4.7", "Workers can go only to a tile on which an architect stands.")
FULL = Refusal("Q4.7", "All three spots of that tile are filled.")
CORNERS_ONLY = Refusal("Q6.4", "The politics leader chooses a corner zone, not the citadel.")

OWN_STARTS = tuple(START.values())
ALL_STARTS = (*OWN_STARTS, *START_NEUTRAL.values())


def start_candidates(state: State, seat: int) -> Sequence[Start]:
    return ALL_STARTS if state.leaders[seat] == Leader.ECONOMY else OWN_STARTS


def open_starts(state: State, seat: int) -> list[Start]:
    """A short list that holds every legal start."""
    sites = state.available or (NO_SITE,)
    moves = [START[site] for site in sites]
    if state.leaders[seat] == Leader.ECONOMY:
        moves += [START_NEUTRAL[site] for site in sites]
    return moves


def start_refusal(state: State, seat: int, move: Start) -> Refusal | None:
    if move.neutral and state.leaders[seat] != Leader.ECONOMY:
        return NOT_YOUR_NEUTRAL
    if move.site == NO_SITE:
        if state.available:
            return TILES_LEFT
        return NEUTRAL_IS_OFF if move.neutral and state.site_of(NEUTRAL) is None else None
    if move.site in state.available:
        return None
    if move.site in state.works:
        return OCCUPIED
    return FUTURE if state.tiles[move.site] > state.century else CLOSED


def move_architect(state: State, seat: int, move: Start) -> None:
    """Complete the old tile, then go to the new one."""
    architect = NEUTRAL if move.neutral else seat
    state.then(Arrive(seat, architect, move.site))
    if (site := state.site_of(architect)) is not None:
        leave(state, site)


class Arrive(Auto[State], frozen=True):
    """Steps 2 and 3 of Q4.4."""

    seat: int
    architect: int
    site: str

    def run(self, state: State) -> None:
        if self.site != NO_SITE:
            occupy(state, self.architect, self.site)
        rule, due = activation(state, self.site)
        if due:
            state.emit(rule, events.Activated, self.seat, state.activate(self.seat, due), due)


def activation(state: State, site: str) -> tuple[str, int]:
    """How many workers a move to `site` activates, and by which rule (Q10.13, Q10.14)."""
    if site == NO_SITE:
        return "Q4.6", state.config.parts.activation if state.config.summary else 0
    card = state.in_force(Effect.MORE_WORKERS, Effect.FEWER_WORKERS) if state.events else None
    return (card.rule, card.amount) if card else ("Q4.4", state.config.parts.activation)


def occupy(state: State, architect: int, site: str) -> None:
    state.available.remove(site)
    state.works[site] = Work(architect)


def spot_refusal(state: State, site: str) -> Refusal | None:
    work = state.works.get(site)
    if work is None:
        return NO_ARCHITECT
    return FULL if len(work.spots) == SPOTS_PER_TILE else None


def fill_spot(state: State, seat: int, site: str) -> None:
    work = state.works[site]
    state.works[site] = Work(work.architect, tuple(sorted((*work.spots, seat))))


def leave(state: State, site: str) -> None:
    """Have a tile completed next. The politics leader may have a say first (Q6.4, Q11.4)."""
    politician = None if state.config.two_players else state.holder(Leader.POLITICS)
    if politician is not None and politician in state.works[site].spots:
        state.then(Redirect(politician, site))
    else:
        state.then(Complete(site))


class Complete(Auto[State], frozen=True):
    site: str

    def run(self, state: State) -> None:
        complete(state, self.site)


class Redirect(Decision[State, Place], frozen=True):
    """The politics leader chooses where their workers on a completed tile go."""

    rule = "Q6.4"
    site: str

    def candidates(self, state: State) -> Sequence[Place]:
        return PLACES

    def refusal(self, state: State, move: Place) -> Refusal | None:
        return CORNERS_ONLY if move.zone == Zone.CITADEL else None

    def default(self, state: State) -> Place:
        return Place(COLOUR[self.site])

    def workers(self, state: State) -> int:
        return state.works[self.site].spots.count(self.seat) * state.config.cost[self.site]

    def resolve(self, state: State, move: Place) -> None:
        workers = self.workers(state)
        state.zones[move.zone][self.seat] += workers
        state.emit("Q6.4", events.Redirected, self.seat, move.zone, workers, self.site)
        complete(state, self.site, gone=self.seat)


def complete(state: State, site: str, gone: int | None = None) -> None:
    """Q4.5. The workers of the seat `gone` have been sent elsewhere."""
    seat, cost = state.builder(site), state.config.cost[site]
    spots = state.works.pop(site).spots
    zone, moved = state.zones[COLOUR[site]], 0
    for owner in spots:
        if owner != gone:
            zone[owner] += cost
            moved += cost
    denied = len(spots) == 1 and state.in_force(Effect.NO_SINGLE_STARS) is not None
    stars = 0 if denied else len(spots)
    state.emit("Q4.5", events.Completed, seat, site, stars, moved)
    if denied:
        state.emit("Q10.10", events.MarkerDenied, seat, site)
    if stars:
        state.markers[site] = Marker(seat, stars)
        if state.leaders[seat] == Leader.CULTURE:
            vp = state.config.culture_points[stars - 1]
            state.award(
                "Q6.6", seat, vp, "culture_leader", events.CultureScored, seat, site, stars, vp
            )
        check_race(state, seat)
