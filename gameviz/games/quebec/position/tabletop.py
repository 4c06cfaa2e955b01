"""Copying a position from a real table."""

from collections import Counter
from functools import partial
from typing import Any

from gameviz.engine import Piece, PositionError, Question, Tabletop
from gameviz.engine.tabletop import Path
from gameviz.games.quebec.components.board import CENTURIES, SITES, SPOTS_PER_TILE, ZONES
from gameviz.games.quebec.components.terms import Leader, Mode
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words.phrases import NUMERALS

NEUTRAL = "neutral"
PLACES = (*SITES, *map(str, ZONES))
UNSCORED_ZONES = "Workers in the zones, if these are not scored yet"
MARKER = "Tap each tile that has this player’s marker with so many stars."
WORKER = "Tap an unfinished tile once for each spot that this player fills, or a zone per worker."
ARCHITECT = "Tap the tile on which this player’s architect stands."
GUEST = "If this player has the economy leader, tap the tile of the neutral architect."
REMOVE = "Tap a tile to clear it, or a zone to take one of this player’s workers out."


class QuebecTabletop(Tabletop[State]):
    shows_end = True

    def finish(self) -> None:
        self.position |= {"century": CENTURIES[-1], "active": [0 for _ in self.state.seats]}

    def pieces(self, seat: int | None) -> list[Piece]:
        if seat is None:
            hint = "Tap each tile of this century that has no architect yet."
            return [] if self.finished else [Piece("Available tile", hint, SITES, self._open)]
        pieces = [Piece("★" * n, MARKER, SITES, partial(self._mark, seat, n)) for n in (3, 2, 1)]
        pieces.append(Piece("Worker", WORKER, PLACES, partial(self._work, seat)))
        if not self.finished:
            pieces.append(Piece("Architect", ARCHITECT, SITES, partial(self._stand, seat)))
        if self.state.config.full:
            pieces.append(Piece("Neutral", GUEST, SITES, partial(self._stand_neutral, seat)))
        return [*pieces, Piece("Remove", REMOVE, PLACES, partial(self._remove, seat))]

    def sheet(self, seat: int | None) -> list[Question]:
        if seat is None:
            century = self.ask("Century", "century", choices={c: NUMERALS[c] for c in CENTURIES})
            turn = self.ask("To move", "to_move", choices=self.players)
            return [*(() if self.finished else (century, turn)), *self._event_cards()]
        most = self.state.config.workers
        lines = [
            self.ask("Points on the track", "score", seat),
            self.ask("Active workers", "active", seat, high=most),
        ]
        if self.state.config.leaders and not self.finished:
            leaders = {None: "None"} | {str(x): x.capitalize() for x in self.state.config.leaders}
            lines.append(self.ask("Leader", "leaders", seat, choices=leaders))
        heading = UNSCORED_ZONES if self.finished else "Workers in the zones"
        return lines + [
            self.ask(zone.capitalize(), "zones", str(zone), seat, high=most, heading=heading)
            for zone in ZONES
        ]

    def missing(self) -> list[str]:
        """The card of century I may reward the largest group at the very end (Q10.5)."""
        events = self.finished and self.state.config.mode == Mode.FULL_EVENTS
        lacking = events and not self._card_of(1)
        return ["Choose the event card of century I, under Table."] if lacking else []

    def completed(self) -> dict[str, Any]:
        """Whoever is to move without a worker would end the century at once (Q4.1)."""
        position = super().completed()
        if self.finished:
            placed = Counter[int]()
            for site, work in position["under_construction"].items():
                placed.update(work["spots"] * self.state.config.cost[site])
            for workers in position["zones"].values():
                placed.update(dict(enumerate(workers)))
            position["to_move"] = min(self.state.seats, key=placed.__getitem__)
        return position

    def write(self, path: Path, value: Any) -> None:
        if path[0] == "zones":
            self.position["zones"].setdefault(path[1], [0 for _ in self.state.seats])
        if path[0] in ("zones", "active"):
            self._recount()
        super().write(path, value)

    def _recount(self) -> None:
        """The passive workers are again all those that are nowhere else."""
        self.position["passive"] = None

    def _event_cards(self) -> list[Question]:
        if self.state.config.mode != Mode.FULL_EVENTS:
            return []
        cards, lines = self.state.config.parts.events, []
        for century in sorted({1, self.position["century"]} & {*CENTURIES}):
            names = {year: f"{year} {c.name}" for year, c in cards.items() if c.century == century}
            label = f"Event of century {NUMERALS[century]}"
            if self.finished and century > 1:
                label = "Event of century IV, if its zones are not scored yet"
            write, choices = partial(self._reveal, century), {"": "Choose…", **names}
            lines.append(Question(label, self._card_of(century), write, choices=choices))
        return lines

    def _card_of(self, century: int) -> str:
        cards = self.state.config.parts.events
        return next((y for y in self.position["events"] if cards[y].century == century), "")

    def _reveal(self, century: int, year: str) -> None:
        others = [other for other in self.position["events"] if other != self._card_of(century)]
        self.position["events"] = sorted(filter(None, [*others, year]))

    def _clear(self, site: str) -> None:
        self.position["markers"].pop(site, None)
        self.position["available"] = [s for s in self.position["available"] if s != site]
        if self.position["under_construction"].pop(site, None):
            self._recount()

    def _open(self, site: str) -> None:
        was_open = site in self.position["available"]
        self._clear(site)
        self.position["available"] += [] if was_open else [site]

    def _mark(self, seat: int, stars: int, site: str) -> None:
        self._clear(site)
        self.position["markers"][site] = {"seat": seat, "stars": stars}

    def _remove(self, seat: int, spot: str) -> None:
        if spot in SITES:
            self._clear(spot)
        else:
            self.write(("zones", spot, seat), max(0, self.read(("zones", spot, seat)) - 1))

    def _work(self, seat: int, spot: str) -> None:
        if spot not in SITES:
            self.write(("zones", spot, seat), self.read(("zones", spot, seat)) + 1)
            return
        works = self.position["under_construction"]
        if spot not in works:
            self._stand(self._free_architect(), spot)
        if len(works[spot]["spots"]) >= SPOTS_PER_TILE:
            raise PositionError("All spots of that tile are filled. Remove clears it.")
        works[spot]["spots"].append(seat)
        self._recount()

    def _free_architect(self) -> int:
        """Whose architect stands on an unfinished tile changes no score (Q9.2)."""
        busy = [work["architect"] for work in self.position["under_construction"].values()]
        for seat in self.state.seats:
            if seat not in busy:
                return seat
        raise PositionError(
            "Every player’s architect stands on a tile already. "
            "If this tile has the neutral architect, place that first."
        )

    def _stand(self, architect: int | str, site: str) -> None:
        """Workers on the tile that the architect leaves stay there, under another one."""
        works = self.position["under_construction"]
        left = next((s for s, work in works.items() if work["architect"] == architect), site)
        if site not in works:
            self._clear(site)
        works.setdefault(site, {"spots": []})["architect"] = architect
        if left != site and (spots := works.pop(left)["spots"]):
            works[left] = {"architect": self._free_architect(), "spots": spots}

    def _stand_neutral(self, seat: int, site: str) -> None:
        """It works for the holder of the economy leader (Q6.5)."""
        leaders = [None if each == Leader.ECONOMY else each for each in self.position["leaders"]]
        leaders[seat] = str(Leader.ECONOMY)
        self.position["leaders"] = leaders
        self._stand(NEUTRAL, site)
