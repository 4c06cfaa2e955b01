"""Copying a position from a real table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from gameviz.engine import Piece, PositionError, Question, Tabletop, Tie
from gameviz.games.crystal_palace.components.terms import Phase, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.rules.scoring import leftovers_count
from gameviz.games.crystal_palace.state import State

PHASES = {
    Phase.SETUP: "Setup",
    Phase.SETTING: "Setting dice",
    Phase.PLACING: "Placing dice",
    Phase.ACTIONS: "Actions",
    Phase.BUILDING: "Building",
    Phase.CLOSING: "Closing",
}
GOODS = ("money", "energy", "gears", "newspapers")
ASSISTANT = "Tap each Black Market level that has an assistant of this player, or again to undo."


class PalaceTabletop(Tabletop[State]):
    def finish(self) -> None:
        self.position |= {"round": self.state.config.rounds, "phase": str(Phase.CLOSING)}
        self.position |= {good: [0 for _ in self.state.seats] for good in GOODS}

    def pieces(self, seat: int | None) -> list[Piece]:
        if seat is None or self.finished:
            return []
        levels = {spots.level(level): level for level in self._levels}
        spaces = range(len(self.state.config.parts.westminster.bonuses) + 1)
        track = {spots.parliament(space): space for space in spaces}
        track |= {f"parliament-seat{n}": at for n, at in enumerate(self.position["westminster"])}
        pieces = [
            Piece("Assistant", ASSISTANT, levels, lambda spot: self._toggle(seat, levels[spot])),
            Piece(
                "Westminster marker",
                "Tap this player’s space at Westminster.",
                track,
                lambda spot: self.write(("westminster", seat), track[spot]),
            ),
        ]
        if self.position["phase"] == Phase.PLACING:
            pieces += [self._die(seat, n) for n in sorted({*self.position["dice"][seat]} - {None})]
        return pieces

    def sheet(self, seat: int | None) -> list[Question]:
        config = self.state.config
        if seat is None:
            table = [
                self.ask("Round", "round", low=1, high=config.rounds),
                self.ask("Phase", "phase", choices={str(k): name for k, name in PHASES.items()}),
                self.ask("Start player", "watch", choices=self.players),
                self.ask("To move", "to_move", choices=self.players),
            ]
            return [] if self.finished else table
        nations = {"": "Choose…"} | {key: each.name for key, each in config.parts.nations.items()}
        steps = max(len(nation.vp) for nation in config.parts.nations.values())
        return [
            self.ask("VP on the track", "score", seat, low=-999),
            self.ask("Buzz space", "buzz", seat, high=config.parts.buzz.last),
            *self._goods(seat),
            Question(
                "Research tiles",
                len(self.position["research"][seat]),
                partial(self._hold_research, seat),
                high=config.parts.research_spaces,
            ),
            self.ask("Nation", "nation", seat, choices=nations),
            self.ask("Objective step", "objective", seat, high=steps),
            Question(
                "Black Market levels",
                [each["level"] for each in self.position["market"] if each["seat"] == seat],
                partial(self._occupy, seat),
                choices={level: str(level) for level in self._levels},
                several=True,
            ),
            *self._loans(seat),
        ]

    def ties(self) -> list[Tie]:
        """On one buzz space, whoever got there first is ahead (C19.2)."""
        buzz, order, ties = self.position["buzz"], self.position["buzz_order"], []
        for space in sorted({*buzz} - {0}, reverse=True):
            seats = [seat for seat in order if buzz[seat] == space]
            places = len(seats) - 1
            if self.finished:
                ahead = sum(other > space for other in buzz)
                places = min(places, len(self.state.config.parts.buzz.awards) - ahead)
            if places > 0:
                question = f"Who reached buzz space {space} first?"
                ties.append(Tie(question, "C19.2", seats, places, self._arrive))
        return ties

    def missing(self) -> list[str]:
        nations, steps = self.position["nation"], self.position["objective"]
        return [
            f"Choose the nation of @{seat}: it says what the objective is worth."
            for seat in self.state.seats
            if self.finished and steps[seat] and not nations[seat]
        ]

    def completed(self) -> dict[str, Any]:
        """A nation scores nothing but its objective (C19.4), so a free one stands in."""
        position, nations = super().completed(), self.state.config.parts.nations
        for seat in self.state.seats:
            if self.finished and not position["nation"][seat]:
                taken = {nations[key].board for key in position["nation"] if key in nations}
                free = (key for key, nation in nations.items() if nation.board not in taken)
                position["nation"][seat], position["objective"][seat] = next(free, ""), 0
        return position

    @property
    def _levels(self) -> range:
        return range(1, len(self.state.market) + 1)

    def _goods(self, seat: int) -> list[Question]:
        if not self.finished:
            goods = [self.ask(key.capitalize(), key, seat) for key in GOODS]
            return [*goods, self.ask("Income", "income", seat, low=-9)]
        if leftovers_count(self.state):  # C19.7
            return [self.ask("Money, plus £1 for each energy, gear and newspaper", "money", seat)]
        breaks_ties = self.state.config.version.money_breaks_ties  # C19.8
        return [self.ask("Money", "money", seat)] if breaks_ties else []

    def _hold_research(self, seat: int, tiles: int) -> None:
        """Only their number scores (C19.5), so tiles that are nowhere else make it up."""
        held = self.position["research"]
        elsewhere = (self.read((pile, "research"), []) for pile in ("display", "discarded"))
        used = {tile for pile in (*held, *elsewhere) for tile in pile}
        spare = [tile for tile in self.state.config.parts.research if tile not in used]
        held[seat] = [*held[seat], *spare][:tiles]

    def _occupy(self, seat: int, levels: Sequence[int]) -> None:
        market = self.position["market"]
        others = [each for each in market if each["seat"] != seat and each["level"] not in levels]
        self.position["market"] = others + [{"level": level, "seat": seat} for level in levels]

    def _toggle(self, seat: int, level: int) -> None:
        held = {each["level"] for each in self.position["market"] if each["seat"] == seat}
        self._occupy(seat, sorted(held ^ {level}))

    def _loans(self, seat: int) -> list[Question]:
        """An open loan counts by its penalty, and a repaid one under None."""
        held = Counter(map(_kind, self.position["loans"][seat]))
        penalties = sorted({*self.state.config.parts.loans.penalties})
        labels: dict[int | None, str] = {each: f"Open, −{each} VP" for each in penalties}
        labels[None] = "Repaid"
        return [
            Question(label, held[kind], partial(self._borrow, seat, kind), high=30, heading="Loans")
            for kind, label in labels.items()
        ]

    def _borrow(self, seat: int, kind: int | None, number: int) -> None:
        """A repaid loan no longer shows its penalty, so it is given one that the box has left."""
        loans, parts = self.position["loans"], self.state.config.parts.loans
        loans[seat] = [loan for loan in loans[seat] if _kind(loan) != kind]
        loans[seat] += [{"penalty": kind, "repaid": kind is None} for _ in range(number)]
        taken = [loan for held in loans for loan in held]
        left = Counter(parts.penalties * parts.copies)
        left -= Counter(loan["penalty"] for loan in taken if _kind(loan) is not None)
        spare = left.elements()
        for loan in taken:
            if _kind(loan) is None:
                loan["penalty"] = next(spare, parts.last_penalty)

    def _die(self, seat: int, pips: int) -> Piece:
        slots = {
            spots.dice_slot(site, slot): {"location": site.word, "slot": slot}
            for site in Site
            for slot in range(1, len(self.state.board[site]) + 1)
        }

        def put(spot: str) -> None:
            if any(slots[spot].items() <= die.items() for die in self.position["placed"]):
                raise PositionError("That dice slot is taken.")
            self.position["dice"][seat].remove(pips)
            self.position["placed"].append(slots[spot] | {"seat": seat, "value": pips})

        return Piece(f"Die {pips}", "Tap the slot on which this die lies.", slots, put)

    def _arrive(self, seats: Sequence[int]) -> None:
        order, ranked = self.position["buzz_order"], iter(seats)
        order[:] = [next(ranked) if seat in seats else seat for seat in order]


def _kind(loan: dict[str, Any]) -> int | None:
    penalty: int = loan["penalty"]
    return None if loan.get("repaid") else penalty
