"""Practice questions on the rules, without the variants.

A season's last move may place or sabotage workers and then set off the jobs. The board before
it does not show who does them, so such a moment makes no question.
"""

from gameviz.engine import Problem, Quiz, count, listed, numeral, series, worked_sum
from gameviz.games.alba_longa import events
from gameviz.games.alba_longa.components.terms import BARRACKS, FIELDS, MARKET, QUARRY, TEMPLE
from gameviz.games.alba_longa.state import Battle, State
from gameviz.games.alba_longa.words.phrases import hits, stand_in

quiz = Quiz[State]()


@quiz(events.LapBegan, "A6.9", "The dice cost")
def dice_cost(event: events.LapBegan, state: State) -> Problem | None:
    if not event.risen:
        return None
    return Problem(
        seat=state.start_player,
        given="The turn to hold court is about to come back round to the start player’s seat.",
        ask="How much silver does it then cost to hold court?",
        answer=event.cost,
        working=(
            f"In the lap that is ending, the dice cost is {state.dice_cost}.",
            f"Each new lap raises it by 1: {worked_sum([state.dice_cost, 1])}.",
        ),
    )


def _heroes_played(state: State, battle: Battle) -> str:
    attackers = listed(f"@{force.city} with hero {force.hero}" for force in battle.attackers)
    seat = battle.defender.city
    return f"@{seat}’s city, **{state.config.names[seat]}**, is attacked by {attackers}."


def _strengths(state: State, battle: Battle) -> tuple[list[str], int]:
    """The working for the attack, and the number that it arrives at."""
    steps, strengths = [], []
    for force in battle.attackers:
        soldiers = state.cities[force.city].working[BARRACKS]
        strengths.append(soldiers + force.hero)
        steps.append(
            f"@{force.city} has {count(soldiers, 'soldier')} and hero {force.hero}: "
            f"{worked_sum([soldiers, force.hero])}."
        )
    if len(strengths) > 1:
        steps.append(f"Attackers of one city add their strengths: {worked_sum(strengths)}.")
    return steps, sum(strengths)


@quiz(events.Attacked, "A7.5", "The strength of an attack")
def attack(event: events.Attacked, state: State) -> Problem:
    return Problem(
        seat=event.battle.attackers[0].city,
        given=_heroes_played(state, event.battle),
        ask="How strong is the attack?",
        answer=event.battle.attack,
        working=tuple(_strengths(state, event.battle)[0]),
    )


@quiz(events.Attacked, "A7.5", "Hits")
def hits_landed(event: events.Attacked, state: State) -> Problem:
    battle, needed = event.battle, state.config.hit_steps
    seat, hero = battle.defender.city, battle.defender.hero
    steps, strength = _strengths(state, battle)
    soldiers = state.cities[seat].working[BARRACKS]
    lead = strength - soldiers - hero
    reached = sum(lead >= least for least in needed)
    return Problem(
        seat=seat,
        given=(
            f"{_heroes_played(state, battle)} @{seat} defends with hero {hero}. It takes a lead "
            f"of {series(needed)}{stand_in(state.config, 'hit_steps')} for "
            f"{series(range(1, len(needed) + 1))} hits."
        ),
        ask="How many hits does the attack get?",
        answer=battle.hits,
        working=(
            *steps,
            f"@{seat} defends with {count(soldiers, 'soldier')} and hero {hero}: "
            f"{worked_sum([soldiers, hero])}.",
            f"The lead is attack less defence: {strength} − {soldiers + hero} = {numeral(lead)}.",
            f"A lead of at least {needed[reached - 1]} brings {hits(reached)}: **{reached}**."
            if reached
            else "An attack that is no stronger than the defence gets **0** hits.",
        ),
    )


@quiz(events.Earned, "A8.1", "The merchants’ wage")
def wage(event: events.Earned, state: State) -> Problem | None:
    city, table = state.cities[event.seat], state.config.merchant_income
    merchants, hit = city.working[MARKET], city.sabotaged[MARKET]
    if (merchants, hit) != (event.merchants, event.sabotaged):
        return None
    return Problem(
        seat=event.seat,
        given=(
            f"The merchants work next. For {series(range(len(table)))} of them, the bank pays "
            f"{series(table)} silver{stand_in(state.config, 'merchant_income')}."
        ),
        ask=f"How much silver does the bank pay @{event.seat}?",
        answer=event.silver,
        working=(
            f"@{event.seat} has {count(merchants, 'merchant')}, not counting {hit} sabotaged."
            if hit
            else f"@{event.seat} has {count(merchants, 'merchant')}.",
            f"For that many, the bank pays **{table[merchants]}** in all.",
        ),
    )


@quiz(events.BankTook, "A8.2", "The bank’s stall")
def banks_stall(event: events.BankTook, state: State) -> Problem | None:
    # The move that comes first may still put silver on a stall.
    if state.stalls[event.stall - 1] != event.silver or len(set(state.stalls)) < 3:
        return None
    return Problem(
        seat=state.start_player,
        given="The merchants work next, and the bank has its turn at the stalls before them.",
        ask="How much silver does the bank take?",
        answer=event.silver,
        working=(
            f"The stalls hold {listed(map(str, state.stalls))} silver.",
            f"The bank empties the richest one, and takes **{max(state.stalls)}**.",
        ),
    )


@quiz(events.Built, "A8.5", "The quarry")
def quarry(event: events.Built, state: State) -> Problem | None:
    workers, team = state.cities[event.seat].working[QUARRY], state.config.workers_per_monument
    if workers != event.workers or event.lost:
        return None
    return Problem(
        seat=event.seat,
        given="The quarries work next.",
        ask=f"How many monuments does @{event.seat} build?",
        answer=event.monuments,
        working=(
            f"@{event.seat} has {count(workers, 'worker')} at work in the quarry.",
            f"A monument takes {team}, and a worker who is left over builds nothing: "
            f"{workers} ÷ {team} = **{workers // team}**.",
        ),
    )


@quiz(events.Prayed, "A8.6", "The temple")
def temple(event: events.Prayed, state: State) -> Problem | None:
    city, config = state.cities[event.seat], state.config
    priests, each = city.working[TEMPLE], config.faith_per_priest
    if priests != event.priests:
        return None
    steps = [
        f"@{event.seat} has {city.faith} faith, and {count(priests, 'priest')} at work.",
        f"Each priest adds {each}: {priests} × {each} = {priests * each}.",
        f"That comes on top: {worked_sum([city.faith, priests * each])}.",
    ]
    if city.faith + priests * each > config.max_faith:
        steps.append(f"But the track ends, so faith is at most **{config.max_faith}**.")
    return Problem(
        seat=event.seat,
        given=f"The priests pray. Each adds {each} faith{stand_in(config, 'faith_per_priest')}.",
        ask=f"How much faith does @{event.seat} have afterwards?",
        answer=event.after,
        working=tuple(steps),
    )


@quiz(events.Reaped, "A8.9", "The crop")
def crop(event: events.Reaped, state: State) -> Problem | None:
    assert state.weather is not None
    city, kind = state.cities[event.seat], state.config.kinds[state.weather]
    farmers, hit = city.working[FIELDS], city.sabotaged[FIELDS]
    if (farmers, hit) != (event.farmers, event.sabotaged):
        return None
    offered = event.each != kind.normal
    each = kind.improved if offered else kind.normal
    steps = [
        f"@{event.seat} has {count(farmers, 'farmer')} at work, and each reaps {each}: "
        f"{farmers} × {each} = **{farmers * each}**."
    ]
    if hit:
        steps += (
            f"@{event.seat} also has {count(hit, 'sabotaged farmer')}: "
            f"{hit} × {kind.sabotaged} = {hit * kind.sabotaged}.",
            f"Together that is {worked_sum([farmers * each, hit * kind.sabotaged])}.",
        )
    choice = "makes the offering" if offered else "makes no offering"
    return Problem(
        seat=event.seat,
        given=(
            f"@{event.seat} **{choice}**. In {state.weather} weather a farmer reaps {kind.normal} "
            f"wheat, {kind.improved} after an offering, and {kind.sabotaged} if sabotaged"
            f"{stand_in(state.config, f'weather.{state.weather}.normal')}."
        ),
        ask=f"How much wheat do @{event.seat}’s farmers reap?",
        answer=event.wheat,
        working=tuple(steps),
    )


@quiz(events.Offered, "A8.8", "The offering")
def offering(event: events.Offered, state: State) -> Problem | None:
    faith, price = state.cities[event.seat].faith, state.price
    if price is None:
        return None
    return Problem(
        seat=event.seat,
        given=f"The weather card is turned over, and @{event.seat} makes the offering.",
        ask=f"How much faith does @{event.seat} have left?",
        answer=faith - event.price,
        working=(
            f"@{event.seat} has {faith} faith, and the weather card asks for {price}.",
            f"It is paid once, however many farmers there are: {worked_sum([faith, -price])}.",
        ),
    )


def _meal(state: State, seat: int) -> str:
    city = state.cities[seat]
    return f"@{seat} has {city.wheat} wheat and {count(city.population, 'worker')}, who eat 1 each."


@quiz(events.Fed, "A10.1", "Feeding")
def feeding(event: events.Fed, state: State) -> Problem:
    city = state.cities[event.seat]
    return Problem(
        seat=event.seat,
        given="The year ends, and the cities feed their workers.",
        ask=f"How much wheat does @{event.seat} have left after the meal?",
        answer=event.left,
        working=(
            _meal(state, event.seat),
            f"That leaves {worked_sum([city.wheat, -city.population])}.",
        ),
    )


@quiz(events.Starved, "A10.2", "Hunger")
def hunger(event: events.Starved, state: State) -> Problem:
    city = state.cities[event.seat]
    return Problem(
        seat=event.seat,
        given="The year ends, and the cities feed their workers.",
        ask=f"How many workers does @{event.seat} lose?",
        answer=event.hungry,
        working=(
            _meal(state, event.seat),
            f"Whoever gets none leaves: {worked_sum([city.population, -city.wheat])}.",
        ),
    )


@quiz(events.Grew, "A10.3", "Growth")
def growth(event: events.Grew, state: State) -> Problem | None:
    city, price = state.cities[event.seat], state.config.new_worker_price
    spends_all = city.wheat - event.workers * price < price
    if not event.workers or not spends_all:
        return None
    return Problem(
        seat=event.seat,
        given=(
            f"Everybody is fed. @{event.seat} takes in as many new workers as the wheat pays for, "
            f"at {price} wheat each{stand_in(state.config, 'new_worker_price')}."
        ),
        ask=f"How many workers does @{event.seat} then have in all?",
        answer=event.population,
        working=(
            f"@{event.seat} has {city.wheat} wheat left. Rounded down, that pays for "
            f"{city.wheat} ÷ {price} = {city.wheat // price}.",
            f"They join the {city.population} in the city: "
            f"{worked_sum([city.population, city.wheat // price])}.",
        ),
    )
