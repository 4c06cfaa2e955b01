"""The labels and details of moves."""

from gameviz.engine import Move, count, listed
from gameviz.games.krakow import moves
from gameviz.games.krakow.components.terms import TEAMS
from gameviz.games.krakow.rules import intrigue, specials
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import phrases


def _card(state: State, key: str) -> str:
    """A card's name, with its id only where an owner's deck has that name twice."""
    cards = state.config.cards
    if key not in cards:
        return key
    name = cards[key].name
    return name if sum(card.name == name for card in cards.values()) == 1 else f"{name} ({key})"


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
            return f"Remove from {phrases.box_name(move.box)}"
        case moves.Replace():
            return f"Replace in {phrases.box_name(move.box)}"
        case moves.Draw():
            return "Draw a card"
        case moves.Name(seat):
            return f"Make @{seat} discard"
        case moves.Discard(gone):
            return f"Discard {_card(state, gone) if gone else 'a card face down'}"
        case moves.Gold(None):
            return "Seal an allocation of gold"
        case moves.Gold(sent):
            return f"Send gold: {phrases.shares(sent)}" if sent else "Send no gold"
        case moves.ShowGold(seat, allocation):
            return f"@{seat} reveals gold: {phrases.shares(allocation) or 'none'}"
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
        return phrases.would_do(state, state.config.cards[move.card])
    if isinstance(move, moves.BoxMove) and isinstance(step, specials.RemoveCubes):
        if step.refusal(state, move):
            return ""
        after = state.copy()
        step.use(after, move)
        sides = listed(map("{} {}".format, TEAMS, standing(after, move.district)))
        return f"The {move.district.title()} would stand at {sides}."
    if isinstance(move, moves.Block) and state.lead is not None:
        return f"Take {phrases.reward(state.lead)}."
    return ""
