"""A sentence for every event."""

from __future__ import annotations

from gameviz.engine import Narration, capital, count, listed, ordinal, signed
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import SITE_OF, Pile
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.rules.setting import total
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases
from gameviz.games.crystal_palace.words.phrases import amount, pips, price
from gameviz.games.crystal_palace.words.remarks import REMARKS, STARTS

told = Narration[State]()

# A reason, where "from" would misname these.
CAUSES = (
    sources.FULL_TRACK, sources.LOWEST_TOTAL, sources.INCOME_TOP, sources.INCOME_BOTTOM,
    sources.WESTMINSTER_TOP, sources.CROWDED_OUT,
)  # fmt: skip


@told(events.Noted)
def _(event: events.Noted, state: State) -> str:
    return REMARKS[event.remark].format(seat=event.seat)


@told(events.StarterDrawn)
def _(event: events.StarterDrawn, state: State) -> str:
    return f"@{event.seat} is drawn as start player, and picks a nation first."


@told(events.Dealt)
def _(event: events.Dealt, state: State) -> str:
    config, cards = state.config, event.cards
    if event.pile is None:
        colour = config.parts.flyers[cards[0]].colour
        return f"The buzz track gets {count(len(cards), f'{colour} flyer')}."
    place = capital(SITE_OF[event.pile].phrase)
    if event.pile == Pile.SHARES:
        return f"{place} offers {count(len(cards), 'new share')}."
    return f"{place} offers {listed(map(config.name, cards))}."


@told(events.Published)
def _(event: events.Published, state: State) -> str:
    words = phrases.condition_words(state.config.parts.times[event.condition])
    return f"At the London Times in round {event.round}, {words}."


@told(events.NationPicked)
def _(event: events.NationPicked, state: State) -> str:
    nation = state.config.parts.nations[event.nation]
    objective = phrases.objective_words(nation)
    return f"@{event.seat} picks **{nation.name}**, whose objective asks for {objective}."


@told(events.RoundBegun)
def _(event: events.RoundBegun, state: State) -> str:
    return f"**Round {event.round}** begins: {phrases.season(state.config, event.round)}."


@told(events.Slid)
def _(event: events.Slid, state: State) -> str:
    leaves = "" if event.leaver is None else f", and @{event.leaver}’s on level 1 goes home"
    return f"The assistants in the Black Market slide down one level{leaves}."


@told(events.Cleared)
def _(event: events.Cleared, state: State) -> str:
    return "The dice come home, and what is left on display leaves the game."


@told(events.Gained)
def _(event: events.Gained, state: State) -> str:
    name, what = event.source.name, amount(event.op, abs(event.n))
    if not event.n:
        return f"@{event.seat} has no {phrases.good_name(event.op)} to lose to {name}."
    if event.source == sources.WESTMINSTER:
        return f"@{event.seat} goes up **one step** at Westminster."
    if event.source == sources.INCOME:
        return f"@{event.seat} receives **{what}** of income."
    if event.op == Op.INCOME:
        return _income_moves(event)
    verb, link = ("gains", "from") if event.n > 0 else ("loses", "to")
    return f"@{event.seat} {verb} **{what}** {'for' if event.source in CAUSES else link} {name}."


def _income_moves(event: events.Gained) -> str:
    """Steps on the income track, in words that cannot be taken for money."""
    seat, steps, name = event.seat, count(abs(event.n), "step"), event.source.name
    if event.source == sources.EXPENSES:
        return f"@{seat} drops **{steps}** on the income track, as in every round."
    if event.n < 0:
        return f"@{seat} drops **{steps}** on the income track because of {name}."
    return f"@{seat} goes up **{steps}** on the income track, thanks to {name}."


def _purpose(source: sources.Source) -> str:
    return "negative income" if source == sources.INCOME else source.name


@told(events.Paid)
def _(event: events.Paid, state: State) -> str:
    return f"@{event.seat} pays **{price(event.cost)}** for {_purpose(event.source)}."


@told(events.FellShort)
def _(event: events.FellShort, state: State) -> str:
    purpose = _purpose(event.source)
    if event.owed == event.held:
        return f"@{event.seat} owes £{event.owed} for {purpose}, which would leave no money."
    return f"@{event.seat} owes £{event.owed} for {purpose}, but has £{event.held}."


@told(events.Exchanged)
def _(event: events.Exchanged, state: State) -> str:
    spent = amount(Op.NEWSPAPER, event.newspapers)
    if event.good == Op.INCOME:
        return f"@{event.seat} exchanges {spent} for **one step** up the income track."
    return f"@{event.seat} exchanges {spent} for **{amount(event.good, event.n)}**."


@told(events.Borrowed)
def _(event: events.Borrowed, state: State) -> str:
    terms = state.config.parts.loans
    cost = (
        f"{signed(-event.loan.penalty)} VP at the end ({signed(-terms.repaid_penalty)} if repaid)"
    )
    return f"@{event.seat} takes a **loan**: £{terms.amount} now, {cost}."


@told(events.Repaid)
def _(event: events.Repaid, state: State) -> str:
    left = state.config.parts.loans.repaid_penalty
    return f"@{event.seat} **repays** a loan: it will cost {left} VP, not {event.loan.penalty}."


@told(events.Picked)
def _(event: events.Picked, state: State) -> str:
    return f"@{event.seat} chooses to {phrases.effect_words(event.effect)}."


@told(events.WatchTaken)
def _(event: events.WatchTaken, state: State) -> str:
    side = "money" if event.pays else "VP"
    if event.loser is None:
        return f"@{event.seat} takes the **pocket watch**, with its {side} side up."
    return f"@{event.seat} takes the **pocket watch** from @{event.loser}, with its {side} side up."


@told(events.Traded)
def _(event: events.Traded, state: State) -> str:
    verb = "accepts" if event.accepted else "declines"
    return f"@{event.seat} {verb} the trade offered by {event.source.name}."


@told(events.Triggered)
def _(event: events.Triggered, state: State) -> str:
    return f"@{event.seat} uses the Phase 6 action: **{event.source.name}** pays out now."


@told(events.DiceSealed)
def _(event: events.DiceSealed, state: State) -> str:
    what = count(len(event.values), "die", "dice") if None in event.values else pips(event.values)
    return f"@{event.seat} sets **{what}** in secret."


@told(events.DiceShown)
def _(event: events.DiceShown, state: State) -> str:
    return f"@{event.seat} reveals {pips(event.values)}, a total of **{total(event.values)}**."


@told(events.Starts)
def _(event: events.Starts, state: State) -> str:
    return STARTS[event.reason].format(seat=event.seat, total=event.total)


@told(events.Placed)
def _(event: events.Placed, state: State) -> str:
    seat, value, site, rank = event.seat, event.value, event.site.phrase, ordinal(event.rank)
    layout = state.config.layouts[event.site]
    placed = f"@{seat} places a **{value}** at {site}, where it ranks {rank} so far."
    if event.rank > len(layout.actions):
        placed += " It will act only if a better die declines."
    if layout.dice[event.slot - 1].assistant:
        placed += " The slot’s top hat gives an assistant action."
    return placed


@told(events.Ranked)
def _(event: events.Ranked, state: State) -> str:
    dice = [f"@{die.seat}’s {die.value}" for die in event.dice]
    if len(dice) == 1:
        return f"Next is **{event.site.phrase}**, where {dice[0]} is alone."
    values = [die.value for die in event.dice]
    ties = " (equal dice from the left)" if len(set(values)) < len(values) else ""
    return f"At **{event.site.phrase}** the order is {', '.join(dice)}{ties}."


@told(events.Accepted)
def _(event: events.Accepted, state: State) -> str:
    slot = f"{ordinal(event.action)} action slot"
    return f"@{event.seat}’s {event.value} takes the **{slot}** at {event.site.phrase}."


@told(events.Declined)
def _(event: events.Declined, state: State) -> str:
    return (
        f"@{event.seat}’s {event.value} **declines** at {event.site.phrase}; the slot stays open."
    )


@told(events.CrowdedOut)
def _(event: events.CrowdedOut, state: State) -> str:
    die = f"@{event.seat}’s {event.value}"
    return f"{die} is **crowded out** of {event.site.phrase}: no action slot is left."


@told(events.Climbed)
def _(event: events.Climbed, state: State) -> str:
    return f"@{event.seat} climbs to **objective step {event.step}**: {event.vp} VP at the end."


@told(events.Entered)
def _(event: events.Entered, state: State) -> str:
    free = ", free of charge" if event.free else ""
    return f"@{event.seat} sends an assistant to **Black Market level {event.level}**{free}."


@told(events.BlownUp)
def _(event: events.BlownUp, state: State) -> str:
    stays = f"@{event.seat}’s assistant on level {event.level}"
    return f"The full Black Market **blows up**: all go home but {stays}."


@told(events.SteppedDown)
def _(event: events.SteppedDown, state: State) -> str:
    where = f"down to level {event.to}" if event.to else "out of the Black Market"
    return f"@{event.seat}’s assistant steps from level {event.level} {where}, for **1 gear**."


@told(events.Took)
def _(event: events.Took, state: State) -> str:
    name = f"**{phrases.card_name(state.config, event.card)}**"
    if event.pile == Pile.PATENTS:
        return f"@{event.seat} takes the patent {name}, and pays nothing for it yet."
    covers = ", which covers a research space" if event.pile == Pile.RESEARCH else ""
    return f"@{event.seat} takes {name}{covers}."


@told(events.Drew)
def _(event: events.Drew, state: State) -> str:
    return f"@{event.seat} draws the research tile **{state.config.name(event.card)}**."


@told(events.Hired)
def _(event: events.Hired, state: State) -> str:
    return f"@{event.seat} hires **{state.config.name(event.card)}**."


@told(events.Built)
def _(event: events.Built, state: State) -> str:
    return f"@{event.seat} builds the prototype **{state.config.name(event.card)}**."


@told(events.CardScored)
def _(event: events.CardScored, state: State) -> str:
    name = state.config.name(event.card)
    return f"@{event.seat} scores **{event.vp} VP** for {name} in {event.year}."


@told(events.Linked)
def _(event: events.Linked, state: State) -> str:
    pair = listed(map(state.config.name, (event.card, event.other)))
    return f"@{event.seat} scores **{state.config.parts.link_vp} VP** for linking {pair}."


@told(events.HandedOver)
def _(event: events.HandedOver, state: State) -> str:
    effect = phrases.does_what(state.config, state.config.parts.patents[event.card].effect)
    if event.to == event.seat:
        return f"@{event.seat} **keeps** the effect: {effect}."
    return f"@{event.seat} **hands the effect** to @{event.to}: {effect}."


@told(events.Measured)
def _(event: events.Measured, state: State) -> str:
    held = phrases.counted(event.counter, event.value)
    if event.buzz:
        return f"@{event.seat} has {held}, which is enough for a story in the Times."
    return f"@{event.seat} has {held}, which is not enough for a story in the Times."


@told(events.Chose)
def _(event: events.Chose, state: State) -> str:
    words = phrases.option_words(state.config, event.site, event.option)
    return f"@{event.seat} takes an option, which closes it for this round: {words}."


@told(events.Shipped)
def _(event: events.Shipped, state: State) -> str:
    return (
        f"@{event.seat} ships the die for good and scores **{event.base + event.pips} VP**: "
        f"{event.base} for berth {event.berth} and {event.pips} for its pips."
    )


@told(events.PosterMarked)
def _(event: events.PosterMarked, state: State) -> str:
    vp = state.config.parts.posters[event.card].vp
    return f"@{event.seat} puts a marker on the poster: **{vp} VP** in every Phase 6."


@told(events.BuzzRanked)
def _(event: events.BuzzRanked, state: State) -> str:
    place = f"{ordinal(event.rank)} place on the buzz track (space {event.space})"
    return f"@{event.seat} scores **{event.vp} VP** for {place}."


@told(events.MarketRanked)
def _(event: events.MarketRanked, state: State) -> str:
    place = f"{ordinal(event.rank)} place in the Black Market (level {event.level})"
    return f"@{event.seat} scores **{event.vp} VP** for {place}."


@told(events.ObjectiveScored)
def _(event: events.ObjectiveScored, state: State) -> str:
    return f"@{event.seat} scores **{event.vp} VP** for objective step {event.step}."


@told(events.LeftoversSold)
def _(event: events.LeftoversSold, state: State) -> str:
    goods = {Op.ENERGY: event.energy, Op.GEAR: event.gears, Op.NEWSPAPER: event.newspapers}
    sold, money = listed(amount(op, n) for op, n in goods.items() if n), sum(goods.values())
    return f"@{event.seat} turns {sold} into £{money}, and now has £{event.total}."


@told(events.SpacesCovered)
def _(event: events.SpacesCovered, state: State) -> str:
    spaces = count(event.spaces, "empty research space")
    saved = event.spaces * state.config.parts.free_space_penalty
    return f"@{event.seat} **covers {spaces}** with £{event.money}, which saves {saved} VP."


@told(events.SpacesCharged)
def _(event: events.SpacesCharged, state: State) -> str:
    spaces = count(event.spaces, "empty research space")
    return f"@{event.seat} loses **{-event.vp} VP** for {spaces}."


@told(events.LoanCharged)
def _(event: events.LoanCharged, state: State) -> str:
    loan = "a repaid loan" if event.loan.repaid else "an unpaid loan"
    return f"@{event.seat} loses **{-event.vp} VP** for {loan}."


@told(events.Won)
def _(event: events.Won, state: State) -> str:
    names = listed(f"@{seat}" for seat in event.seats)
    verb = "wins" if len(event.seats) == 1 else "share the win"
    tie = ", ahead on the tie-breaks: more money, then fewer loans" if event.tie_broken else ""
    return f"{names} **{verb}** with {signed(event.vp).lstrip('+')} VP{tie}."
