"""Copying a position from a real table."""

from gameviz.engine import UNKNOWN, Piece, Question, Tabletop
from gameviz.engine.tabletop import Path
from gameviz.games.krakow.components.terms import COLOURS, SEASONS, SEATS, TEAMS
from gameviz.games.krakow.state import State

IDENTITIES = {UNKNOWN: "Unknown"} | {str(colour): colour.capitalize() for colour in COLOURS}
CUBES = "Tap a box of a district for the cubes of this player’s team."
LAST_CUBES = "If the districts are not scored yet, tap a box for the cubes of this player’s team."
TALLY = {"count": "Successful intrigues", "points": "Faction points"}


class KrakowTabletop(Tabletop[State]):
    def pieces(self, seat: int | None) -> list[Piece]:
        if seat is None:
            return []
        team = TEAMS[seat % 2].lower()
        paths: dict[str, Path] = {box.id: (team, *map(str, box)) for box in self.state.board}
        return self.counters(paths, LAST_CUBES if self.finished else CUBES)

    def sheet(self, seat: int | None) -> list[Question]:
        if seat is not None:
            return [
                self.ask("Points on the track", "score", seat, low=-999),
                self.ask("Identity", "identities", seat, choices=IDENTITIES),
                *(() if self.finished else [self.ask("Gold in the chest", "chests", seat)]),
                *self._tally(self.read(("identities", seat), UNKNOWN)),
            ]
        table = [
            self.ask("Year", "year", low=1, high=3),
            self.ask("Season", "season", choices={str(s): s.capitalize() for s in SEASONS}),
            self.ask("To move", "to_move", choices=self.players),
            *(line for colour in COLOURS for line in self._tally(str(colour))),
        ]
        return [] if self.finished else table

    def missing(self) -> list[str]:
        """Faction points also settle a tie (K11.7), and they go by identity."""
        unknown = [seat for seat in SEATS if self.read(("identities", seat), UNKNOWN) == UNKNOWN]
        return [f"Choose the identity of @{seat}." for seat in unknown if self.finished]

    def _tally(self, colour: str) -> list[Question]:
        return [
            self.ask(label, "ledger", colour, key, heading=IDENTITIES[colour])
            for key, label in TALLY.items()
            if colour != UNKNOWN
        ]
