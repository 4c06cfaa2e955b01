"""Practice questions on the rules of the full game."""

from gameviz.engine import Problem, Quiz, count, listed, series, worked_sum
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import COLOUR, ZONES, Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.rules import groups
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words.phrases import workers, zone_name

quiz = Quiz[State]()


def _half_of_majority(state: State, seat: int, zone: Zone) -> tuple[str, ...]:
    """The working for the workers that leave a zone with its majority."""
    here, cap = state.zones[zone], state.config.parts.cascade_cap
    own, rival = here[seat], max(number for other, number in enumerate(here) if other != seat)
    majority = (
        f"@{seat} ties for the most workers, with {own}, and a tie is a majority too."
        if own == rival
        else f"@{seat} has the majority, with {workers(own)} against {rival}."
    )
    half = f"The majority moves half, rounded down: {own} ÷ 2 = **{own // 2}**."
    return (
        (majority, half, f"But at most **{cap}** may move.") if own // 2 > cap else (majority, half)
    )


@quiz(events.Cascaded, "Q8.4", "The cascade")
def cascade(event: events.Cascaded, state: State) -> Problem | None:
    if event.onward is None:
        return None
    return Problem(
        seat=event.seat,
        given=f"The century is over, and **{zone_name(event.zone)}** is scored next.",
        ask=f"How many of @{event.seat}’s workers then cascade to {event.onward}?",
        answer=event.workers,
        working=_half_of_majority(state, event.seat, event.zone),
    )


@quiz(events.Cascaded, "Q8.5", "The last zone")
def last_zone(event: events.Cascaded, state: State) -> Problem | None:
    if event.onward is not None:
        return None
    return Problem(
        seat=event.seat,
        given=f"The last zone of this century’s scoring is **{event.zone}**, and it is next.",
        ask=f"How many of @{event.seat}’s workers come back from it as active workers?",
        answer=event.workers,
        working=_half_of_majority(state, event.seat, event.zone),
    )


@quiz(events.ZoneScored, "Q8.2", "Scoring a zone")
def zone_points(event: events.ZoneScored, state: State) -> Problem:
    own = state.zones[event.zone][event.seat]
    return Problem(
        seat=event.seat,
        given=f"The century is over, and **{zone_name(event.zone)}** is scored next.",
        ask=f"How many VP does @{event.seat} score in this one zone?",
        answer=event.workers,
        working=(
            f"@{event.seat} has {workers(own)} in {zone_name(event.zone)}.",
            f"Each scores 1 VP, with or without the majority: {own} × 1 = **{own}**.",
        ),
    )


@quiz(events.Completed, "Q4.5", "Stars for a building")
def stars(event: events.Completed, state: State) -> Problem | None:
    work = state.works.get(event.site)
    # A move that fills a spot first would show another tile than the one that is completed.
    if work is None or not event.stars or len(work.spots) != event.stars:
        return None
    own = work.spots.count(event.seat)
    others = len(work.spots) - own
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} completes the tile on **{event.site}**.",
        ask=f"How many stars does @{event.seat}’s marker get?",
        answer=event.stars,
        working=(
            f"@{event.seat} has filled {count(own, 'spot')} there, and the others {others}.",
            f"Each filled spot is a star, whoever filled it: {worked_sum([own, others])}.",
        ),
    )


@quiz(events.Completed, "Q4.5", "Workers leave a building")
def workers_to_zone(event: events.Completed, state: State) -> Problem | None:
    work = state.works.get(event.site)
    if work is None or not work.spots or state.holder(Leader.POLITICS) in work.spots:
        return None
    spots, cost = len(work.spots), state.config.cost[event.site]
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} completes the tile on **{event.site}**.",
        ask=f"How many workers, of all players together, go from it to {COLOUR[event.site]}?",
        answer=event.workers,
        working=(
            f"The tile has {count(spots, 'filled spot')}.",
            f"In its district a spot takes {workers(cost)}, as the squares on the hub show.",
            f"They all go to the zone of the tile’s colour: {spots} × {cost} = **{spots * cost}**.",
        ),
    )


@quiz(events.Contributed, "Q4.7", "Contributing")
def contributing(event: events.Contributed, state: State) -> Problem:
    active, cost = state.active[event.seat], state.config.cost[event.site]
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} contributes to the tile on **{event.site}**.",
        ask=f"How many active workers has @{event.seat} left, before any district action?",
        answer=active - event.workers,
        working=(
            f"@{event.seat} has {count(active, 'active worker')}.",
            f"In that district a spot takes {workers(cost)}, as the squares on the hub show.",
            f"A contribution fills exactly one spot: {worked_sum([active, -cost])}.",
        ),
    )


@quiz(events.Followed, "Q6.1", "Taking a leader")
def taking_a_leader(event: events.Followed, state: State) -> Problem | None:
    holders = [f"@{seat}" for seat in state.seats if seat != event.seat and state.leaders[seat]]
    if event.workers < event.others:
        return None
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} takes a leader.",
        ask=f"How many workers does @{event.seat} activate for that?",
        answer=event.workers,
        working=(
            f"The display lacks {count(len(holders), 'leader')}, taken by {listed(holders)}.",
            f"Each of those activates 1 worker: {len(holders)} × 1 = **{len(holders)}**.",
        ),
    )


def _district_points(state: State, number: int) -> str:
    points = state.config.parts.district_points
    return (
        f"For 0 / 1 / 2 / 3 or more, the district pays {series(points)} VP. "
        f"So {number} pays **{points[min(number, 3)]}**."
    )


def _points_table(state: State) -> str:
    return series(state.config.parts.district_points)


@quiz(events.Studied, "Q5.16", "The Academic district")
def academic(event: events.Studied, state: State) -> Problem:
    zones = [zone_name(zone) for zone in ZONES if state.zones[zone][event.seat]]
    where = f"{count(len(zones), 'zone')}: {listed(zones)}" if zones else "0 zones"
    return Problem(
        seat=event.seat,
        given=(
            f"@{event.seat} gets the **Academic** action, which pays {_points_table(state)} VP "
            "for being in 0 / 1 / 2 / 3 or more zones."
        ),
        ask=f"How many VP does @{event.seat} score?",
        answer=event.points,
        working=(f"@{event.seat} has workers in {where}.", _district_points(state, len(zones))),
    )


@quiz(events.CultureScored, "Q6.6", "The culture leader")
def culture_leader(event: events.CultureScored, state: State) -> Problem:
    spots, points = len(state.works[event.site].spots), state.config.culture_points
    return Problem(
        seat=event.seat,
        given=(
            f"@{event.seat} completes the tile on **{event.site}**, holding the culture leader. "
            f"It pays {series(points)} VP for a marker of 1 / 2 / 3 stars."
        ),
        ask=f"How many VP does @{event.seat} score at once?",
        answer=event.points,
        working=(
            f"The tile has {count(spots, 'filled spot')}, so it gets {count(spots, 'star')}.",
            f"For that the leader pays **{points[spots - 1]}**.",
        ),
    )


@quiz(events.UnfinishedScored, "Q9.2", "Unfinished tiles")
def unfinished(event: events.UnfinishedScored, state: State) -> Problem:
    seat, cost = event.seat, state.config.cost
    spots = {site: work.spots.count(seat) for site, work in state.works.items()}
    on = {site: number * cost[site] for site, number in spots.items() if number}
    return Problem(
        seat=seat,
        given="The game is over, and some tiles are still under construction.",
        ask=f"How many VP does @{seat} score for workers on those tiles?",
        answer=event.points,
        working=(
            *(
                f"On {site}, @{seat} has {count(spots[site], 'spot')} of {workers(cost[site])}: "
                f"{spots[site]} × {cost[site]} = {number}."
                for site, number in on.items()
            ),
            f"Each of these workers scores a point: {worked_sum(on.values())}.",
        ),
    )


@quiz(events.ActiveScored, "Q9.3", "Active workers at the end")
def active_workers(event: events.ActiveScored, state: State) -> Problem:
    active = state.active[event.seat]
    return Problem(
        seat=event.seat,
        given="The game is over, and the workers on the players’ mats are scored.",
        ask=f"How many VP does @{event.seat} score for them?",
        answer=event.points,
        working=(
            f"@{event.seat} has {count(active, 'active worker')}. Passive ones score nothing.",
            f"Every 2 score a point, rounded down: {active} ÷ 2 = **{active // 2}**.",
        ),
    )


@quiz(events.MainGroupScored, "Q9.5", "The main group")
def main_group(event: events.MainGroupScored, state: State) -> Problem:
    sites, worth = groups.main_group(state, event.seat), state.config.parts.star_values
    found = [state.markers[site].stars for site in sites]
    return Problem(
        seat=event.seat,
        given=f"The game is over. @{event.seat}’s main group is **{listed(sites)}**.",
        ask=f"How many VP does @{event.seat} score for this group?",
        answer=event.points,
        working=(
            f"In the main group, markers of 1 / 2 / 3 stars score {series(worth)} VP.",
            f"The stars here are {listed(map(str, found))}.",
            f"That makes {worked_sum(worth[number - 1] for number in found)}.",
        ),
    )


@quiz(events.StarsScored, "Q9.5", "Buildings outside the main group")
def other_buildings(event: events.StarsScored, state: State) -> Problem:
    seat, main = event.seat, groups.main_group(state, event.seat)
    others = {s: state.markers[s].stars for s in groups.buildings(state, seat) if s not in main}
    each = listed(f"{count(number, 'star')} on {site}" for site, number in others.items())
    return Problem(
        seat=seat,
        given=f"The game is over. @{seat}’s main group is **{listed(main)}**.",
        ask=f"How many VP do all of @{seat}’s other markers score together?",
        answer=event.points,
        working=(
            f"Outside the main group, @{seat} has {each}.",
            f"There a star is worth one point: {worked_sum(others.values())}.",
        ),
    )
