"""Playing the four cards of an intrigue, and blocking it (K5, K7.1 to K7.6)."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from gameviz.engine import SKIP, UNKNOWN, Decision, Move, Refusal, pick
from gameviz.games.krakow.components.config import Card, Config
from gameviz.games.krakow.components.terms import ENEMY, SEATS, Function
from gameviz.games.krakow.events import BlockFailed, Blocks, Declined, Offer, Played, PlayedInVain
from gameviz.games.krakow.moves import BLOCK, Play, play
from gameviz.games.krakow.rules.dealing import possible_cards, read_card, refuse_card, take_card
from gameviz.games.krakow.rules.result import SETTLE
from gameviz.games.krakow.state import Intrigue, State

NO_PASSING = Refusal("K5.3", "Nobody may pass. Play any card from your hand.")
FACE_UP = Refusal("K5.2", "Cards are played face up, so the card must be named.")


def can_block(config: Config, card: Card, lead: Card) -> bool:
    """Whether a card blocks this lead when an opponent plays it (K7.1, K7.2)."""
    return (
        lead.strength >= config.parts.blockable
        and card.colour == ENEMY[lead.colour]
        and (config.summary or card.function == Function.BLOCK)
    )


class PlayCard(Decision[State, Move], frozen=True):
    rule, main, secret = "K5.3", True, True

    def candidates(self, state: State) -> Sequence[Move]:
        return [*self.legal(state), SKIP]

    def legal(self, state: State) -> list[Move]:
        return [play(key) for key in possible_cards(state, self.seat)]

    def sample(self, state: State, rng: Random) -> Move:
        hand = state.hands[self.seat]
        key = pick(hand, rng)
        if key is None or hand[-1] is None:
            return rng.choice(self.legal(state))
        return play(key)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if words == SKIP.words:
            return SKIP
        if words == (Play.verb, UNKNOWN):
            return Play(UNKNOWN)
        if words[0] != Play.verb:
            key = read_card(state, words, foreign=False)
        else:
            key = read_card(state, words[1:], foreign=None in state.hands[self.seat])
        return None if key is None else Play(key)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Play):
            return NO_PASSING
        return FACE_UP if move.card == UNKNOWN else refuse_card(state, self.seat, move.card)

    def resolve(self, state: State, move: Move) -> None:
        assert isinstance(move, Play)
        seat, key, before, config = self.seat, move.card, state.intrigue, state.config
        place = len(before.cards)
        take_card(state, seat, key)
        state.intrigue = now = Intrigue(before.leader, (*before.cards, key), before.blocker)
        if (shuffled := state.reshuffle) is not None:
            played = (cards + (key,) * (s == seat) for s, cards in enumerate(shuffled.played))
            state.reshuffle = replace(shuffled, played=tuple(played))
        lead = config.cards[now.cards[0]]
        if before.blocker is not None:
            state.emit("K7.4", PlayedInVain, seat, key, place)
        elif state.log is not None:
            total = sum(now.contributions(config))
            state.emit("K5.4" if place else "K5.1", Played, seat, key, place, lead.colour, total)
        state.then(SETTLE if place == 3 else PLAY_CARD[(seat + 1) % 4])
        if place and can_block(config, config.cards[key], lead):
            self._try_block(state, key, place)

    def _try_block(self, state: State, key: str, place: int) -> None:
        if place == 2:
            state.emit("K7.5", BlockFailed, key, by_partner=True)
        elif state.intrigue.blocker is not None:
            state.emit("K7.6", BlockFailed, key, by_partner=False)
        elif state.config.summary:
            state.then(ChooseBlock(self.seat))
        else:
            _block(state, self.seat)


PLAY_CARD = [PlayCard(seat) for seat in SEATS]


class ChooseBlock(Decision[State, Move], frozen=True):
    """In the summary's reading, the player of the card says whether it blocks."""

    rule = "K7.3"

    def candidates(self, state: State) -> Sequence[Move]:
        return BLOCK, SKIP

    def resolve(self, state: State, move: Move) -> None:
        if move == BLOCK:
            _block(state, self.seat)
        else:
            state.emit("K7.3", Declined, self.seat, Offer.BLOCK)


def _block(state: State, seat: int) -> None:
    state.intrigue = replace(state.intrigue, blocker=seat)
    state.emit("K7.1", Blocks, seat, state.intrigue.cards[-1], state.intrigue.cards[0])
