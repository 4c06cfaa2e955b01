"""A sentence for every event."""

from gameviz.engine import Narration, count, listed
from gameviz.games.alba_longa import events as e
from gameviz.games.alba_longa.components.terms import BARRACKS, FIELDS, MARKET, QUARRY, TEMPLE, Good
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import phrases
from gameviz.games.alba_longa.words.phrases import HOUSE_RULE, ruled_city, stand_in

told = Narration[State]()


@told(e.Founded)
def _(event: e.Founded, state: State) -> str:
    config = state.config
    return (
        f"@{event.seat} rules **{config.names[event.seat]}**, with "
        f"{count(config.start_population, 'worker')} and {config.start_silver} silver."
    )


@told(e.Started)
def _(event: e.Started, state: State) -> str:
    return f"@{event.seat} takes the King of Kings card and is the **start player**."


@told(e.WeatherShown)
def _(event: e.WeatherShown, state: State) -> str:
    wheat = state.config.kinds[event.kind].normal
    label = stand_in(state.config, f"weather.{event.kind}.normal")
    return f"Year {event.year} will be **{event.kind}**: {wheat} wheat per farmer{label}."


@told(e.SeasonBegan)
def _(event: e.SeasonBegan, state: State) -> str:
    cost = state.config.dice_cost_track[0]
    return f"The **{event.season} season** of year {event.year} begins, at dice cost {cost}."


@told(e.Sold)
def _(event: e.Sold, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} sells no workers."
    silver, label = event.workers * state.config.sale_price, stand_in(state.config, "sale_price")
    return (
        f"@{event.seat} sells {count(event.workers, 'worker')} for **{silver} silver**{label}, "
        f"and the population falls to {event.population}."
    )


@told(e.PlacedFree)
def _(event: e.PlacedFree, state: State) -> str:
    if event.slave:
        return f"@{event.seat} puts a slave in the **{event.place}** for this season{HOUSE_RULE}."
    return f"@{event.seat} sends a worker from a special space to the **{event.place}**, free."


@told(e.StoppedPlacing)
def _(event: e.StoppedPlacing, state: State) -> str:
    if event.lapsed:
        return f"@{event.seat} lets {count(event.lapsed, 'free placement')} lapse."
    return f"@{event.seat} keeps the waiting slaves for later."


@told(e.HeldCourt)
def _(event: e.HeldCourt, state: State) -> str:
    if not event.silver:
        return f"@{event.seat} **holds court** at cost 0."
    return f"@{event.seat} **holds court**, paying {event.silver} silver onto stall {event.stall}."


@told(e.Withdrew)
def _(event: e.Withdrew, state: State) -> str:
    why = "" if event.could_pay else "cannot pay the dice cost and "
    return f"@{event.seat} {why}**withdraws** for this season, with {event.idle} still idle."


@told(e.Rolled)
def _(event: e.Rolled, state: State) -> str:
    return f"@{event.seat} rolls **{phrases.roll(event.dice)}**."


@told(e.Sent)
def _(event: e.Sent, state: State) -> str:
    die, workers = f"the {event.die} {event.value}", count(event.workers, "worker")
    got = f"buys {die} for {state.config.die_price} silver" if event.bought else f"takes {die}"
    return f"@{event.seat} {got} and sends **{workers} to the {event.place}**."


@told(e.AllPlaced)
def _(event: e.AllPlaced, state: State) -> str:
    return f"@{event.seat} has no idle worker left, and is out for this season."


@told(e.LeftDice)
def _(event: e.LeftDice, state: State) -> str:
    return f"@{event.seat} takes no die and stays in. All four are on offer."


@told(e.Passed)
def _(event: e.Passed, state: State) -> str:
    return (
        f"@{event.seat} "
        + {
            e.Why.CHOICE: "buys no die, and stays in.",
            e.Why.NO_SILVER: "cannot pay for a die, and passes.",
            e.Why.NO_DIE: "finds no die to use, and passes.",
        }[event.why]
    )


@told(e.PaidStall)
def _(event: e.PaidStall, state: State) -> str:
    return f"@{event.seat} puts the {event.silver} silver for the die on **stall {event.stall}**."


@told(e.LapBegan)
def _(event: e.LapBegan, state: State) -> str:
    change = "rises to" if event.risen else "is"
    return f"A new lap begins at the start player's seat: the dice cost {change} **{event.cost}**."


@told(e.AssigningEnded)
def _(event: e.AssigningEnded, state: State) -> str:
    return "Everybody is out, so the workers do their jobs."


@told(e.FullyEmployed)
def _(event: e.FullyEmployed, state: State) -> str:
    silver = state.config.planning.full_employment_silver
    return f"@{event.seat} left nobody idle and gains **{silver} silver**{HOUSE_RULE}."


@told(e.Led)
def _(event: e.Led, state: State) -> str:
    planning = state.config.planning
    bonus = {
        BARRACKS: f"defends with {planning.defence} more",
        MARKET: f"earns {planning.market_silver} more silver",
        QUARRY: f"counts {count(planning.quarry_workers, 'more worker')} there",
        TEMPLE: "holds the Mark of Piety",
        FIELDS: f"so reaped {planning.fields_wheat} of that wheat as a bonus",
    }[event.place]
    return f"@{event.seat} **leads the {event.place}** and {bonus}{HOUSE_RULE}."


@told(e.TargetSealed)
def _(event: e.TargetSealed, state: State) -> str:
    card = "a city card" if event.target is None else f"**{state.config.names[event.target]}**"
    return f"@{event.seat} puts {card} face down as the target."


@told(e.TargetShown)
def _(event: e.TargetShown, state: State) -> str:
    city = ruled_city(state.config, event.target)
    return f"@{event.seat} **attacks** {city} with {count(event.soldiers, 'soldier')}."


@told(e.HeroSealed)
def _(event: e.HeroSealed, state: State) -> str:
    card = "a hero" if event.hero is None else f"**hero {event.hero}**"
    return f"@{event.seat} puts {card} face down."


@told(e.HeroShown)
def _(event: e.HeroShown, state: State) -> str:
    return f"@{event.seat} shows hero {event.hero}: strength {event.soldiers + event.hero}."


@told(e.AssisiHeroShown)
def _(event: e.AssisiHeroShown, state: State) -> str:
    return f"Assisi's top card is **hero {event.hero}**{HOUSE_RULE}."


@told(e.Attacked)
def _(event: e.Attacked, state: State) -> str:
    return phrases.battle_sum(state.config, event.battle)


@told(e.HitsShared)
def _(event: e.HitsShared, state: State) -> str:
    order = ", then ".join(f"@{seat}" for seat in event.seats)
    return f"The attackers spend the hits in turn, the strongest first{HOUSE_RULE}: {order}."


@told(e.Sabotaged)
def _(event: e.Sabotaged, state: State) -> str:
    city = ruled_city(state.config, event.seat)
    return f"@{event.attacker} **sabotages a {event.place.worker}** in {city}."


@told(e.Weakened)
def _(event: e.Weakened, state: State) -> str:
    fate = {
        MARKET: "stays and still counts for a stall, but earns nothing from the bank",
        FIELDS: "stays, but reaps less, and faith will not help",
    }.get(event.place, "goes home without working")
    return f"That {event.place.worker} {fate}."


@told(e.HitsLapsed)
def _(event: e.HitsLapsed, state: State) -> str:
    lapse = "1 hit lapses" if event.hits == 1 else f"{event.hits} hits lapse"
    return f"{state.config.names[event.seat]} has nobody left to sabotage, so {lapse}."


@told(e.Plundered)
def _(event: e.Plundered, state: State) -> str:
    if not event.amount:
        what = "slave" if event.good == Good.SLAVE else f"more {event.good}"
        return f"There is no {what} for @{event.seat} to gain{HOUSE_RULE}."
    source = "from Assisi" if event.from_assisi else "as spoils"
    return (
        f"@{event.seat} takes **{phrases.goods(event.good, event.amount)}** {source}{HOUSE_RULE}."
    )


@told(e.HeroesDiscarded)
def _(event: e.HeroesDiscarded, state: State) -> str:
    return "The heroes that were played are discarded."


@told(e.HeroesReturned)
def _(event: e.HeroesReturned, state: State) -> str:
    return f"@{event.seat} has played the last hero, and takes the whole set back."


@told(e.Earned)
def _(event: e.Earned, state: State) -> str:
    unpaid = f", and nothing for {event.sabotaged} sabotaged" if event.sabotaged else ""
    if not event.merchants:
        return f"The bank pays @{event.seat} nothing, as every merchant is sabotaged."
    paid = f"**{event.silver} silver**{stand_in(state.config, 'merchant_income')}"
    return f"The bank pays @{event.seat} {paid} for {count(event.merchants, 'merchant')}{unpaid}."


@told(e.BankTook)
def _(event: e.BankTook, state: State) -> str:
    return f"Stall {event.stall} is the richest, so its **{event.silver} silver goes to the bank**."


@told(e.Collected)
def _(event: e.Collected, state: State) -> str:
    return f"@{event.seat} collects **{event.silver} silver** from stall {event.stall}."


@told(e.StallsEmpty)
def _(event: e.StallsEmpty, state: State) -> str:
    who = listed((f"@{seat}" for seat in event.seats), "or")
    return f"The stalls are empty, so there is nothing for {who} to collect."


@told(e.Built)
def _(event: e.Built, state: State) -> str:
    workers = count(event.workers, "quarry worker")
    if not event.monuments and not event.lost:
        needed = state.config.workers_per_monument
        return f"@{event.seat} builds nothing with {workers}: a monument takes {needed}."
    if not event.monuments:
        return f"@{event.seat} builds nothing with {workers}: every site is built on."
    lost = f"; there is no site for {event.lost} more" if event.lost else ""
    return f"@{event.seat} builds **{count(event.monuments, 'monument')}** with {workers}{lost}."


@told(e.Prayed)
def _(event: e.Prayed, state: State) -> str:
    end = ", the end of the track" if event.after == state.config.max_faith else ""
    return (
        f"With {count(event.priests, 'priest')}, @{event.seat} raises faith from {event.before} "
        f"to **{event.after}**{end}."
    )


@told(e.PriceShown)
def _(event: e.PriceShown, state: State) -> str:
    return (
        f"The weather card is turned over: **{event.price} faith**"
        f"{stand_in(state.config, f'weather.{event.kind}.prices')} buys "
        f"{state.config.kinds[event.kind].improved} wheat per farmer."
    )


@told(e.Offered)
def _(event: e.Offered, state: State) -> str:
    piety = f", a price lowered by the Mark of Piety{HOUSE_RULE}" if event.discounted else ""
    return f"@{event.seat} **offers {event.price} faith** for a better crop{piety}."


@told(e.KeptFaith)
def _(event: e.KeptFaith, state: State) -> str:
    what = "a blessing" if event.for_blessing else "the offering"
    if event.faith < event.price:
        return f"With {event.faith} faith, @{event.seat} cannot pay {event.price} for {what}."
    return f"@{event.seat} declines {what} and keeps {event.faith} faith."


@told(e.Reaped)
def _(event: e.Reaped, state: State) -> str:
    hit = f" + {event.sabotaged} sabotaged × {event.each_sabotaged}" if event.sabotaged else ""
    extra = event.wheat - event.farmers * event.each - event.sabotaged * event.each_sabotaged
    return (
        f"@{event.seat} reaps **{event.wheat} wheat**: {count(event.farmers, 'farmer')} × "
        f"{event.each}{hit}{f' + {extra}' if extra else ''}."
    )


@told(e.AskedBlessing)
def _(event: e.AskedBlessing, state: State) -> str:
    price = f"{state.config.blessing_price} more faith{stand_in(state.config, 'blessing_price')}"
    return f"@{event.seat} gives {price} for a **blessing**."


@told(e.Blessed)
def _(event: e.Blessed, state: State) -> str:
    lost = ", but there is no site left to build on" if event.monuments_lost else ""
    gifts = phrases.gifts(state.config.blessings[event.card])
    return f"The blessing grants @{event.seat} **{gifts}**{lost}."


@told(e.WorkersReturned)
def _(event: e.WorkersReturned, state: State) -> str:
    slaves = f", and {count(event.slaves, 'slave')} to the pool" if event.slaves else ""
    return f"All workers return to their houses{slaves}."


@told(e.Named)
def _(event: e.Named, state: State) -> str:
    return f"@{event.by} names @{event.seat} as the **start player**."


@told(e.Fed)
def _(event: e.Fed, state: State) -> str:
    return f"@{event.seat} feeds {count(event.workers, 'worker')} and has {event.left} wheat left."


@told(e.Starved)
def _(event: e.Starved, state: State) -> str:
    leave = (
        "1 hungry worker leaves" if event.hungry == 1 else f"{event.hungry} hungry workers leave"
    )
    return (
        f"@{event.seat} can feed {f'only {event.fed}' if event.fed else 'nobody'}, so **{leave}**."
    )


@told(e.Grew)
def _(event: e.Grew, state: State) -> str:
    if not event.workers:
        return f"@{event.seat} takes in no new worker: the population stays {event.population}."
    wheat = event.workers * state.config.new_worker_price
    return (
        f"@{event.seat} pays {wheat} wheat{stand_in(state.config, 'new_worker_price')} for "
        f"**{count(event.workers, 'new worker')}**: the population is {event.population}."
    )


@told(e.Stored)
def _(event: e.Stored, state: State) -> str:
    return f"@{event.seat} keeps {event.wheat} wheat in store."


@told(e.Recounted)
def _(event: e.Recounted, state: State) -> str:
    return f"That puts @{event.seat} at {event.progress} of {state.config.goal}."


@told(e.Judged)
def _(event: e.Judged, state: State) -> str:
    config = state.config
    monuments = count(config.goal_monuments, "monument")
    goal = f"{monuments} and at least {count(config.goal_population, 'worker')}"
    qualified, winners = (
        listed(f"@{s}" for s in seats) for seats in (event.qualified, event.winners)
    )
    if len(event.winners) > 1:
        return f"{winners} have {goal}, tie on every count, and **share the win**{HOUSE_RULE}."
    if event.decided_by:
        why = "the largest population"
        if event.decided_by != "population":
            why = f"the most {event.decided_by} among the largest cities{HOUSE_RULE}"
        return f"{qualified} have {goal}. {winners} **wins** with {why}."
    if event.winners:
        return f"{winners} has {goal}, and **wins**."
    if event.year == config.max_years:
        return f"The last year is over and no city has {goal}: **nobody wins**."
    return f"No city has {goal} yet, so another year begins."
