"""A sentence for every event."""

from gameviz.engine import Narration, count, listed
from gameviz.games.krakow import events as e
from gameviz.games.krakow.components import ENEMY, TEAMS
from gameviz.games.krakow.rules.scoring import holder
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import terms
from gameviz.games.krakow.words.terms import card_names, number, team

told = Narration[State]()


def _name(state: State, key: str) -> str:
    return f"**{state.config.cards[key].name}**"


def who_has(dealt: tuple[str | None, ...]) -> str:
    """The known ones of four secret cards, after a colon."""
    known = listed(f"@{seat} has **{card}**" for seat, card in enumerate(dealt) if card)
    return known and f": {known}"


@told(e.IdentitiesDealt)
def _(event: e.IdentitiesDealt, state: State) -> str:
    return f"Each player is dealt a secret identity{who_has(event.colours)}."


@told(e.SeasonCardsDealt)
def _(event: e.SeasonCardsDealt, state: State) -> str:
    return f"Each player is dealt a season card, face down{who_has(event.seasons)}."


@told(e.Shuffled)
def _(event: e.Shuffled, state: State) -> str:
    return f"{event.cards} cards are shuffled for {event.season}: all but the success pile."


@told(e.PileShortened)
def _(event: e.PileShortened, state: State) -> str:
    oldest = count(len(event.cards), "oldest card")
    return f"The deck is short, so it takes back the success pile’s {oldest}. No points are lost."


@told(e.Dealt)
def _(event: e.Dealt, state: State) -> str:
    hand = f": {card_names(state.config, event.cards)}" if any(event.cards) else ""
    return f"@{event.seat} is dealt {count(len(event.cards), 'card')}{hand}."


@told(e.SeasonOpened)
def _(event: e.SeasonOpened, state: State) -> str:
    return f"@{event.seat} shows the **{event.season}** card, and leads the first intrigue."


@told(e.SeasonEnded)
def _(event: e.SeasonEnded, state: State) -> str:
    return f"{event.season.title()} is over. The cards left in hand are discarded unseen."


@told(e.Played)
def _(event: e.Played, state: State) -> str:
    card, name = state.config.cards[event.card], _name(state, event.card)
    if event.place == 0:
        lead = f"{card.colour}, strength {card.strength}"
        return f"@{event.seat} leads {name} ({lead}) for {terms.reward(card)}."
    value = card.contribution(event.place, event.lead)
    part = f"+{value} for" if event.place == 2 else f"−{value} against"
    played = f"@{event.seat} {terms.ROLES[event.place]} with {name}"
    return f"{played}: {part} a {event.lead} lead. The sum is **{number(event.total)}**."


@told(e.PlayedInVain)
def _(event: e.PlayedInVain, state: State) -> str:
    return (
        f"@{event.seat} still plays a card, {_name(state, event.card)}, but no number counts now."
    )


@told(e.Blocks)
def _(event: e.Blocks, state: State) -> str:
    lead = state.config.cards[event.lead]
    enemy = f"{ENEMY[lead.colour]} is the arch-enemy of this {lead.colour} {lead.strength}"
    return f"{_name(state, event.card)} **blocks** the intrigue, whatever the sum: {enemy}."


@told(e.BlockFailed)
def _(event: e.BlockFailed, state: State) -> str:
    why = "a partner cannot block" if event.by_partner else "the intrigue is blocked already"
    return f"{_name(state, event.card)} does not block: {why}."


@told(e.Declined)
def _(event: e.Declined, state: State) -> str:
    return f"@{event.seat} declines {event.what}."


@told(e.Decided)
def _(event: e.Decided, state: State) -> str:
    first, *others = event.contributions
    total = sum(event.contributions)
    parts = "".join(f" {sign} {abs(part)}" for sign, part in zip("−+−", others, strict=True))
    result = "succeeds" if total > 0 else "fails"
    why = ", which is above zero" if total > 0 else "" if total else ", and zero is not enough"
    name = state.config.cards[event.card].name
    return f"{name} **{result}**: {first}{parts} = {number(total)}{why}."


@told(e.Rewarded)
def _(event: e.Rewarded, state: State) -> str:
    card = state.config.cards[event.card]
    gold = f", and @{event.seat} takes {card.gold} gold" if card.gold else ""
    opening = "The block takes the reward: " if event.blocked else ""
    return f"{opening}{team(event.seat)} places {terms.cubes(card)}{gold}."


@told(e.Entered)
def _(event: e.Entered, state: State) -> str:
    card = state.config.cards[event.card]
    return f"The card joins the success pile: **{card.points} VP for {card.colour}** at the end."


@told(e.CardsDiscarded)
def _(event: e.CardsDiscarded, state: State) -> str:
    if event.blocked:
        return "A blocked intrigue scores for no colour. All four cards are discarded."
    return "Nobody gains anything. All four cards are discarded."


@told(e.LeadPassed)
def _(event: e.LeadPassed, state: State) -> str:
    if event.contributions is None:
        return f"@{event.seat} leads next, as the blocker."
    own, partners = event.contributions
    if own == partners:
        return f"@{event.seat} leads next: both winners gave {own}, and the earlier card decides."
    return f"@{event.seat} leads next, with the winners’ larger number ({own} to {partners})."


@told(e.SpecialEarned)
def _(event: e.SpecialEarned, state: State) -> str:
    effect = terms.effect(state.config, state.config.cards[event.card])
    return f"It is a special card: @{event.seat} may {effect}."


@told(e.NoTarget)
def _(event: e.NoTarget, state: State) -> str:
    return "The effect has no target, so it is skipped."


@told(e.CubesTaken)
def _(event: e.CubesTaken, state: State) -> str:
    cubes = count(event.cubes, f"{team(event.seat + 1)} cube")
    box = f"**{terms.box_name(event.box)}**"
    if event.replaced:
        return f"@{event.seat} swaps {cubes} in {box} for {event.cubes} of {team(event.seat)}’s."
    return f"@{event.seat} removes {cubes} from {box}."


@told(e.Draws)
def _(event: e.Draws, state: State) -> str:
    return f"@{event.seat} takes an extra card from the stock."


@told(e.Restocked)
def _(event: e.Restocked, state: State) -> str:
    return f"The stock is empty, so the {event.cards} discards are shuffled to make a new one."


@told(e.Drew)
def _(event: e.Drew, state: State) -> str:
    key = event.cards[0]
    return f"@{event.seat} draws {_name(state, key) if key else 'a card'}, unseen by the others."


@told(e.Named)
def _(event: e.Named, state: State) -> str:
    return f"@{event.by} names @{event.seat}, who must give up a card."


@told(e.GaveUp)
def _(event: e.GaveUp, state: State) -> str:
    key = event.cards[0]
    return f"@{event.seat} discards {_name(state, key) if key else 'a card'}, face down."


@told(e.GoldPhaseBegan)
def _(event: e.GoldPhaseBegan, state: State) -> str:
    return "The **gold phase** begins: each player secretly shares out their own chest."


@told(e.Sealed)
def _(event: e.Sealed, state: State) -> str:
    if event.allocation is None:
        return f"@{event.seat} seals an allocation of gold."
    return f"@{event.seat} seals an allocation of gold: {terms.shares(event.allocation) or 'none'}."


@told(e.ChestEmpty)
def _(event: e.ChestEmpty, state: State) -> str:
    return f"@{event.seat} has no gold to share out."


@told(e.GoldPlaced)
def _(event: e.GoldPlaced, state: State) -> str:
    return f"@{event.seat} reveals gold for {team(event.seat)}: {terms.shares(event.allocation)}."


@told(e.GoldLost)
def _(event: e.GoldLost, state: State) -> str:
    return f"@{event.seat} loses the {event.gold} gold left in the chest."


def _standing(state: State, event: e.DistrictEvent) -> str:
    unit = ("box", "boxes") if state.config.by_boxes else ("cube", "cubes")
    return f"{count(max(event.standing), *unit)} to {min(event.standing)}"


@told(e.DistrictCounted)
def _(event: e.DistrictCounted, state: State) -> str:
    place, side = f"**{event.district.title()}**", holder(*event.standing)
    if side is None:
        return f"Nobody scores the {place}: it is tied at {_standing(state, event)}."
    return f"{TEAMS[side]} holds the {place}, {_standing(state, event)}."


@told(e.DistrictScored)
def _(event: e.DistrictScored, state: State) -> str:
    points = state.config.values.districts[event.district].points
    why = f"{event.district.title()} ({_standing(state, event)})"
    return f"@{event.seat} scores **{points} VP** for the {why}."


@told(e.BoardCleared)
def _(event: e.BoardCleared, state: State) -> str:
    return "All cubes leave the board."


@told(e.Announced)
def _(event: e.Announced, state: State) -> str:
    totals = listed(f"{colour} {terms.tally(tally)}" for colour, tally in event.ledger)
    return f"The colours are counted aloud: {totals}."


@told(e.YearBegan)
def _(event: e.YearBegan, state: State) -> str:
    if state.config.summary:
        return f"**Year {event.year}** begins. The success pile stays where it is."
    return f"**Year {event.year}** begins. The success pile rejoins the deck; its points are kept."


@told(e.IdentitiesShown)
def _(event: e.IdentitiesShown, state: State) -> str:
    return f"The identities are revealed{who_has(event.colours)}."


@told(e.ColourScored)
def _(event: e.ColourScored, state: State) -> str:
    intrigues = count(event.tally.count, f"successful {event.colour} intrigue")
    return f"@{event.seat} scores **{event.tally.points} VP** for {intrigues}."


@told(e.BonusWon)
def _(event: e.BonusWon, state: State) -> str:
    why = f"{event.colour} has the most successful intrigues ({event.count})"
    return f"@{event.seat} scores a bonus of **{state.config.values.bonus} VP**: {why}."


@told(e.NoBonus)
def _(event: e.NoBonus, state: State) -> str:
    intrigues = count(event.count, "intrigue")
    return f"Nobody gets the bonus: {listed(event.colours)} share the top with {intrigues}."


@told(e.Penalised)
def _(event: e.Penalised, state: State) -> str:
    margin = "" if event.rival is None else f", {event.rival} points to {event.points}"
    why = f"the arch-enemy {ENEMY[event.colour]} is ahead of {event.colour}{margin}"
    return f"@{event.seat} loses **{state.config.values.penalty} VP**: {why}."


@told(e.EnemiesLevel)
def _(event: e.EnemiesLevel, state: State) -> str:
    return f"{event.colour.title()} and {ENEMY[event.colour]} are level, so neither is penalised."


@told(e.Undecided)
def _(event: e.Undecided, state: State) -> str:
    return f"@{event.seat}’s {event.what} cannot be told without a secret identity."


@told(e.Won)
def _(event: e.Won, state: State) -> str:
    names = listed(f"@{seat}" for seat in event.seats)
    verb = "**wins**" if len(event.seats) == 1 else "**share the win**"
    tie = ", breaking the tie with more faction points" if event.on_tie_break else ""
    return f"{names} {verb} with {number(event.total)} VP{tie}."
