"""Event cards (Q10). Those that bend another rule are applied beside that rule."""

from collections import Counter
from collections.abc import Sequence

from gameviz.engine import Chance, Refusal
from gameviz.games.quebec import events
from gameviz.games.quebec.components import EventCard
from gameviz.games.quebec.components.board import COLOUR, CORNERS, MOST_STARS, ZONES, Zone
from gameviz.games.quebec.components.terms import RACES, Effect
from gameviz.games.quebec.moves import Card
from gameviz.games.quebec.rules import groups
from gameviz.games.quebec.state import State

OTHER_CENTURY = Refusal("Q10.1", "That card belongs to another century.")


class DrawEvent(Chance[State, Card], frozen=True):
    """A card is drawn only when it is revealed, which comes to the same as Q3.5."""

    rule = "Q10.1"
    century: int
    # For a set-up position that does not name its card, which has had its first effect already.
    belated: bool = False

    def key(self, state: State) -> str:
        return f"event/{self.century}"

    def candidates(self, state: State) -> Sequence[Card]:
        return [Card(year) for year in state.config.parts.events]

    def refusal(self, state: State, move: Card) -> Refusal | None:
        card = state.config.parts.events[move.year]
        return None if card.century == self.century else OTHER_CENTURY

    def resolve(self, state: State, move: Card) -> None:
        card = state.config.parts.events[move.year]
        state.events += (move.year,)
        state.emit(card.rule, events.Revealed, move.year, self.century)
        if card.effect in RACES:
            state.race = past_the_post(state)
        elif card.effect == Effect.ACTIVATE_BY_RANK and not self.belated:
            for seat in state.seats:
                rank = 1 + sum(points > state.score[seat] for points in state.score)
                state.emit(card.rule, events.Ranked, seat, rank, state.activate(seat, rank))


def race_buildings(state: State, seat: int, card: EventCard) -> tuple[str, ...]:
    """The buildings with which a player has met a race's condition, if they have."""
    sites = groups.buildings(state, seat)
    if card.effect == Effect.CULTURE_RACE:
        sites = [site for site in sites if COLOUR[site] == Zone.CULTURE]
        return tuple(sites) if len(sites) >= card.amount else ()
    if card.effect == Effect.PAIRS_RACE:
        per_colour = Counter(COLOUR[site] for site in sites)
        sites = [site for site in sites if per_colour[COLOUR[site]] >= 2]
    else:
        sites = [site for site in sites if state.markers[site].stars == MOST_STARS]
    return tuple(sites) if len({COLOUR[site] for site in sites}) >= card.amount else ()


def past_the_post(state: State) -> tuple[int, ...]:
    """Who must have been paid already, for a set-up position that does not say."""
    card = state.in_force(*RACES)
    seats = [seat for seat in state.seats if card and race_buildings(state, seat, card)]
    return tuple(seats[: len(state.config.parts.race_prizes)])


def check_race(state: State, seat: int) -> None:
    """Q10.3."""
    prizes, place = state.config.parts.race_prizes, len(state.race)
    if not state.events or seat in state.race or place == len(prizes):
        return
    card = state.in_force(*RACES)
    if card and (sites := race_buildings(state, seat, card)):
        state.race += (seat,)
        vp = prizes[place]
        state.award(card.rule, seat, vp, "events", events.RaceWon, seat, sites, vp, place)


def before_scoring(state: State) -> None:
    """Q10.17, Q10.18."""
    if card := state.in_force(Effect.ALL_ZONES_PRIZE):
        for seat in state.seats:
            if all(workers[seat] for workers in state.zones.values()):
                vp = card.amount
                state.award(card.rule, seat, vp, "events", events.Celebrated, seat, ZONES, vp)
    if card := state.in_force(Effect.CONSCRIPTION):
        for zone, workers in state.zones.items():
            for seat in state.seats:
                if 0 < workers[seat] <= card.amount:
                    state.emit(card.rule, events.Conscripted, seat, zone, workers[seat])
                    state.passive[seat] += workers[seat]
                    workers[seat] = 0


def barred_from_cascading(state: State) -> tuple[int, ...]:
    """Q10.19."""
    if not state.in_force(Effect.CORNERS_TO_CASCADE):
        return ()
    return tuple(s for s in state.seats if not all(state.zones[zone][s] for zone in CORNERS))


def after_scoring(state: State) -> None:
    """Q10.16."""
    if card := state.in_force(Effect.ACTIVE_LIMIT):
        for seat in state.seats:
            if (excess := state.active[seat] - card.amount) > 0:
                state.active[seat] -= excess
                state.passive[seat] += excess
                state.emit(card.rule, events.Deactivated, seat, excess, card.amount)


def reward_largest_group(state: State) -> None:
    """Q10.5."""
    if card := state.in_force(Effect.LARGEST_GROUP):
        largest = [max(groups.groups(state, seat), key=len, default=()) for seat in state.seats]
        for seat, group in enumerate(largest):
            if group and len(group) == max(map(len, largest)):
                vp = card.amount
                state.award(card.rule, seat, vp, "events", events.LargestGroup, seat, group, vp)
