"""What things are worth to one seat, in points."""

from gameviz.engine import Decision, Move
from gameviz.games.quebec import moves
from gameviz.games.quebec.components.board import (
    COLOUR,
    CORNERS,
    DISTRICT_AT,
    DISTRICT_OF,
    NEIGHBOURS,
    SPOTS_PER_TILE,
    ZONES,
    Action,
    Zone,
    scoring_order,
)
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.rules import building, districts, leaders, turn
from gameviz.games.quebec.state import NEUTRAL, State

# Worths in points, by rule of thumb.
WHIM = 0.3
SPENT = 0.5  # An active worker given up.
WANTED = 0.9  # An activated worker, while there are few.
SPARE = 0.25  # One beyond ENOUGH.
ENOUGH = 3
CASCADED = 1.3
RIVAL_STAR = 0.3
OWN_STAR = 0.9
EMPTY_SPOT = 0.7  # Leaving a spot of one's tile unfilled.
NEW_TILE = 1.0
NEIGHBOUR = 0.5
DEAR_TILE = 0.3
LEADER_WORTH = {
    Leader.RELIGION: 4.0,
    Leader.POLITICS: 2.5,
    Leader.ECONOMY: 4.0,
    Leader.CULTURE: 6.0,
    Leader.CITADEL: 5.0,
}
TILES_PER_CENTURY = 11

LENT = {colour: [a for a, d in DISTRICT_OF.items() if d.colour == colour] for colour in CORNERS}
LAST_ZONE = {century: scoring_order(century)[-1] for century in range(1, 5)}


class Appraiser:
    """The worth of things to one seat, in one position."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.active = state.active[seat]

    def turn_options(self, step: turn.Turn) -> list[tuple[float, Move]]:
        state = self.state
        options = self.starts()
        for site in state.works:
            if step.refusal(state, move := moves.CONTRIBUTE[site]) is None:
                options.append((self.contribution(site), move))
        if self.active:
            for send in moves.SENDS:
                if step.refusal(state, send) is None:
                    options.append((self.zone(send.zone, 1) - SPENT, send))
        if state.leaders[self.seat] is None:
            for lead in moves.LEADS:
                if step.refusal(state, lead) is None:
                    options.append((self.leader(lead.leader), lead))
        return options

    def follow_up(self, step: Decision[State, Move], move: Move) -> float:
        match move:
            case moves.Place(zone) if isinstance(step, districts.AddWorkers):
                return self.zone(zone, step.workers)
            case moves.Place(zone) if isinstance(step, building.Redirect):
                return self.zone(zone, step.workers(self.state))
            case moves.Pick(action) if isinstance(step, turn.PickAction):
                return self.action(action, step.site, self.active)
            case moves.Start(site, neutral):
                return self.leaving(neutral) + self.tile(site)
            case moves.Contribute(site):
                return self.spot(site)
            case moves.Shift(origin, target, workers):
                return self.zone(target, workers) + self.zone(origin, -workers) - 2 * WHIM
            case moves.Raise(site):
                return self.state.markers[site].stars + self.company(site)
            case moves.Split(first, to_first, second, to_second):
                return self.zone(first, to_first) + self.zone(second, to_second)
        return 1

    def zone(self, zone: Zone, workers: int) -> float:
        """A point per worker, and what they add to a likely cascade."""
        counts = self.state.zones[zone][:]
        mine = counts.pop(self.seat)
        rival = max(counts)
        gain = _cascade(mine + workers, rival) - _cascade(mine, rival)
        last = zone == LAST_ZONE[self.state.century]
        return workers + gain * (CASCADED / 2 if last else CASCADED)

    def added(self, zones: tuple[Zone, ...], workers: int, reserve: int) -> float:
        workers = min(workers, reserve)
        return max([self.zone(zone, workers) for zone in zones]) if workers else 0

    def activated(self, workers: int, active: int) -> float:
        workers = min(workers, self.state.passive[self.seat])
        wanted = max(0, min(workers, ENOUGH - active))
        return wanted * WANTED + (workers - wanted) * SPARE

    def company(self, site: str) -> int:
        """The stars of one's own buildings next to a site."""
        markers, stars = self.state.markers, 0
        for neighbour in NEIGHBOURS[site]:
            if neighbour in markers and markers[neighbour].seat == self.seat:
                stars += markers[neighbour].stars
        return stars

    def starts(self) -> list[tuple[float, Move]]:
        state = self.state
        tiles = {site: self.tile(site) for site in state.available or (moves.NO_SITE,)}
        leaving = {False: self.leaving(False)}
        if state.leaders[self.seat] == Leader.ECONOMY:
            leaving[True] = self.leaving(True)
        return [
            (leaving[move.neutral] + tiles[move.site], move)
            for move in building.open_starts(state, self.seat)
            if building.start_refusal(state, self.seat, move) is None
        ]

    def leaving(self, neutral: bool) -> float:
        """Moving an architect, wherever it goes."""
        state = self.state
        worth = self.activated(state.config.parts.activation, self.active) if state.available else 0
        site = state.site_of(NEUTRAL if neutral else self.seat)
        if site is None:
            return worth + 2 * NEW_TILE
        filled = len(state.works[site].spots)
        if filled and state.leaders[self.seat] == Leader.CULTURE:
            worth += state.config.culture_points[filled - 1] / 2
        if filled == SPOTS_PER_TILE:
            return worth + 2 * NEW_TILE
        return worth - EMPTY_SPOT * (SPOTS_PER_TILE - filled)

    def tile(self, site: str) -> float:
        """A cheap tile fills sooner, and one beside one's own buildings grows the main group."""
        if site == moves.NO_SITE:
            return 0
        company = min(self.company(site), 4) if self.state.config.full else 0
        return NEW_TILE + NEIGHBOUR * company / 2 - DEAR_TILE * self.state.config.cost[site]

    def spot(self, site: str) -> float:
        state = self.state
        star = 1 + len(state.works[site].spots) * (0.7 if state.config.full else 0)
        share = OWN_STAR if state.builder(site) == self.seat else -RIVAL_STAR
        return self.zone(COLOUR[site], state.config.cost[site]) + share * star

    def contribution(self, site: str) -> float:
        cost = self.state.config.cost[site]
        worth = self.spot(site) - SPENT * cost
        if turn.gains_action(self.state, self.seat, site):
            worth += self.action(DISTRICT_AT[site].action, site, self.active - cost)
        return worth

    def action(self, action: Action, site: str, active: int) -> float:
        """A district action, with `active` workers left after paying for it."""
        state, seat = self.state, self.seat
        reserve = active + state.passive[seat]
        match action:
            case Action.CHOICE:
                return max([self.action(lent, site, active) for lent in LENT[COLOUR[site]]])
            case Action.PROTESTANT:
                return self.added(districts.CITADEL, 1, reserve) + 1.3 * (reserve > 1)
            case Action.IRISH:
                return 1 + self.activated(1, active) + 1.3 * (reserve > 0)
            case Action.JEWISH:
                return self.added(ZONES, 1, reserve) + 0.5
            case Action.MUNICIPAL:
                return self.added(districts.MUNICIPAL_ZONES, 2, reserve)
            case Action.NATIONAL:
                return self.added(districts.NATIONAL_ZONES, 2, reserve)
            case Action.MILITARY:
                return self.added(districts.CITADEL, 2, reserve)
            case Action.RICH:
                return max(0, self.leaving(False) + NEW_TILE * bool(state.available))
            case Action.BUSINESS:
                spots = districts.FillAnother(seat, "Q5.12", site).open_options(state)
                return max([self.spot(move.site) for move in spots], default=0) * (reserve > 1)
            case Action.PORT:
                return self.activated(state.config.parts.port_activation, active)
            case Action.ENTERTAINMENT:
                return districts.points_for(state, active)
            case Action.ACADEMIC:
                return districts.points_for(state, len(districts.zones_of(state, seat)))
            case Action.ARTS:
                return 2.3 * any(m.seat == seat and m.stars < 3 for m in state.markers.values())

    def leader(self, leader: Leader) -> float:
        """Lasting effects fade as the century's tiles run out."""
        state = self.state
        left = 1 if leader == Leader.CITADEL else len(state.available) / TILES_PER_CENTURY
        return LEADER_WORTH[leader] * left + self.activated(leaders.holders(state), self.active)


def _cascade(mine: int, rival: int) -> float:
    """The workers that may be expected to cascade, as a lead is never safe."""
    chance = 0.5 + 0.17 * (mine - rival)
    return 0 if chance < 0 else (mine if mine < 10 else 10) / 2 * (chance if chance < 1 else 1)
