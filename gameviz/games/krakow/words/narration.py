"""A sentence for every event."""

from gameviz.engine import Narration, count, listed, numeral
from gameviz.games.krakow import events
from gameviz.games.krakow.components.terms import ENEMY, TEAMS
from gameviz.games.krakow.rules.scoring import holder
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import phrases
from gameviz.games.krakow.words.phrases import card_names, team

told = Narration[State]()


def _name(state: State, key: str) -> str:
    return f"**{state.config.cards[key].name}**"


def who_has(dealt: tuple[str | None, ...]) -> str:
    """The known ones of four secret cards, after a colon."""
    known = listed(f"@{seat} has **{card}**" for seat, card in enumerate(dealt) if card)
    return known and f": {known}"


@told(events.IdentitiesDealt)
def _(event: events.IdentitiesDealt, state: State) -> str:
    return f"Each player is dealt a secret identity{who_has(event.colours)}."


@told(events.SeasonCardsDealt)
def _(event: events.SeasonCardsDealt, state: State) -> str:
    return f"Each player is dealt a season card, face down{who_has(event.seasons)}."


@told(events.Shuffled)
def _(event: events.Shuffled, state: State) -> str:
    return f"{event.cards} cards are shuffled for {event.season}: all but the success pile."


@told(events.PileShortened)
def _(event: events.PileShortened, state: State) -> str:
    oldest = "oldest card" if len(event.cards) == 1 else f"{len(event.cards)} oldest cards"
    return f"The deck is short, so it takes back the success pile’s {oldest}. No points are lost."


@told(events.Dealt)
def _(event: events.Dealt, state: State) -> str:
    hand = f": {card_names(state.config, event.cards)}" if any(event.cards) else ""
    return f"@{event.seat} is dealt {count(len(event.cards), 'card')}{hand}."


@told(events.SeasonOpened)
def _(event: events.SeasonOpened, state: State) -> str:
    return f"@{event.seat} shows the **{event.season}** card, and leads the first intrigue."


@told(events.SeasonEnded)
def _(event: events.SeasonEnded, state: State) -> str:
    return f"{event.season.title()} is over. The cards left in hand are discarded unseen."


@told(events.Played)
def _(event: events.Played, state: State) -> str:
    card, name = state.config.cards[event.card], _name(state, event.card)
    if event.place == 0:
        lead = f"{card.colour}, strength {card.strength}"
        return f"@{event.seat} leads {name} ({lead}) for {phrases.reward(card)}."
    value = card.contribution(event.place, event.lead)
    part = f"+{value} for" if event.place == 2 else f"−{value} against"
    played = f"@{event.seat} {phrases.ROLES[event.place]} with {name}"
    return f"{played}: {part} a {event.lead} lead. The sum is **{numeral(event.total)}**."


@told(events.PlayedInVain)
def _(event: events.PlayedInVain, state: State) -> str:
    return (
        f"@{event.seat} still plays a card, {_name(state, event.card)}, but no number counts now."
    )


@told(events.Blocks)
def _(event: events.Blocks, state: State) -> str:
    lead = state.config.cards[event.lead]
    enemy = f"{ENEMY[lead.colour]} is the arch-enemy of this {lead.colour} {lead.strength}"
    return f"{_name(state, event.card)} **blocks** the intrigue, whatever the sum: {enemy}."


@told(events.BlockFailed)
def _(event: events.BlockFailed, state: State) -> str:
    why = "a partner cannot block" if event.by_partner else "the intrigue is blocked already"
    return f"{_name(state, event.card)} does not block: {why}."


@told(events.Declined)
def _(event: events.Declined, state: State) -> str:
    match event.what:
        case events.Offer.BLOCK:
            return f"@{event.seat} declines to block."
        case events.Offer.SPECIAL:
            return f"@{event.seat} declines the special effect."


@told(events.Decided)
def _(event: events.Decided, state: State) -> str:
    first, *others = event.contributions
    total = sum(event.contributions)
    parts = "".join(f" {sign} {abs(part)}" for sign, part in zip("−+−", others, strict=True))
    result = "succeeds" if total > 0 else "fails"
    why = ", which is above zero" if total > 0 else "" if total else ", and zero is not enough"
    name = state.config.cards[event.card].name
    return f"{name} **{result}**: {first}{parts} = {numeral(total)}{why}."


@told(events.Rewarded)
def _(event: events.Rewarded, state: State) -> str:
    card = state.config.cards[event.card]
    gold = f", and @{event.seat} takes {card.gold} gold" if card.gold else ""
    opening = "The block takes the reward: " if event.blocked else ""
    return f"{opening}{team(event.seat)} places {phrases.cubes(card)}{gold}."


@told(events.Entered)
def _(event: events.Entered, state: State) -> str:
    card = state.config.cards[event.card]
    return f"The card joins the success pile: **{card.points} VP for {card.colour}** at the end."


@told(events.CardsDiscarded)
def _(event: events.CardsDiscarded, state: State) -> str:
    if event.blocked:
        return "A blocked intrigue scores for no colour. All four cards are discarded."
    return "Nobody gains anything. All four cards are discarded."


@told(events.LeadPassed)
def _(event: events.LeadPassed, state: State) -> str:
    if event.contributions is None:
        return f"@{event.seat} leads next, as the blocker."
    own, partners = event.contributions
    if own == partners:
        return f"@{event.seat} leads next: both winners gave {own}, and the earlier card decides."
    return f"@{event.seat} leads next, with the winners’ larger number ({own} to {partners})."


@told(events.SpecialEarned)
def _(event: events.SpecialEarned, state: State) -> str:
    effect = phrases.effect(state.config, state.config.cards[event.card])
    return f"It is a special card: @{event.seat} may {effect}."


@told(events.NoTarget)
def _(event: events.NoTarget, state: State) -> str:
    return "The effect has no target, so it is skipped."


@told(events.CubesTaken)
def _(event: events.CubesTaken, state: State) -> str:
    cubes = count(event.cubes, f"{team(event.seat + 1)} cube")
    box = f"**{phrases.box_name(event.box)}**"
    if event.replaced:
        return f"@{event.seat} swaps {cubes} in {box} for {event.cubes} of {team(event.seat)}’s."
    return f"@{event.seat} removes {cubes} from {box}."


@told(events.Draws)
def _(event: events.Draws, state: State) -> str:
    return f"@{event.seat} takes an extra card from the stock."


@told(events.Restocked)
def _(event: events.Restocked, state: State) -> str:
    return f"The stock is empty, so the {event.cards} discards are shuffled to make a new one."


@told(events.Drew)
def _(event: events.Drew, state: State) -> str:
    key = event.cards[0]
    return f"@{event.seat} draws {_name(state, key) if key else 'a card'}, unseen by the others."


@told(events.Named)
def _(event: events.Named, state: State) -> str:
    return f"@{event.by} names @{event.seat}, who must give up a card."


@told(events.GaveUp)
def _(event: events.GaveUp, state: State) -> str:
    key = event.cards[0]
    return f"@{event.seat} discards {_name(state, key) if key else 'a card'}, face down."


@told(events.GoldPhaseBegan)
def _(event: events.GoldPhaseBegan, state: State) -> str:
    return "The **gold phase** begins: each player secretly shares out their own chest."


@told(events.Sealed)
def _(event: events.Sealed, state: State) -> str:
    if event.allocation is None:
        return f"@{event.seat} seals an allocation of gold."
    return (
        f"@{event.seat} seals an allocation of gold: {phrases.shares(event.allocation) or 'none'}."
    )


@told(events.ChestEmpty)
def _(event: events.ChestEmpty, state: State) -> str:
    return f"@{event.seat} has no gold to share out."


@told(events.GoldPlaced)
def _(event: events.GoldPlaced, state: State) -> str:
    return f"@{event.seat} reveals gold for {team(event.seat)}: {phrases.shares(event.allocation)}."


@told(events.GoldLost)
def _(event: events.GoldLost, state: State) -> str:
    return f"@{event.seat} loses the {event.gold} gold left in the chest."


def _standing(state: State, event: events.DistrictEvent) -> str:
    unit = ("box", "boxes") if state.config.by_boxes else ("cube", "cubes")
    return f"{count(max(event.standing), *unit)} to {min(event.standing)}"


@told(events.DistrictCounted)
def _(event: events.DistrictCounted, state: State) -> str:
    place, side = f"**{event.district.title()}**", holder(*event.standing)
    if side is None:
        return f"Nobody scores the {place}: it is tied at {_standing(state, event)}."
    return f"{TEAMS[side]} holds the {place}, {_standing(state, event)}."


@told(events.DistrictScored)
def _(event: events.DistrictScored, state: State) -> str:
    points = state.config.parts.districts[event.district].points
    why = f"{event.district.title()} ({_standing(state, event)})"
    return f"@{event.seat} scores **{points} VP** for the {why}."


@told(events.BoardCleared)
def _(event: events.BoardCleared, state: State) -> str:
    return "All cubes leave the board."


@told(events.Announced)
def _(event: events.Announced, state: State) -> str:
    totals = listed(f"{colour} {phrases.tally(tally)}" for colour, tally in event.ledger)
    return f"The colours are counted aloud: {totals}."


@told(events.YearBegan)
def _(event: events.YearBegan, state: State) -> str:
    if state.config.summary:
        return f"**Year {event.year}** begins. The success pile stays where it is."
    return f"**Year {event.year}** begins. The success pile rejoins the deck; its points are kept."


@told(events.IdentitiesShown)
def _(event: events.IdentitiesShown, state: State) -> str:
    return f"The identities are revealed{who_has(event.colours)}."


@told(events.ColourScored)
def _(event: events.ColourScored, state: State) -> str:
    intrigues = count(event.tally.count, f"successful {event.colour} intrigue")
    return f"@{event.seat} scores **{event.tally.points} VP** for {intrigues}."


@told(events.BonusWon)
def _(event: events.BonusWon, state: State) -> str:
    why = f"{event.colour} has the most successful intrigues ({event.count})"
    return f"@{event.seat} scores a bonus of **{state.config.parts.bonus} VP**: {why}."


@told(events.NoBonus)
def _(event: events.NoBonus, state: State) -> str:
    intrigues = count(event.count, "intrigue")
    return f"Nobody gets the bonus: {listed(event.colours)} share the top with {intrigues}."


@told(events.Penalised)
def _(event: events.Penalised, state: State) -> str:
    margin = "" if event.rival is None else f", {event.rival} points to {event.points}"
    why = f"the arch-enemy {ENEMY[event.colour]} is ahead of {event.colour}{margin}"
    return f"@{event.seat} loses **{state.config.parts.penalty} VP**: {why}."


@told(events.EnemiesLevel)
def _(event: events.EnemiesLevel, state: State) -> str:
    return f"{event.colour.title()} and {ENEMY[event.colour]} are level, so neither is penalised."


@told(events.Undecided)
def _(event: events.Undecided, state: State) -> str:
    match event.what:
        case events.SecretPoints.FACTION:
            return f"@{event.seat}’s faction points cannot be told without a secret identity."
        case events.SecretPoints.BONUS:
            return f"@{event.seat}’s bonus cannot be told without a secret identity."
        case events.SecretPoints.PENALTY:
            return f"@{event.seat}’s penalty cannot be told without a secret identity."


@told(events.Won)
def _(event: events.Won, state: State) -> str:
    names = listed(f"@{seat}" for seat in event.seats)
    verb = "**wins**" if len(event.seats) == 1 else "**share the win**"
    tie = ", breaking the tie with more faction points" if event.on_tie_break else ""
    return f"{names} {verb} with {numeral(event.total)} VP{tie}."
