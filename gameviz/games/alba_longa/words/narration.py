"""A sentence for every event."""

from gameviz.engine import Narration, count, listed
from gameviz.games.alba_longa import events
from gameviz.games.alba_longa.components.terms import BARRACKS, FIELDS, MARKET, QUARRY, TEMPLE, Good
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import phrases
from gameviz.games.alba_longa.words.phrases import HOUSE_RULE, ruled_city, stand_in

told = Narration[State]()


@told(events.Founded)
def _(event: events.Founded, state: State) -> str:
    config = state.config
    return (
        f"@{event.seat} rules **{config.names[event.seat]}**, with "
        f"{count(config.start_population, 'worker')} and {config.start_silver} silver."
    )


@told(events.Started)
def _(event: events.Started, state: State) -> str:
    return f"@{event.seat} takes the King of Kings card and is the **start player**."


@told(events.WeatherShown)
def _(event: events.WeatherShown, state: State) -> str:
    wheat = state.config.kinds[event.kind].normal
    label = stand_in(state.config, f"weather.{event.kind}.normal")
    return f"Year {event.year} will be **{event.kind}**: {wheat} wheat per farmer{label}."


@told(events.SeasonBegan)
def _(event: events.SeasonBegan, state: State) -> str:
    cost = state.config.dice_cost_track[0]
    return f"The **{event.season} season** of year {event.year} begins, at dice cost {cost}."


@told(events.Sold)
def _(event: events.Sold, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} sells no workers."
    silver, label = event.workers * state.config.sale_price, stand_in(state.config, "sale_price")
    return (
        f"@{event.seat} sells {count(event.workers, 'worker')} for **{silver} silver**{label}, "
        f"and the population falls to {event.population}."
    )


@told(events.PlacedFree)
def _(event: events.PlacedFree, state: State) -> str:
    if event.slave:
        return f"@{event.seat} puts a slave in the **{event.place}** for this season{HOUSE_RULE}."
    return f"@{event.seat} sends a worker from a special space to the **{event.place}**, free."


@told(events.StoppedPlacing)
def _(event: events.StoppedPlacing, state: State) -> str:
    if event.lapsed:
        return f"@{event.seat} lets {count(event.lapsed, 'free placement')} lapse."
    return f"@{event.seat} keeps the waiting slaves for later."


@told(events.HeldCourt)
def _(event: events.HeldCourt, state: State) -> str:
    if not event.silver:
        return f"@{event.seat} **holds court** at cost 0."
    return f"@{event.seat} **holds court**, paying {event.silver} silver onto stall {event.stall}."


@told(events.Withdrew)
def _(event: events.Withdrew, state: State) -> str:
    why = "" if event.could_pay else "cannot pay the dice cost and "
    return f"@{event.seat} {why}**withdraws** for this season, with {event.idle} still idle."


@told(events.Rolled)
def _(event: events.Rolled, state: State) -> str:
    return f"@{event.seat} rolls **{phrases.roll(event.dice)}**."


@told(events.Sent)
def _(event: events.Sent, state: State) -> str:
    die, workers = f"the {event.die} {event.value}", count(event.workers, "worker")
    got = f"buys {die} for {state.config.die_price} silver" if event.bought else f"takes {die}"
    return f"@{event.seat} {got} and sends **{workers} to the {event.place}**."


@told(events.AllPlaced)
def _(event: events.AllPlaced, state: State) -> str:
    return f"@{event.seat} has no idle worker left, and is out for this season."


@told(events.LeftDice)
def _(event: events.LeftDice, state: State) -> str:
    return f"@{event.seat} takes no die and stays in. All four are on offer."


@told(events.Passed)
def _(event: events.Passed, state: State) -> str:
    return (
        f"@{event.seat} "
        + {
            events.Why.CHOICE: "buys no die, and stays in.",
            events.Why.NO_SILVER: "cannot pay for a die, and passes.",
            events.Why.NO_DIE: "finds no die to use, and passes.",
        }[event.why]
    )


@told(events.PaidStall)
def _(event: events.PaidStall, state: State) -> str:
    return f"@{event.seat} puts the {event.silver} silver for the die on **stall {event.stall}**."


@told(events.LapBegan)
def _(event: events.LapBegan, state: State) -> str:
    change = "rises to" if event.risen else "is"
    return f"A new lap begins at the start player's seat: the dice cost {change} **{event.cost}**."


@told(events.AssigningEnded)
def _(event: events.AssigningEnded, state: State) -> str:
    return "Everybody is out, so the workers do their jobs."


@told(events.FullyEmployed)
def _(event: events.FullyEmployed, state: State) -> str:
    silver = state.config.planning.full_employment_silver
    return f"@{event.seat} left nobody idle and gains **{silver} silver**{HOUSE_RULE}."


@told(events.Led)
def _(event: events.Led, state: State) -> str:
    planning = state.config.planning
    bonus = {
        BARRACKS: f"defends with {planning.defence} more",
        MARKET: f"earns {planning.market_silver} more silver",
        QUARRY: f"counts {count(planning.quarry_workers, 'more worker')} there",
        TEMPLE: "holds the Mark of Piety",
        FIELDS: f"so reaped {planning.fields_wheat} of that wheat as a bonus",
    }[event.place]
    return f"@{event.seat} **leads the {event.place}** and {bonus}{HOUSE_RULE}."


@told(events.TargetSealed)
def _(event: events.TargetSealed, state: State) -> str:
    card = "a city card" if event.target is None else f"**{state.config.names[event.target]}**"
    return f"@{event.seat} puts {card} face down as the target."


@told(events.TargetShown)
def _(event: events.TargetShown, state: State) -> str:
    city = ruled_city(state.config, event.target)
    return f"@{event.seat} **attacks** {city} with {count(event.soldiers, 'soldier')}."


@told(events.HeroSealed)
def _(event: events.HeroSealed, state: State) -> str:
    card = "a hero" if event.hero is None else f"**hero {event.hero}**"
    return f"@{event.seat} puts {card} face down."


@told(events.HeroShown)
def _(event: events.HeroShown, state: State) -> str:
    return f"@{event.seat} shows hero {event.hero}: strength {event.soldiers + event.hero}."


@told(events.AssisiHeroShown)
def _(event: events.AssisiHeroShown, state: State) -> str:
    return f"Assisi's top card is **hero {event.hero}**{HOUSE_RULE}."


@told(events.Attacked)
def _(event: events.Attacked, state: State) -> str:
    return phrases.battle_sum(state.config, event.battle)


@told(events.HitsShared)
def _(event: events.HitsShared, state: State) -> str:
    order = ", then ".join(f"@{seat}" for seat in event.seats)
    return f"The attackers spend the hits in turn, the strongest first{HOUSE_RULE}: {order}."


@told(events.Sabotaged)
def _(event: events.Sabotaged, state: State) -> str:
    city = ruled_city(state.config, event.seat)
    return f"@{event.attacker} **sabotages a {event.place.worker}** in {city}."


@told(events.Weakened)
def _(event: events.Weakened, state: State) -> str:
    fate = {
        MARKET: "stays and still counts for a stall, but earns nothing from the bank",
        FIELDS: "stays, but reaps less, and faith will not help",
    }.get(event.place, "goes home without working")
    return f"That {event.place.worker} {fate}."


@told(events.HitsLapsed)
def _(event: events.HitsLapsed, state: State) -> str:
    lapse = "1 hit lapses" if event.hits == 1 else f"{event.hits} hits lapse"
    return f"{state.config.names[event.seat]} has nobody left to sabotage, so {lapse}."


@told(events.Plundered)
def _(event: events.Plundered, state: State) -> str:
    if not event.amount:
        what = "slave" if event.good == Good.SLAVE else f"more {event.good}"
        return f"There is no {what} for @{event.seat} to gain{HOUSE_RULE}."
    source = "from Assisi" if event.from_assisi else "as spoils"
    return (
        f"@{event.seat} takes **{phrases.goods(event.good, event.amount)}** {source}{HOUSE_RULE}."
    )


@told(events.HeroesDiscarded)
def _(event: events.HeroesDiscarded, state: State) -> str:
    return "The heroes that were played are discarded."


@told(events.HeroesReturned)
def _(event: events.HeroesReturned, state: State) -> str:
    return f"@{event.seat} has played the last hero, and takes the whole set back."


@told(events.Earned)
def _(event: events.Earned, state: State) -> str:
    unpaid = f", and nothing for {event.sabotaged} sabotaged" if event.sabotaged else ""
    if not event.merchants:
        return f"The bank pays @{event.seat} nothing, as every merchant is sabotaged."
    paid = f"**{event.silver} silver**{stand_in(state.config, 'merchant_income')}"
    return f"The bank pays @{event.seat} {paid} for {count(event.merchants, 'merchant')}{unpaid}."


@told(events.BankTook)
def _(event: events.BankTook, state: State) -> str:
    return f"Stall {event.stall} is the richest, so its **{event.silver} silver goes to the bank**."


@told(events.Collected)
def _(event: events.Collected, state: State) -> str:
    return f"@{event.seat} collects **{event.silver} silver** from stall {event.stall}."


@told(events.StallsEmpty)
def _(event: events.StallsEmpty, state: State) -> str:
    who = listed((f"@{seat}" for seat in event.seats), "or")
    return f"The stalls are empty, so there is nothing for {who} to collect."


@told(events.Built)
def _(event: events.Built, state: State) -> str:
    workers = count(event.workers, "quarry worker")
    if not event.monuments and not event.lost:
        needed = state.config.workers_per_monument
        return f"@{event.seat} builds nothing with {workers}: a monument takes {needed}."
    if not event.monuments:
        return f"@{event.seat} builds nothing with {workers}: every site is built on."
    lost = f"; there is no site for {event.lost} more" if event.lost else ""
    return f"@{event.seat} builds **{count(event.monuments, 'monument')}** with {workers}{lost}."


@told(events.Prayed)
def _(event: events.Prayed, state: State) -> str:
    if event.before == state.config.max_faith:
        return f"@{event.seat} gains no faith: the track ends at {event.before}."
    end = ", the end of the track" if event.after == state.config.max_faith else ""
    return (
        f"With {count(event.priests, 'priest')}, @{event.seat} raises faith from {event.before} "
        f"to **{event.after}**{end}."
    )


@told(events.PriceShown)
def _(event: events.PriceShown, state: State) -> str:
    return (
        f"The weather card is turned over: **{event.price} faith**"
        f"{stand_in(state.config, f'weather.{event.kind}.prices')} buys "
        f"{state.config.kinds[event.kind].improved} wheat per farmer."
    )


@told(events.Offered)
def _(event: events.Offered, state: State) -> str:
    piety = f", a price lowered by the Mark of Piety{HOUSE_RULE}" if event.discounted else ""
    return f"@{event.seat} **offers {event.price} faith** for a better crop{piety}."


@told(events.KeptFaith)
def _(event: events.KeptFaith, state: State) -> str:
    what = "a blessing" if event.for_blessing else "the offering"
    if event.faith < event.price:
        return f"With {event.faith} faith, @{event.seat} cannot pay {event.price} for {what}."
    return f"@{event.seat} declines {what} and keeps {event.faith} faith."


@told(events.Reaped)
def _(event: events.Reaped, state: State) -> str:
    hit = f" + {event.sabotaged} sabotaged × {event.each_sabotaged}" if event.sabotaged else ""
    extra = event.wheat - event.farmers * event.each - event.sabotaged * event.each_sabotaged
    return (
        f"@{event.seat} reaps **{event.wheat} wheat**: {count(event.farmers, 'farmer')} × "
        f"{event.each}{hit}{f' + {extra}' if extra else ''}."
    )


@told(events.AskedBlessing)
def _(event: events.AskedBlessing, state: State) -> str:
    price = f"{state.config.blessing_price} more faith{stand_in(state.config, 'blessing_price')}"
    return f"@{event.seat} gives {price} for a **blessing**."


@told(events.Blessed)
def _(event: events.Blessed, state: State) -> str:
    lost = ", but there is no site left to build on" if event.monuments_lost else ""
    gifts = phrases.gifts(state.config.blessings[event.card])
    return f"The blessing grants @{event.seat} **{gifts}**{lost}."


@told(events.WorkersReturned)
def _(event: events.WorkersReturned, state: State) -> str:
    slaves = f", and {count(event.slaves, 'slave')} to the pool" if event.slaves else ""
    return f"All workers return to their houses{slaves}."


@told(events.Named)
def _(event: events.Named, state: State) -> str:
    return f"@{event.by} names @{event.seat} as the **start player**."


@told(events.Fed)
def _(event: events.Fed, state: State) -> str:
    return f"@{event.seat} feeds {count(event.workers, 'worker')} and has {event.left} wheat left."


@told(events.Starved)
def _(event: events.Starved, state: State) -> str:
    leave = (
        "1 hungry worker leaves" if event.hungry == 1 else f"{event.hungry} hungry workers leave"
    )
    return (
        f"@{event.seat} can feed {f'only {event.fed}' if event.fed else 'nobody'}, so **{leave}**."
    )


@told(events.Grew)
def _(event: events.Grew, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} takes in no new worker: the population stays {event.population}."
    wheat = event.workers * state.config.new_worker_price
    return (
        f"@{event.seat} pays {wheat} wheat{stand_in(state.config, 'new_worker_price')} for "
        f"**{count(event.workers, 'new worker')}**: the population is {event.population}."
    )


@told(events.Stored)
def _(event: events.Stored, state: State) -> str:
    return f"@{event.seat} keeps {event.wheat} wheat in store."


@told(events.Recounted)
def _(event: events.Recounted, state: State) -> str:
    return f"That puts @{event.seat} at {event.progress} of {state.config.goal}."


TIE_BREAK_WINS = {
    events.TieBreak.POPULATION: "{} **wins** with the largest population.",
    events.TieBreak.SILVER: (
        f"{{}} **wins** with the most silver among the largest cities{HOUSE_RULE}."
    ),
    events.TieBreak.WHEAT: (
        f"{{}} **wins** with the most wheat among the largest cities{HOUSE_RULE}."
    ),
}


@told(events.Judged)
def _(event: events.Judged, state: State) -> str:
    config = state.config
    monuments = count(config.goal_monuments, "monument")
    goal = f"{monuments} and at least {count(config.goal_population, 'worker')}"
    qualified, winners = (
        listed(f"@{s}" for s in seats) for seats in (event.qualified, event.winners)
    )
    if len(event.winners) > 1:
        return f"{winners} have {goal}, tie on every count, and **share the win**{HOUSE_RULE}."
    if event.decided_by:
        wins = TIE_BREAK_WINS[event.decided_by].format(winners)
        return f"{qualified} have {goal}. {wins}"
    if event.winners:
        return f"{winners} has {goal}, and **wins**."
    if event.year == config.max_years:
        return f"The last year is over and no city has {goal}: **nobody wins**."
    return f"No city has {goal} yet, so another year begins."
