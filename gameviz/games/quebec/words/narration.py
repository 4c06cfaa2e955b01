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
def _(e: events.Dealt, state: State) -> str:
    return "The tiles are dealt onto the sites of their colours. A blue disc marks those available."


@told(events.GoesFirst)
def _(e: events.GoesFirst, state: State) -> str:
    return f"@{e.seat} is drawn to go first."


@told(events.Revealed)
def _(e: events.Revealed, state: State) -> str:
    kind = "The goal for the whole game" if e.century == 1 else "This century’s event"
    effect = phrases.event_text(state.config, state.config.parts.events[e.year])
    return f"{kind} is **{phrases.card_name(state.config, e.year)}**. {effect}."


@told(events.Started)
def _(e: events.Started, state: State) -> str:
    how = " with the neutral architect" if e.neutral else ""
    return f"@{e.seat} starts a building on **{e.site}**{how}."


@told(events.Withdrew)
def _(e: events.Withdrew, state: State) -> str:
    whose = "the neutral" if e.neutral else "an"
    return f"@{e.seat} moves {whose} architect with no tile left to start: **the century ends**."


@told(events.Completed)
def _(e: events.Completed, state: State) -> str:
    marker = f"@{e.seat}’s **{e.stars}-star** marker" if e.stars else "no marker"
    go = "goes" if e.workers == 1 else "go"
    if e.workers:
        return (
            f"{e.site} is completed with {marker}; {workers(e.workers)} {go} to {COLOUR[e.site]}."
        )
    return f"{e.site} is completed with {marker}."


@told(events.MarkerDenied)
def _(e: events.MarkerDenied, state: State) -> str:
    return "Under this century’s event, one filled spot earns no marker."


@told(events.Activated)
def _(e: events.Activated, state: State) -> str:
    if not e.workers:
        return f"@{e.seat} has no passive worker to activate."
    short = f" instead of {e.due}, having no more" if e.workers < e.due else ""
    return f"@{e.seat} activates {workers(e.workers)}{short}."


@told(events.Contributed)
def _(e: events.Contributed, state: State) -> str:
    whose = "their own" if e.builder == e.seat else f"@{e.builder}’s"
    return f"@{e.seat} puts {workers(e.workers)} on {whose} tile on **{e.site}**."


@told(events.ActionGained)
def _(e: events.ActionGained, state: State) -> str:
    why = "The religion leader" if e.by_leader else "Helping a rival"
    return f"{why} earns the **{DISTRICT_AT[e.site].action.capitalize()}** action."


@told(events.NoAction)
def _(e: events.NoAction, state: State) -> str:
    return "Under one’s own architect there is no district action."


@told(events.Sent)
def _(e: events.Sent, state: State) -> str:
    return f"@{e.seat} sends an active worker to **{zone_name(e.zone)}**."


@told(events.Picked)
def _(e: events.Picked, state: State) -> str:
    return f"@{e.seat} picks the action of the **{DISTRICT_OF[e.action].name}**."


@told(events.Declined)
def _(e: events.Declined, state: State) -> str:
    return f"@{e.seat} skips this step, which is optional."


@told(events.Lapsed)
def _(e: events.Lapsed, state: State) -> str:
    return f"@{e.seat} has no {e.lacking}."


@told(events.Placed)
def _(e: events.Placed, state: State) -> str:
    where = f"**{zone_name(e.zone)}**"
    return f"@{e.seat} adds {workers(e.workers)} from the reserve to {where}{_short(e.active)}."


@told(events.Shifted)
def _(e: events.Shifted, state: State) -> str:
    way = f"from {zone_name(e.origin)} to **{zone_name(e.zone)}**"
    return f"@{e.seat} shifts {workers(e.workers)} {way}."


@told(events.Filled)
def _(e: events.Filled, state: State) -> str:
    paid = f"{workers(e.workers)} from the reserve{_short(e.active)}"
    return f"@{e.seat} fills a spot on **{e.site}** with {paid}. It gives no district action."


@told(events.Raised)
def _(e: events.Raised, state: State) -> str:
    return f"@{e.seat} raises the marker on {e.site} to **{e.stars} stars**."


@told(events.IrishPoint)
def _(e: events.IrishPoint, state: State) -> str:
    return f"@{e.seat} scores **1 VP** for the Irish action."


@told(events.Entertained)
def _(e: events.Entertained, state: State) -> str:
    return f"@{e.seat} scores **{e.points} VP** for having {count(e.active, 'active worker')} left."


@told(events.Studied)
def _(e: events.Studied, state: State) -> str:
    return f"@{e.seat} scores **{e.points} VP** for being in {count(len(e.zones), 'zone')}."


@told(events.LeaderTaken)
def _(e: events.LeaderTaken, state: State) -> str:
    return (
        f"@{e.seat} takes the **{e.leader} leader**: {phrases.leader_text(state.config, e.leader)}."
    )


@told(events.Followed)
def _(e: events.Followed, state: State) -> str:
    if not e.workers:
        return f"@{e.seat} has no passive worker to activate."
    short = ", having no more" if e.workers < e.others else ""
    taken = count(e.others, "leader")
    return f"With {taken} taken before, @{e.seat} activates {workers(e.workers)}{short}."


@told(events.NotFollowed)
def _(e: events.NotFollowed, state: State) -> str:
    return "Under this century’s event, taking a leader activates no workers."


@told(events.Redirected)
def _(e: events.Redirected, state: State) -> str:
    way = f"from {e.site} to **{e.zone}**"
    return f"With the politics leader, @{e.seat} sends {workers(e.workers)} {way}."


@told(events.CultureScored)
def _(e: events.CultureScored, state: State) -> str:
    return f"The culture leader gives @{e.seat} **{e.points} VP** for {count(e.stars, 'star')}."


@told(events.NeutralLeaves)
def _(e: events.NeutralLeaves, state: State) -> str:
    return f"The neutral architect leaves {e.site} before the scoring."


@told(events.LeadersReturned)
def _(e: events.LeadersReturned, state: State) -> str:
    return "The leaders return to the display."


@told(events.RanOut)
def _(e: events.RanOut, state: State) -> str:
    return (
        f"@{e.seat} has no worker left, active or passive: **century {NUMERALS[e.century]} ends**."
    )


@told(events.ZoneScored)
def _(e: events.ZoneScored, state: State) -> str:
    return f"@{e.seat} scores **{e.workers} VP** for {workers(e.workers)} in {zone_name(e.zone)}."


@told(events.ZoneEmpty)
def _(e: events.ZoneEmpty, state: State) -> str:
    return f"Nobody is in {zone_name(e.zone)}, so it has no majority."


@told(events.Cascaded)
def _(e: events.Cascaded, state: State) -> str:
    why = f"With the majority in {zone_name(e.zone)}" if e.majority else "Under the event"
    share = "the most allowed" if e.capped else "half"
    if e.onward is None:
        return f"{why}, the last zone, @{e.seat} takes **{e.workers} back as active** ({share})."
    return f"{why}, @{e.seat} **cascades {e.workers} to {e.onward}** ({share})."


@told(events.Blocked)
def _(e: events.Blocked, state: State) -> str:
    why = f"having no worker in {e.lacking}" if e.lacking else "not having been in all four corners"
    return f"@{e.seat} cannot cascade from {zone_name(e.zone)}, {why}."


@told(events.BonusScored)
def _(e: events.BonusScored, state: State) -> str:
    share = "the most allowed" if e.points < e.workers // 2 else "half"
    where = zone_name(e.zone)
    return f"With the majority in {where}, @{e.seat} scores a bonus of **{e.points} VP** ({share})."


@told(events.ZonesCleared)
def _(e: events.ZonesCleared, state: State) -> str:
    return "The workers in the zones become passive. Those on tiles stay."


@told(events.CenturyBegan)
def _(e: events.CenturyBegan, state: State) -> str:
    closed = f", closing {count(e.closed, 'tile')} never started" if e.closed else ""
    opened = count(e.opened, "new tile")
    return f"@{e.first} opens **century {NUMERALS[e.century]}** with {opened}{closed}."


@told(events.RaceWon)
def _(e: events.RaceWon, state: State) -> str:
    place = "second" if e.place else "first"
    return f"@{e.seat} is the {place} to reach the event’s goal and scores **{e.points} VP**."


@told(events.Ranked)
def _(e: events.Ranked, state: State) -> str:
    short = ", having no more" if e.workers < e.rank else ""
    return f"@{e.seat}, in place {e.rank} by VP, activates {workers(e.workers)}{short}."


@told(events.Deactivated)
def _(e: events.Deactivated, state: State) -> str:
    return f"The event cuts @{e.seat}’s active workers by {e.workers}, to {e.limit}."


@told(events.Celebrated)
def _(e: events.Celebrated, state: State) -> str:
    return f"The event gives @{e.seat} **{e.points} VP** for being in all five zones."


@told(events.Conscripted)
def _(e: events.Conscripted, state: State) -> str:
    return f"The event takes @{e.seat}’s {workers(e.workers)} out of {zone_name(e.zone)}."


@told(events.LargestGroup)
def _(e: events.LargestGroup, state: State) -> str:
    size = count(len(e.sites), "building")
    return f"The event gives @{e.seat} **{e.points} VP** for the largest group, of {size}."


@told(events.UnfinishedScored)
def _(e: events.UnfinishedScored, state: State) -> str:
    return f"@{e.seat} scores **{e.points} VP** for {workers(e.points)} still on {listed(e.sites)}."


@told(events.ActiveScored)
def _(e: events.ActiveScored, state: State) -> str:
    return f"@{e.seat} scores **{e.points} VP** for {e.workers} active workers, at 1 per pair."


@told(events.MainGroupScored)
def _(e: events.MainGroupScored, state: State) -> str:
    working = " + ".join(map(str, e.values)) if len(e.values) > 1 else f"{e.sites[0]} alone"
    return f"@{e.seat} scores **{e.points} VP** for the main group ({working})."


@told(events.StarsScored)
def _(e: events.StarsScored, state: State) -> str:
    kind = "other building" if state.config.full else "building"
    return f"@{e.seat} scores **{e.points} VP** for the stars on {count(len(e.sites), kind)}."


@told(events.Won)
def _(e: events.Won, state: State) -> str:
    winners = listed(f"@{seat}" for seat in e.seats)
    if len(e.seats) == 1:
        return f"{winners} wins with **{e.points} VP**."
    return f"{winners} are level on **{e.points} VP**, and share the win (house rule)."
