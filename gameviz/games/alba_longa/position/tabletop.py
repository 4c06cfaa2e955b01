"""Copying a position from a real table."""

from typing import Any, get_args

from gameviz.engine import Piece, Question, Tabletop
from gameviz.engine.tabletop import Path
from gameviz.games.alba_longa.position.shape import Kind, Places, SeasonName, TurnPhase
from gameviz.games.alba_longa.state import State

# All that decides the winner, also in a tie (A10.5).
DECISIVE = ("monuments", "population", "silver", "wheat")
HINT = "In this player’s city, tap a place of work, the housing, the monuments or a store."


class AlbaLongaTabletop(Tabletop[State]):
    def pieces(self, seat: int | None) -> list[Piece]:
        if seat is None or self.finished:
            return []
        city: Path = "cities", seat
        paths = {f"{job}{seat}": (*city, "working", job) for job in Places.__struct_fields__}
        paths |= {f"{k}{seat}": (*city, k) for k in ("silver", "wheat", "faith", "monuments")}
        return self.counters(paths | {f"housing{seat}": (*city, "population")}, HINT)

    def write(self, path: Path, value: Any) -> None:
        """Nobody is at work before the court has opened."""
        if "working" in path and value:
            self.position["phase"] = "court"
        super().write(path, value)

    def sheet(self, seat: int | None) -> list[Question]:
        if seat is not None:
            keys = DECISIVE if self.finished else (*DECISIVE, "faith")
            return [self.ask(key.capitalize(), "cities", seat, key) for key in keys]
        table = [
            self.ask("Year", "year", low=1, high=12),
            *(
                self.ask(key.capitalize(), key, choices={x: x.capitalize() for x in get_args(kind)})
                for key, kind in (("season", SeasonName), ("phase", TurnPhase), ("weather", Kind))
            ),
            self.ask("Start player", "start_player", choices=self.players),
            self.ask("To move", "to_move", choices=self.players),
        ]
        return [] if self.finished else table
