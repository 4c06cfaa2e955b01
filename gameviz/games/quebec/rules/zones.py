"""Scoring the zones (Q8)."""

from gameviz.engine import Auto
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import Zone, scoring_order
from gameviz.games.quebec.components.terms import Effect
from gameviz.games.quebec.rules import event_cards
from gameviz.games.quebec.state import State, Tally


def scored_zones(state: State) -> tuple[Zone, ...]:
    """Q8.1. The summary's family game leaves out the citadel (Q8.6)."""
    order = scoring_order(state.century)
    return order[1:] if state.config.summary and not state.config.full else order


def scoring_steps(state: State) -> list["ScoreZone"]:
    order, barred = scored_zones(state), event_cards.barred_from_cascading(state)
    onward = (*order[1:], None)
    return [ScoreZone(*pair, barred) for pair in zip(order, onward, strict=True)]


def majority(workers: list[int]) -> list[int]:
    """Q8.3."""
    most = max(workers)
    return [seat for seat, count in enumerate(workers) if count == most] if most else []


class ScoreZone(Auto[State], frozen=True):
    zone: Zone
    onward: Zone | None
    barred: tuple[int, ...]

    def scene(self, state: State) -> str:
        return self.zone.capitalize()

    def run(self, state: State) -> None:
        zone, category = self.zone, f"zones{state.century}"
        counted = tuple(state.zones[zone])
        before = state.score[:]
        for seat, workers in enumerate(counted):
            if workers:
                state.award("Q8.2", seat, workers, category, events.ZoneScored, seat, zone, workers)
        if not any(counted):
            state.emit("Q8.3", events.ZoneEmpty, zone)
        elif state.config.full:
            self.cascade(state)
        else:
            self.pay_bonus(state)
        points = tuple([now - old for now, old in zip(state.score, before, strict=True)])
        cascaded = tuple([old - now for old, now in zip(counted, state.zones[zone], strict=True)])
        state.tallies += (Tally(zone, counted, points, cascaded, self.onward),)

    def cascade(self, state: State) -> None:
        """Q8.4, Q8.5."""
        zone, onward, here = self.zone, self.onward, state.zones[self.zone]
        leading = majority(here)
        everybody = zone == Zone.CITADEL and state.in_force(Effect.OPEN_CITADEL) is not None
        rule = "Q10.9" if everybody else "Q8.4" if onward else "Q8.5"
        for seat in state.seats if everybody else leading:
            half = here[seat] // 2
            # The 1759 card prints its own cap, which holds in the summary's reading too.
            uncapped = state.config.summary and not everybody
            workers = half if uncapped else min(half, state.config.parts.cascade_cap)
            if not workers:
                continue
            if seat in self.barred:
                state.emit("Q10.19", events.Blocked, seat, zone, workers, None)
            elif (
                onward
                and state.in_force(Effect.COMPANY_TO_CASCADE)
                and not state.zones[onward][seat]
            ):
                state.emit("Q10.20", events.Blocked, seat, zone, workers, onward)
            else:
                here[seat] -= workers
                (state.zones[onward] if onward else state.active)[seat] += workers
                capped = workers < half
                state.emit(
                    rule, events.Cascaded, seat, zone, workers, onward, capped, not everybody
                )

    def pay_bonus(self, state: State) -> None:
        """Q8.6."""
        zone, here = self.zone, state.zones[self.zone]
        for seat in majority(here):
            if vp := min(here[seat] // 2, state.config.parts.family_bonus_cap):
                state.award(
                    "Q8.6", seat, vp, "bonuses", events.BonusScored, seat, zone, here[seat], vp
                )
