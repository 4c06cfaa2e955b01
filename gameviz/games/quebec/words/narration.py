"""A sentence for each event."""

from gameviz.engine import Narration, count, listed
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import COLOUR, DISTRICT_AT, DISTRICT_OF
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import phrases
from gameviz.games.quebec.words.phrases import NUMERALS, workers, zone_name

told = Narration[State]()


def _short(active: int) -> str:
    return f", using {active} active for lack of passive ones" if active else ""


@told(events.Dealt)
def _(event: events.Dealt, state: State) -> str:
    return "The tiles are dealt onto the sites of their colours. A blue disc marks those available."


@told(events.GoesFirst)
def _(event: events.GoesFirst, state: State) -> str:
    return f"@{event.seat} is drawn to go first."


@told(events.Revealed)
def _(event: events.Revealed, state: State) -> str:
    kind = "The goal for the whole game" if event.century == 1 else "This century’s event"
    effect = phrases.event_text(state.config, state.config.parts.events[event.year])
    return f"{kind} is **{phrases.card_name(state.config, event.year)}**. {effect}."


@told(events.Started)
def _(event: events.Started, state: State) -> str:
    how = " with the neutral architect" if event.neutral else ""
    return f"@{event.seat} starts a building on **{event.site}**{how}."


@told(events.Withdrew)
def _(event: events.Withdrew, state: State) -> str:
    whose = "the neutral" if event.neutral else "an"
    return (
        f"@{event.seat} moves {whose} architect with no tile left to start: **the century ends**."
    )


@told(events.Completed)
def _(event: events.Completed, state: State) -> str:
    marker = f"@{event.seat}’s **{event.stars}-star** marker" if event.stars else "no marker"
    go = "goes" if event.workers == 1 else "go"
    if event.workers:
        return (
            f"{event.site} is completed with {marker}; {workers(event.workers)} "
            f"{go} to {COLOUR[event.site]}."
        )
    return f"{event.site} is completed with {marker}."


@told(events.MarkerDenied)
def _(event: events.MarkerDenied, state: State) -> str:
    return "Under this century’s event, one filled spot earns no marker."


@told(events.Activated)
def _(event: events.Activated, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} has no passive worker to activate."
    short = f" instead of {event.due}, having no more" if event.workers < event.due else ""
    return f"@{event.seat} activates {workers(event.workers)}{short}."


@told(events.Contributed)
def _(event: events.Contributed, state: State) -> str:
    whose = "their own" if event.builder == event.seat else f"@{event.builder}’s"
    return f"@{event.seat} puts {workers(event.workers)} on {whose} tile on **{event.site}**."


@told(events.ActionGained)
def _(event: events.ActionGained, state: State) -> str:
    why = "The religion leader" if event.by_leader else "Helping a rival"
    return f"{why} earns the **{DISTRICT_AT[event.site].action.capitalize()}** action."


@told(events.NoAction)
def _(event: events.NoAction, state: State) -> str:
    return "Under one’s own architect there is no district action."


@told(events.Sent)
def _(event: events.Sent, state: State) -> str:
    return f"@{event.seat} sends an active worker to **{zone_name(event.zone)}**."


@told(events.Picked)
def _(event: events.Picked, state: State) -> str:
    return f"@{event.seat} picks the action of the **{DISTRICT_OF[event.action].name}**."


@told(events.Declined)
def _(event: events.Declined, state: State) -> str:
    return f"@{event.seat} declines this part of the action."


@told(events.Lapsed)
def _(event: events.Lapsed, state: State) -> str:
    match event.lacking:
        case events.Lack.RESERVE:
            return f"@{event.seat} has no worker left to add to a zone."
        case events.Lack.PASSIVE_WORKER:
            return f"@{event.seat} has no passive worker to activate."
        case events.Lack.ZONE_WORKER:
            return f"@{event.seat} has no worker in a zone to shift."
        case events.Lack.SPOT:
            return f"@{event.seat} has no further spot that the reserve can fill."
        case events.Lack.MARKER:
            return f"@{event.seat} has no marker to raise."


@told(events.Placed)
def _(event: events.Placed, state: State) -> str:
    where = f"**{zone_name(event.zone)}**"
    return (
        f"@{event.seat} adds {workers(event.workers)} from the "
        f"reserve to {where}{_short(event.active)}."
    )


@told(events.Shifted)
def _(event: events.Shifted, state: State) -> str:
    way = f"from {zone_name(event.origin)} to **{zone_name(event.zone)}**"
    return f"@{event.seat} shifts {workers(event.workers)} {way}."


@told(events.Filled)
def _(event: events.Filled, state: State) -> str:
    paid = f"{workers(event.workers)} from the reserve{_short(event.active)}"
    return (
        f"@{event.seat} fills a spot on **{event.site}** with {paid}. It gives no district action."
    )


@told(events.Raised)
def _(event: events.Raised, state: State) -> str:
    return f"@{event.seat} raises the marker on {event.site} to **{event.stars} stars**."


@told(events.IrishPoint)
def _(event: events.IrishPoint, state: State) -> str:
    return f"@{event.seat} scores **1 VP** for the Irish action."


@told(events.Entertained)
def _(event: events.Entertained, state: State) -> str:
    return (
        f"@{event.seat} scores **{event.points} VP** for having "
        f"{count(event.active, 'active worker')} left."
    )


@told(events.Studied)
def _(event: events.Studied, state: State) -> str:
    return (
        f"@{event.seat} scores **{event.points} VP** for being "
        f"in {count(len(event.zones), 'zone')}."
    )


@told(events.LeaderTaken)
def _(event: events.LeaderTaken, state: State) -> str:
    return (
        f"@{event.seat} takes the **{event.leader} leader**: "
        f"{phrases.leader_text(state.config, event.leader)}."
    )


@told(events.Followed)
def _(event: events.Followed, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} has no passive worker to activate."
    short = ", having no more" if event.workers < event.others else ""
    taken = count(event.others, "leader")
    return f"With {taken} taken before, @{event.seat} activates {workers(event.workers)}{short}."


@told(events.NotFollowed)
def _(event: events.NotFollowed, state: State) -> str:
    return "Under this century’s event, taking a leader activates no workers."


@told(events.Redirected)
def _(event: events.Redirected, state: State) -> str:
    way = f"from {event.site} to **{event.zone}**"
    return f"With the politics leader, @{event.seat} sends {workers(event.workers)} {way}."


@told(events.CultureScored)
def _(event: events.CultureScored, state: State) -> str:
    return (
        f"The culture leader gives @{event.seat} **{event.points} VP** "
        f"for {count(event.stars, 'star')}."
    )


@told(events.NeutralLeaves)
def _(event: events.NeutralLeaves, state: State) -> str:
    return f"The neutral architect leaves {event.site} before the scoring."


@told(events.LeadersReturned)
def _(event: events.LeadersReturned, state: State) -> str:
    return "The leaders return to the display."


@told(events.RanOut)
def _(event: events.RanOut, state: State) -> str:
    return (
        f"@{event.seat} has no worker left, active or passive: "
        f"**century {NUMERALS[event.century]} ends**."
    )


@told(events.ZoneScored)
def _(event: events.ZoneScored, state: State) -> str:
    return (
        f"@{event.seat} scores **{event.workers} VP** for "
        f"{workers(event.workers)} in {zone_name(event.zone)}."
    )


@told(events.ZoneEmpty)
def _(event: events.ZoneEmpty, state: State) -> str:
    return f"Nobody is in {zone_name(event.zone)}, so it has no majority."


@told(events.Cascaded)
def _(event: events.Cascaded, state: State) -> str:
    why = f"With the majority in {zone_name(event.zone)}" if event.majority else "Under the event"
    share = "the most allowed" if event.capped else "half"
    if event.onward is None:
        return (
            f"{why}, the last zone, "
            f"@{event.seat} takes **{event.workers} back as active** ({share})."
        )
    return f"{why}, @{event.seat} **cascades {event.workers} to {event.onward}** ({share})."


@told(events.Blocked)
def _(event: events.Blocked, state: State) -> str:
    why = (
        f"having no worker in {event.lacking}"
        if event.lacking
        else "not having been in all four corners"
    )
    return f"@{event.seat} cannot cascade from {zone_name(event.zone)}, {why}."


@told(events.BonusScored)
def _(event: events.BonusScored, state: State) -> str:
    share = "the most allowed" if event.points < event.workers // 2 else "half"
    where = zone_name(event.zone)
    return (
        f"With the majority in {where}, "
        f"@{event.seat} scores a bonus of **{event.points} VP** ({share})."
    )


@told(events.ZonesCleared)
def _(event: events.ZonesCleared, state: State) -> str:
    return "The workers in the zones become passive. Those on tiles stay."


@told(events.CenturyBegan)
def _(event: events.CenturyBegan, state: State) -> str:
    closed = f", closing {count(event.closed, 'tile')} never started" if event.closed else ""
    opened = count(event.opened, "new tile")
    return f"@{event.first} opens **century {NUMERALS[event.century]}** with {opened}{closed}."


@told(events.RaceWon)
def _(event: events.RaceWon, state: State) -> str:
    place = "second" if event.place else "first"
    return (
        f"@{event.seat} is the {place} to reach the event’s goal and scores **{event.points} VP**."
    )


@told(events.Ranked)
def _(event: events.Ranked, state: State) -> str:
    short = ", having no more" if event.workers < event.rank else ""
    return f"@{event.seat}, in place {event.rank} by VP, activates {workers(event.workers)}{short}."


@told(events.Deactivated)
def _(event: events.Deactivated, state: State) -> str:
    return f"The event cuts @{event.seat}’s active workers by {event.workers}, to {event.limit}."


@told(events.Celebrated)
def _(event: events.Celebrated, state: State) -> str:
    return f"The event gives @{event.seat} **{event.points} VP** for being in all five zones."


@told(events.Conscripted)
def _(event: events.Conscripted, state: State) -> str:
    return (
        f"The event takes @{event.seat}’s {workers(event.workers)} out of {zone_name(event.zone)}."
    )


@told(events.LargestGroup)
def _(event: events.LargestGroup, state: State) -> str:
    size = count(len(event.sites), "building")
    return f"The event gives @{event.seat} **{event.points} VP** for the largest group, of {size}."


@told(events.UnfinishedScored)
def _(event: events.UnfinishedScored, state: State) -> str:
    return (
        f"@{event.seat} scores **{event.points} VP** for {workers(event.points)} "
        f"still on {listed(event.sites)}."
    )


@told(events.ActiveScored)
def _(event: events.ActiveScored, state: State) -> str:
    return (
        f"@{event.seat} scores **{event.points} VP** for {event.workers} active workers, "
        "at 1 per pair."
    )


@told(events.MainGroupScored)
def _(event: events.MainGroupScored, state: State) -> str:
    working = (
        " + ".join(map(str, event.values)) if len(event.values) > 1 else f"{event.sites[0]} alone"
    )
    return f"@{event.seat} scores **{event.points} VP** for the main group ({working})."


@told(events.StarsScored)
def _(event: events.StarsScored, state: State) -> str:
    kind = "other building" if state.config.full else "building"
    return (
        f"@{event.seat} scores **{event.points} VP** for the stars "
        f"on {count(len(event.sites), kind)}."
    )


@told(events.Won)
def _(event: events.Won, state: State) -> str:
    winners = listed(f"@{seat}" for seat in event.seats)
    if len(event.seats) == 1:
        return f"{winners} wins with **{event.points} VP**."
    return f"{winners} are level on **{event.points} VP**, and share the win (house rule)."
