"""Prompts, and the labels, details and forms of the moves."""

from gameviz.engine import Field, Move, Picker, count, listed
from gameviz.games.krakow import moves
from gameviz.games.krakow.components import TEAMS
from gameviz.games.krakow.rules import dealing, gold, intrigue, setup, specials
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import terms
from gameviz.games.krakow.words.terms import number


def status(state: State) -> str:
    year = f"Year {state.year}/{state.config.years}"
    closing = {Phase.GOLD: "Gold phase", Phase.SCORING: "Scoring", Phase.FINAL: "Final scoring"}
    if state.phase in closing:
        return f"{year} · {closing[state.phase]}"
    stage = f"Intrigue {state.number}/{state.config.values.intrigues}"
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
            return f"@{seat} may {terms.effect(state.config, card)}."
        case specials.GiveUpCard(seat):
            return f"@{seat} must discard a card, face down."
        case gold.Allocate(seat):
            return f"@{seat} secretly shares out up to **{state.chests[seat]} gold**."
        case gold.OpenChest(seat):
            return f"@{seat} reveals where the {state.chests[seat]} gold went."
        case specials.DrawCard(seat):
            return f"@{seat} draws a card."
        case dealing.DealHand(seat):
            cards = count(state.config.values.hand_size, "card")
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
    total = number(sum(now.contributions(state.config)))
    role = terms.ROLES[len(now.cards)]
    return f"@{seat} **{role}** a {lead.colour} lead with any card. The sum is {total}."


def _card(state: State, key: str) -> str:
    card = state.config.cards.get(key)
    return f"{card.name} ({key})" if card else key


def _each(dealt: tuple[str | None, ...]) -> str:
    known = ", ".join(f"@{seat} {card}" for seat, card in enumerate(dealt) if card)
    return known and f": {known}"


def label(state: State, move: Move) -> str:
    match move:
        case moves.Play(key):
            verb = ("Lead", "Oppose with", "Support with", "Oppose with")[len(state.intrigue.cards)]
            return f"{verb} {_card(state, key)}"
        case moves.Block():
            return "Block the intrigue"
        case moves.Remove():
            return f"Remove from {terms.box_name(move.box)}"
        case moves.Replace():
            return f"Replace in {terms.box_name(move.box)}"
        case moves.Draw():
            return "Draw a card"
        case moves.Name(seat):
            return f"Make @{seat} discard"
        case moves.Discard(gone):
            return f"Discard {_card(state, gone) if gone else 'a card face down'}"
        case moves.Gold(None):
            return "Seal an allocation of gold"
        case moves.Gold(sent):
            return f"Send gold: {terms.shares(sent)}" if sent else "Send no gold"
        case moves.ShowGold(seat, allocation):
            return f"@{seat} reveals gold: {terms.shares(allocation) or 'none'}"
        case moves.Identities(colours):
            return f"Identities are dealt{_each(colours)}"
        case moves.ShowIdentities(shown):
            return f"Identities are revealed{_each(shown)}"
        case moves.SeasonCards(seasons):
            return f"Season cards are dealt{_each(seasons)}"
        case moves.ShowSeason(seat, season):
            return f"@{seat} shows the {season} card"
        case moves.Deal(seat, cards) if isinstance(state.agenda[-1], specials.DrawCard):
            return f"@{seat} draws {_card(state, cards[0]) if cards[0] else 'a card'}"
        case moves.Deal(seat, cards):
            return f"@{seat} is dealt {count(len(cards), 'card')}"
    if isinstance(state.agenda[-1], intrigue.ChooseBlock):
        return "Decline to block"
    return "Decline the effect" if isinstance(state.agenda[-1], specials.Special) else "Pass"


def detail(state: State, move: Move) -> str:
    step = state.agenda[-1]
    if isinstance(move, moves.Play) and move.card in state.config.cards:
        return terms.would_do(state, state.config.cards[move.card])
    if isinstance(move, moves.BoxMove) and isinstance(step, specials.RemoveCubes):
        if step.refusal(state, move):
            return ""
        after = state.copy()
        step.use(after, move)
        sides = listed(map("{} {}".format, TEAMS, standing(after, move.district)))
        return f"The {move.district.title()} would stand at {sides}."
    if isinstance(move, moves.Block) and state.lead is not None:
        return f"Take {terms.reward(state.lead)}."
    return ""


def picker(state: State) -> Picker | None:
    step = state.agenda[-1] if state.agenda else None
    if not isinstance(step, gold.Allocate | gold.OpenChest):
        return None
    districts, chest = state.config.gold_districts, state.chests[step.seat]
    if not districts or not chest:
        return None
    verb = "gold" if isinstance(step, gold.Allocate) else f"reveal {step.seat} gold"
    template = verb + "".join(f" {district} {{}}" for district in districts)
    return Picker(template, [Field(district.title(), 0, chest, 0) for district in districts])
