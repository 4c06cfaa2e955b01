"""Sealed targets and heroes (A7.1–A7.4, A7.9, A13.5)."""

from collections.abc import Sequence
from random import Random

from gameviz.engine import UNKNOWN, Auto, Chance, Decision, Onlooker, Refusal, Reveal
from gameviz.games.alba_longa import events
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import ASSISI, BARRACKS, NO_CARD, Phase
from gameviz.games.alba_longa.moves import AssisiHero, Attack, Hero, Show, amount_after
from gameviz.games.alba_longa.rules.planning import announce_leader
from gameviz.games.alba_longa.rules.sabotage import Fight
from gameviz.games.alba_longa.state import State

OWN_CITY = Refusal("A7.2", "You hold no card of your own city: soldiers must attack another one.")
NOT_IN_PLAY = Refusal("A3.3", "That city is not in this game.")
HERO_USED = Refusal("A7.9", "That hero has been played, and returns only after the whole set.")
NO_SUCH_HERO = Refusal("A2.10", "The heroes have the strengths {heroes}.", "heroes")


def city_of(config: Config, key: str | None) -> int | None:
    """The city in play that a move names."""
    return next((target for target in config.names if config.key(target) == key), None)


def read_city(config: Config, words: Sequence[str]) -> str | None:
    """The word for a city that is given by its name or seat, whether it is in play or not."""
    seats = {str(seat): config.key(seat) for seat in range(config.players)}
    names = {name.lower(): name.split()[0].lower() for name in (*config.cities, "Assisi")}
    return (seats | names | {"alba": "alba"}).get(" ".join(words))


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def muster(state: State) -> None:
    """Whoever has soldiers must attack (A7.2)."""
    armed = [seat for seat, city in enumerate(state.cities) if city.working[BARRACKS]]
    if armed:
        state.phase = Phase.SOLDIERS
        announce_leader(state, BARRACKS)
        state.then(*map(ChooseTarget, armed), *map(ShowTarget, armed), CallHeroes())


class ChooseTarget(Decision[State, Attack], frozen=True):
    rule, secret, simultaneous = "A7.2", True, True

    def candidates(self, state: State) -> Sequence[Attack]:
        return [Attack(state.config.key(target)) for target in state.config.names]

    def read(self, state: State, words: tuple[str, ...]) -> Attack | None:
        if words == (Attack.verb, UNKNOWN):
            return Attack(None)
        city = read_city(state.config, words[1:]) if words[0] == Attack.verb else None
        return None if city is None else Attack(city)

    def refusal(self, state: State, move: Attack) -> Refusal | None:
        target = city_of(state.config, move.city)
        if move.city is not None and target is None:
            return NOT_IN_PLAY
        return OWN_CITY if target == self.seat else None

    def mask(self, state: State, move: Attack, seat: Onlooker) -> Attack:
        return move if seat == self.seat else Attack(None)

    def resolve(self, state: State, move: Attack) -> None:
        city = state.cities[self.seat]
        city.target, city.sealed = city_of(state.config, move.city), True
        state.emit("A7.2", events.TargetSealed, self.seat, city.target)


class ChooseHero(Decision[State, Hero], frozen=True):
    rule, secret, simultaneous = "A7.3", True, True

    def candidates(self, state: State) -> Sequence[Hero]:
        return [Hero(strength) for strength in sorted(set(state.config.heroes))]

    def read(self, state: State, words: tuple[str, ...]) -> Hero | None:
        if words == (Hero.verb, UNKNOWN):
            return Hero(None)
        strength = amount_after(Hero.verb, words)
        return None if strength is None else Hero(strength)

    def refusal(self, state: State, move: Hero) -> Refusal | None:
        if move.strength is None or move.strength in state.cities[self.seat].heroes:
            return None
        return HERO_USED if move.strength in state.config.heroes else NO_SUCH_HERO

    def mask(self, state: State, move: Hero, seat: Onlooker) -> Hero:
        return move if seat == self.seat else Hero(None)

    def resolve(self, state: State, move: Hero) -> None:
        city = state.cities[self.seat]
        city.hero, city.sealed = move.strength, True  # It leaves the open hand when it is shown.
        state.emit("A7.3", events.HeroSealed, self.seat, move.strength)


class ShowCard(Reveal[State, Show], frozen=True):
    """A sealed card is turned up. It can be any card that its owner could have chosen."""

    seat: int

    def choice(self) -> ChooseTarget | ChooseHero:
        raise NotImplementedError

    def key(self, state: State) -> str:
        return f"reveal/{state.year}/{state.season}/{self.seat}/{self.rule}"

    def candidates(self, state: State) -> Sequence[Show]:
        return [Show(self.seat, card) for card in self.choice().candidates(state)]

    def refusal(self, state: State, move: Show) -> Refusal | None:
        if isinstance(move.card, Attack):
            return ChooseTarget(self.seat).refusal(state, move.card)
        return ChooseHero(self.seat).refusal(state, move.card)


class ShowTarget(ShowCard, frozen=True):
    rule = "A7.2"

    def choice(self) -> ChooseTarget:
        return ChooseTarget(self.seat)

    def held(self, state: State) -> Show | None:
        target = state.cities[self.seat].target
        return None if target is None else Show(self.seat, Attack(state.config.key(target)))

    def resolve(self, state: State, move: Show) -> None:
        assert isinstance(move.card, Attack)
        city, target = state.cities[self.seat], city_of(state.config, move.card.city)
        assert target is not None
        city.target, city.sealed = target, False
        state.emit("A7.2", events.TargetShown, self.seat, target, city.working[BARRACKS])


class ShowHero(ShowCard, frozen=True):
    rule = "A7.3"

    def choice(self) -> ChooseHero:
        return ChooseHero(self.seat)

    def held(self, state: State) -> Show | None:
        hero = state.cities[self.seat].hero
        return None if hero is None else Show(self.seat, Hero(hero))

    def resolve(self, state: State, move: Show) -> None:
        assert isinstance(move.card, Hero) and move.card.strength is not None
        city, hero = state.cities[self.seat], move.card.strength
        city.hero, city.sealed, city.heroes = hero, False, without(city.heroes, hero)
        state.emit("A7.4", events.HeroShown, self.seat, hero, city.working[BARRACKS])


class CallHeroes(Auto[State], frozen=True):
    """Attackers and attacked all play a hero (A7.3). Assisi is dealt with last (A13.5)."""

    def run(self, state: State) -> None:
        targets = [city.target for city in state.cities]
        involved = [seat for seat in state.seats if targets[seat] != NO_CARD or seat in targets]
        state.then(
            *map(ChooseHero, involved),
            *map(ShowHero, involved),
            *([DrawAssisiHero()] if ASSISI in targets else []),
            *(Fight(target) for target in (*state.turn_order, ASSISI) if target in targets),
            StandDown(),
        )


class DrawAssisiHero(Chance[State, AssisiHero], frozen=True):
    rule = "A13.5"

    def key(self, state: State) -> str:
        return f"assisi/{state.year}/{state.season}"

    def candidates(self, state: State) -> Sequence[AssisiHero]:
        return [AssisiHero(strength) for strength in sorted(set(state.config.heroes))]

    def refusal(self, state: State, move: AssisiHero) -> Refusal | None:
        return None if move.strength in state.assisi_deck else HERO_USED

    def sample(self, state: State, rng: Random) -> AssisiHero:
        return AssisiHero(rng.choice(state.assisi_deck))

    def resolve(self, state: State, move: AssisiHero) -> None:
        state.assisi_hero = move.strength
        state.assisi_deck = without(state.assisi_deck, move.strength)
        state.emit("A13.5", events.AssisiHeroShown, move.strength)


class StandDown(Auto[State], frozen=True):
    """Heroes are discarded, and a set that is used up comes back (A7.9)."""

    def run(self, state: State) -> None:
        whole_set = tuple(sorted(state.config.heroes))
        state.emit("A7.9", events.HeroesDiscarded)
        for seat, city in enumerate(state.cities):
            city.target = city.hero = NO_CARD
            if not city.heroes:
                city.heroes = whole_set
                state.emit("A7.9", events.HeroesReturned, seat)
        state.assisi_hero = NO_CARD
        state.assisi_deck = state.assisi_deck or whole_set
