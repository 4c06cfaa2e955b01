"""Where the game stands, and what the step at hand asks for."""

from gameviz.engine import Field, Picker, count, numeral
from gameviz.games.krakow.rules import dealing, gold, intrigue, setup, specials
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases


def status(state: State) -> str:
    year = f"Year {state.year}/{state.config.years}"
    closing = {Phase.GOLD: "Gold phase", Phase.SCORING: "Scoring", Phase.FINAL: "Final scoring"}
    if state.phase in closing:
        return f"{year} · {closing[state.phase]}"
    stage = f"Intrigue {state.number}/{state.config.parts.intrigues}"
    return f"{year} · {state.season.title()} · {'Deal' if state.phase == Phase.DEAL else stage}"


def prompt(state: State) -> str:
    match state.agenda[-1]:
        case intrigue.PlayCard(seat):
            return _play_prompt(state, seat)
        case intrigue.ChooseBlock(seat):
            return f"@{seat} decides whether that card blocks the intrigue."
        case specials.Special(seat):
            assert state.previous is not None
            card = state.config.cards[state.previous.cards[0]]
            return f"@{seat} may {phrases.effect(state.config, card)}."
        case specials.GiveUpCard(seat):
            return f"@{seat} must discard a card, face down."
        case gold.Allocate(seat):
            return f"@{seat} secretly shares out up to **{state.chests[seat]} gold**."
        case gold.OpenChest(seat):
            return f"@{seat} reveals where the {state.chests[seat]} gold went."
        case specials.DrawCard(seat):
            return f"@{seat} draws a card."
        case dealing.DealHand(seat):
            cards = count(state.config.parts.hand_size, "card")
            return f"@{seat} is dealt {cards}."
        case setup.DealIdentities():
            return "The secret identities are dealt."
        case setup.DealSeasonCards():
            return "The season cards are dealt, face down."
        case setup.TurnUpSeason():
            return f"Who shows the {state.season} card?"
    if state.phase == Phase.SCORING and not state.sealed:
        return "The identities are revealed. Who has which colour?"
    return "The points are being counted."


def _play_prompt(state: State, seat: int) -> str:
    now, lead = state.intrigue, state.lead
    if lead is None:
        return f"@{seat} **leads** an intrigue with any card."
    if now.blocker is not None:
        return f"@{seat} must still play a card, though the intrigue is blocked."
    total = numeral(sum(now.contributions(state.config)))
    role = phrases.ROLES[len(now.cards)]
    return f"@{seat} **{role}** a {lead.colour} lead with any card. The sum is {total}."


def picker(state: State) -> Picker | None:
    step = state.next_step
    if not isinstance(step, gold.Allocate | gold.OpenChest):
        return None
    districts, chest = state.config.gold_districts, state.chests[step.seat]
    if not districts or not chest:
        return None
    verb = "gold" if isinstance(step, gold.Allocate) else f"reveal {step.seat} gold"
    template = verb + "".join(f" {district} {{}}" for district in districts)
    return Picker(template, [Field(district.title(), 0, chest, 0) for district in districts])
