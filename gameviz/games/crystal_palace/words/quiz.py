"""Practice questions, in the order in which their rules come up in a game.

The board has no room for a card's full text, so each question quotes the values that it needs.
"""

from gameviz.engine import Problem, Quiz, count, listed, numeral, ordinal, series, worked_sum
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Phase, Site
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.rules import actions, locations, money
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

quiz = Quiz[State]()


def _pounds_sum(*amounts: int) -> str:
    """`£4 + £3 − £1 = **£6**`, for a result that is not negative."""
    first, *others = amounts
    terms = "".join(f" {'−' if n < 0 else '+'} £{abs(n)}" for n in others)
    return f"£{first}{terms} = **£{sum(amounts)}**" if others else f"**£{first}**"


def _by_year(state: State, vp: tuple[int, ...]) -> str:
    return f"{series(vp)} VP in {series(dict.fromkeys(state.config.parts.years))}"


@quiz(events.Paid, "C5.5", "Paying for pips")
def paying_for_pips(event: events.Paid, state: State) -> Problem | None:
    seat, player, parts = event.seat, state.players[event.seat], state.config.parts
    values = [value for value in player.hand if value]
    # A newspaper that does not fit would bring a pound too.
    if event.source != sources.DICE or not values or player.newspapers == parts.newspapers.most:
        return None
    pips, price = sum(values), parts.price_per_pip
    if player.money < pips * price:
        return None
    return Problem(
        seat=seat,
        given=f"@{seat} has set the dice to **{phrases.pips(values)}**, and has £{player.money}.",
        ask=f"How many pounds has @{seat} left once the dice are paid for?",
        answer=player.money - event.cost.money,
        working=(
            f"The pips add up to {' + '.join(map(str, values))} = {pips}.",
            f"Everybody pays £{price} a pip: {pips} × £{price} = £{pips * price}.",
            f"That leaves {_pounds_sum(player.money, -pips * price)}.",
        ),
    )


@quiz(events.FellShort, "C3.2", "Running out of money")
def forced_loans(event: events.FellShort, state: State) -> Problem | None:
    seat, held, owed = event.seat, state.players[event.seat].money, event.owed
    if held != event.held or held == owed:
        return None
    each = state.config.parts.loans.amount
    loans = -((held - owed) // each)
    return Problem(
        seat=seat,
        given=f"@{seat} must pay **£{owed}**, and has £{held}. Suppose no newspaper is cashed in.",
        ask=f"How many pounds has @{seat} after borrowing and paying?",
        answer=held + money.loans_forced(state, seat, owed) * each - owed,
        working=(
            f"@{seat} is £{owed} − £{held} = £{owed - held} short.",
            f"A loan gives £{each}, so that takes {count(loans, 'loan')}.",
            f"The change is kept: {_pounds_sum(held, *[each] * loans, -owed)}.",
        ),
    )


@quiz(events.Placed, "C7.3", "Ranking the dice")
def ranking(event: events.Placed, state: State) -> Problem | None:
    there = [(slot, die.value) for slot, die in enumerate(state.board[event.site], 1) if die]
    if len(there) < 2:
        return None
    higher = sum(value > event.value for _, value in there)
    left = sum(value == event.value and slot < event.slot for slot, value in there)
    return Problem(
        seat=event.seat,
        given=(
            f"@{event.seat} places a **{event.value}** at **{event.site.phrase}**, on the "
            f"{ordinal(event.slot)} dice slot from the left."
        ),
        ask="In which place does it rank there? Answer 1 for first, 2 for second, and so on.",
        answer=event.rank,
        working=(
            f"From the left, the dice already there show {listed(str(v) for _, v in there)}.",
            f"Higher dice go before it: {higher} here.",
            f"So do equal dice that lie further left: {left} here.",
            f"The new die comes straight after those: {worked_sum([higher, left, 1])}.",
        ),
    )


@quiz(events.Entered, "C9.2", "Entering the Black Market")
def entering(event: events.Entered, state: State) -> Problem | None:
    taken = next(n for n, owner in enumerate(state.market) if owner is None)
    if not taken or all(owner is None for owner in state.market[taken:]):
        return None  # Without a gap, "the lowest empty level" and "on top" are the same.
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} sends an assistant to the **Black Market**.",
        ask="On which level does it stand?",
        answer=event.level,
        working=(
            "It takes the lowest empty level, even if others stand higher.",
            f"The first gap from the bottom is just above level {taken}.",
            f"So it goes to level {worked_sum([taken, 1])}.",
        ),
    )


@quiz(events.SteppedDown, "C9.5", "The gear move")
def gear_move(event: events.SteppedDown, state: State) -> Problem | None:
    below = state.market[: event.level - 1][::-1]
    if None not in below or below[0] is None:
        return None
    jumped = below.index(None)
    return Problem(
        seat=event.seat,
        given=f"@{event.seat}’s assistant on **level {event.level}** steps down for a gear.",
        ask="On which level of the Black Market does it land?",
        answer=event.to,
        working=(
            f"It jumps over {count(jumped, 'occupied level')}, and stops on the next empty one.",
            f"That is level {worked_sum([event.level, -jumped, -1])}.",
        ),
    )


@quiz(events.CardScored, "C14.3", "Cards and their links")
def links(event: events.CardScored, state: State) -> Problem | None:
    seat, card, config = event.seat, event.card, state.config
    own = (*state.players[seat].prototypes, *state.players[seat].characters)
    matches = [config.name(other) for other in config.links[card] if other in own]
    if card in own or not matches:
        return None
    built = card in config.parts.patents
    vp = (config.parts.patents[card] if built else config.parts.characters[card]).vp
    deed = "builds" if built else "hires"
    now, each = state.this_year(vp), config.parts.link_vp
    holds = [config.name(other) for other in own if (other in config.parts.patents) != built]
    return Problem(
        seat=seat,
        given=(
            f"It is {state.year}, and @{seat} {deed} **{config.name(card)}**: "
            f"{_by_year(state, vp)}, with links to {listed(map(config.name, config.links[card]))}. "
            f"@{seat} already has {listed(holds)}."
        ),
        ask=f"How many VP does @{seat} score for the card and its links, without any effect?",
        answer=event.vp + each * len(locations.links_of(state, seat, card)),
        working=(
            f"In {state.year} the card scores {now}.",
            f"Each match scores {each} more, and it matches {listed(matches)}.",
            f"That makes {worked_sum([now, *[each] * len(matches)])}.",
        ),
    )


@quiz(events.Measured, "C7.15", "The London Times")
def times(event: events.Measured, state: State) -> Problem:
    seat, condition = event.seat, state.config.parts.times[state.conditions[state.round - 1]]
    held = state.count(seat, condition.counter)
    buzz = dict(zip(condition.thresholds, condition.buzz, strict=True))
    level = max((level for level in buzz if held >= level), default=None)
    verdict = (
        f"Only the highest level reached counts. That is {level}, which earns **{buzz[level]}**."
        if level is not None
        else f"That is below the first level, {condition.thresholds[0]}, and earns **0**."
    )
    return Problem(
        seat=seat,
        given=(
            f"@{seat} acts at the **London Times**, where {phrases.condition_words(condition)}. "
            f"@{seat} has {phrases.counted(condition.counter, held)}."
        ),
        ask=f"How much buzz does the story bring @{seat}?",
        answer=event.buzz,
        working=(f"@{seat} only shows the {numeral(held)}, and spends nothing.", verdict),
    )


@quiz(events.Shipped, "C7.17", "Shipping a die")
def shipping(event: events.Shipped, state: State) -> Problem | None:
    step = state.next_step
    if not isinstance(step, locations.OfferShipping):
        return None
    berth, die = state.config.parts.berths[len(state.berths)], state.board[Site.PORT][step.slot]
    assert die is not None
    base = state.this_year(berth)
    return Problem(
        seat=event.seat,
        given=(
            f"It is {state.year}, and @{event.seat} ships a **{die.value}** at the Port. The next "
            f"berth is worth {_by_year(state, berth)}."
        ),
        ask=f"How many VP does @{event.seat} score?",
        answer=event.base + event.pips,
        working=(
            f"In {state.year} the berth is worth {base}.",
            f"The die adds its pips: {worked_sum([base, die.value])}.",
        ),
    )


@quiz(events.Paid, "C12.2", "Salaries")
def salaries(event: events.Paid, state: State) -> Problem | None:
    seat, player, parts = event.seat, state.players[event.seat], state.config.parts
    # Earlier in Phase 3, the same move could still hire somebody or climb Westminster.
    settled = state.site >= Site.PORT and isinstance(
        state.next_step, actions.OfferAction | locations.ChooseOption | locations.OfferShipping
    )
    if event.source != sources.SALARIES or not settled or len(player.characters) > 3:
        return None
    cards = [parts.characters[card] for card in player.characters]
    rows = [(card.name, parts.westminster.salaries[card.salary]) for card in cards]
    space = player.westminster
    return Problem(
        seat=seat,
        given=" ".join(
            [
                f"Salaries are due, and @{seat} stands on **space {space}** at Westminster.",
                *(f"From space 0 up, {name} asks £{series(row)}." for name, row in rows),
            ]
        ),
        ask=f"How many pounds does @{seat} pay?",
        answer=event.cost.money,
        working=(
            *(f"On space {space}, {name} asks £{row[space]}." for name, row in rows),
            f"In all that is {_pounds_sum(*(row[space] for _, row in rows))}.",
        ),
    )


@quiz(events.Gained, "C17.1", "The income track")
def income_drop(event: events.Gained, state: State) -> Problem | None:
    seat, parts = event.seat, state.config.parts
    income, drop = state.players[seat].income, parts.income_drop
    if event.source != sources.EXPENSES or state.phase != Phase.INCOME or income < drop:
        return None
    if state.round == state.config.rounds:
        return None
    return Problem(
        seat=seat,
        given=f"It is Phase 6, and @{seat} is about to receive an income of **£{income}**.",
        ask=f"If nothing raises it, how many pounds of income will @{seat} receive next round?",
        answer=income + event.n,
        working=(
            f"After each payout the marker drops {count(drop, 'step')}.",
            f"So the next payout is {_pounds_sum(income, -drop)}.",
        ),
    )


@quiz(events.BuzzRanked, "C19.2", "The buzz ranking")
def buzz_ranking(event: events.BuzzRanked, state: State) -> Problem | None:
    seat, spaces = event.seat, [player.buzz for player in state.players]
    if state.phase not in (Phase.CLOSING, Phase.SCORING) or spaces.count(spaces[seat]) > 1:
        return None
    ahead, awards = sum(space > spaces[seat] for space in spaces), state.config.parts.buzz.awards
    standing = listed(f"@{other} on {space}" for other, space in enumerate(spaces))
    return Problem(
        seat=seat,
        given=f"The game is over. The **buzz track** has {standing}.",
        ask=f"How many VP does @{seat} score for the buzz ranking?",
        answer=event.vp,
        working=(
            f"The players furthest along score {series(awards)} VP.",
            f"@{seat} is {ordinal(ahead + 1)}, and scores **{awards[ahead]}**.",
        ),
    )


@quiz(events.SpacesCovered, "C19.7", "Leftovers")
def leftovers(event: events.SpacesCovered, state: State) -> Problem:
    seat, player, price = event.seat, state.players[event.seat], state.config.parts.cover_price
    goods = {Op.ENERGY: player.energy, Op.GEAR: player.gears, Op.NEWSPAPER: player.newspapers}
    held = listed([f"£{player.money}", *(phrases.amount(op, n) for op, n in goods.items() if n)])
    amounts, free = [player.money, *filter(None, goods.values())], state.free_spaces(seat)
    total = sum(amounts)
    steps = (
        f"Each energy, gear and newspaper is £1, so @{seat} has {_pounds_sum(*amounts)}.",
        f"Each full £{price} covers one space: {total} ÷ {price} = **{total // price}**.",
    )
    limit = f"But only empty spaces can be covered, which makes it at most **{free}**."
    return Problem(
        seat=seat,
        given=f"The game is over. @{seat} has {held}, and {count(free, 'empty research space')}.",
        ask="How many of those spaces do the leftovers cover?",
        answer=event.spaces,
        working=(*steps, limit) if total // price > free else steps,
    )


@quiz(events.SpacesCharged, "C19.5", "Empty research spaces")
def empty_spaces(event: events.SpacesCharged, state: State) -> Problem:
    seat, player, parts = event.seat, state.players[event.seat], state.config.parts
    tiles, loans, each = len(player.research), len(player.loans), parts.free_space_penalty
    free = parts.research_spaces - tiles - loans - player.covered
    return Problem(
        seat=seat,
        given=(
            f"The game is over. Of {parts.research_spaces} research spaces, @{seat} has covered "
            f"{tiles} with tiles, {loans} with loans and {player.covered} with leftovers."
        ),
        ask=f"How many VP does @{seat} lose for the empty spaces alone?",
        answer=-event.vp,
        working=(
            f"The empty spaces are {parts.research_spaces} − {tiles} − {loans} − "
            f"{player.covered} = {free}.",
            f"Each empty space costs {each} VP: {free} × {each} = **{free * each}**.",
        ),
    )
