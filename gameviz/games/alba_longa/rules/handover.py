"""The end of a season (A9)."""

from collections.abc import Sequence
from random import Random

from gameviz.engine import Auto, Decision, Refusal, pick
from gameviz.games.alba_longa.components.terms import ASSISI, Phase
from gameviz.games.alba_longa.events import Named, WorkersReturned
from gameviz.games.alba_longa.moves import Name
from gameviz.games.alba_longa.rules.soldiers import NOT_IN_PLAY, city_of, read_city
from gameviz.games.alba_longa.state import State, nobody

NOT_YOURSELF = Refusal("A9.2", "You must hand the King of Kings card to another player.")
NOT_ASSISI = Refusal("A13.3", "Assisi has no ruler, and is never the start player.")


class ReturnWorkers(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        state.phase = Phase.HANDOVER
        if state.log is not None:
            state.emit("A9.1", WorkersReturned, sum(sum(c.slaves_at) for c in state.cities))
        for city in state.cities:
            city.idle, city.withdrawn = city.population, False
            city.working, city.sabotaged, city.slaves_at = nobody(), nobody(), nobody()


class NameSuccessor(Decision[State, Name], frozen=True):
    rule = "A9.2"

    def candidates(self, state: State) -> Sequence[Name]:
        return [Name(state.config.key(target)) for target in state.config.names]

    def read(self, state: State, words: tuple[str, ...]) -> Name | None:
        city = read_city(state.config, words[1:]) if words[0] == Name.verb else None
        return None if city is None else Name(city)

    def refusal(self, state: State, move: Name) -> Refusal | None:
        barred = {None: NOT_IN_PLAY, self.seat: NOT_YOURSELF, ASSISI: NOT_ASSISI}
        return barred.get(city_of(state.config, move.city))

    def sample(self, state: State, rng: Random) -> Name:
        others = state.turn_order[1:]
        return Name(state.config.key(pick(others, rng)))

    def resolve(self, state: State, move: Name) -> None:
        successor = city_of(state.config, move.city)
        assert successor is not None
        state.start_player = successor
        state.emit("A9.2", Named, successor, self.seat)
