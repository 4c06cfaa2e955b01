"""One table: taking seats, starting, sealed choices, and taking back by consent."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from datetime import date
from functools import partial
from typing import Any

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.registry import find_game
from gameviz.live.commands import Play, SetBot, TakeBack, latest_turn
from gameviz.live.listeners import Listeners
from gameviz.live.match import Match
from gameviz.live.node_ids import node_id
from gameviz.live.tables.sealed import Booth, choosing_together
from gameviz.live.tables.seats import Seat, TableRecord, TakeBackWish
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from gameviz.record.names import folded, tidy
from gameviz.record.replay import Replay
from gameviz.record.starting import NAMES, new

LONGEST_NAME, MOST_ASKING = 60, 20


class Table:
    """Methods take the `device` that asks, and raise GamevizError for what it may not do.

    `save` writes the record. `keep` makes the match of a new game, and `match` is it thereafter.
    """

    def __init__(
        self,
        record: TableRecord,
        save: Callable[[TableRecord], None],
        keep: Callable[[Replay], Match],
        match: Match | None = None,
    ) -> None:
        self.record, self.match, self._save, self._keep = record, match, save, keep
        self.game = find_game(record.game)
        self.listeners = Listeners()
        # What every device is to be told.
        self.news: list[str] = []
        self._booths: dict[int, Booth] = {}

    def seat_of(self, device: str) -> int | None:
        return next((n for n, seat in enumerate(self.record.seats) if seat.device == device), None)

    def knows(self, device: str) -> bool:
        record = self.record
        return device in (record.host, *record.seen) or self.seat_of(device) is not None

    @property
    def over(self) -> bool:
        return self.match is not None and self.match.replay.end.actor is None

    @contextmanager
    def _changing(self, host: str | None = None) -> Iterator[TableRecord]:
        """A change counts only once it is saved. With `host`, that device must be the host's."""
        if host not in (None, self.record.host):
            raise GamevizError("Only the table’s host can do that.")
        record = deepcopy(self.record)
        yield record
        self._save(record)
        self.record = record
        self.listeners.tell()

    # Seats

    def sit(self, device: str, number: int, name: str) -> None:
        """Take a seat, or, once the game is under way, ask the host for it."""
        name = tidy(name)[:LONGEST_NAME]
        if not name:
            raise GamevizError("Give your name first.")
        with self._changing() as record:
            seat = _seat(record, number)
            if self.match:
                self._check_unseen(device, number)
                record.asking = dict([*record.asking.items()][-MOST_ASKING:])
                record.asking[device] = name, number
                return
            if seat.device not in ("", device):
                raise GamevizError(f"{seat.name} has just taken that seat. Choose another.")
            record.seats = [Seat() if each.device == device else each for each in record.seats]
            if any(folded(each.name) == folded(name) for each in record.seats):
                raise GamevizError(f"Somebody here is called {name} already. Add a letter to it.")
            record.seats[number] = Seat(name, device)

    def _check_unseen(self, device: str, number: int) -> None:
        if self.record.seen.get(device, number) != number:
            raise GamevizError("This device has played another seat, and has seen its secrets.")

    def give_to_bot(self, device: str, number: int, bot: str) -> None:
        """Before the start, no `bot` frees the seat."""
        with self._changing(host=device) as record:
            seat = _seat(record, number)
            if self.match is None:
                record.seats[number] = Seat(bot=bot)
                return
            if not bot:
                raise GamevizError("In a game under way, a seat needs a person or a bot.")
            record.seats[number] = Seat(seat.name, bot=bot)
        if seat.device:
            self._tell(f"A bot now plays {seat.name}’s seat.")

    def answer_latecomer(self, device: str, name: str, number: int, let_in: bool) -> None:
        with self._changing(host=device) as record:
            asker = next((d for d, wish in record.asking.items() if wish == (name, number)), None)
            if asker is None:
                return
            del record.asking[asker]
            if let_in:
                self._check_unseen(asker, number)
                record.seats[number] = Seat(record.seats[number].name, asker)
                record.seen[asker] = number
        if let_in:
            self._tell(f"{name} now plays {record.seats[number].name}’s seat, on another device.")

    def set_hints(self, device: str, hints: bool) -> None:
        with self._changing(host=device) as record:
            record.hints = hints
        if self.match:
            self._tell("Hints are now on for everybody." if hints else "Hints are now off.")

    def start(self, device: str, usual_bot: str) -> None:
        """Bots take the seats that are still free."""
        if self.match:
            return
        with self._changing(host=device) as record:
            taken = {folded(seat.name) for seat in record.seats}
            if not any(seat.device for seat in record.seats):
                raise GamevizError("Nobody has taken a seat yet.")
            spare = (name for name in NAMES if folded(name) not in taken)
            for number, seat in enumerate(record.seats):
                if seat.device:
                    record.seen[seat.device] = number
                else:
                    seat.name, seat.bot = next(spare), seat.bot or usual_bot
            options: dict[str, Any] = record.options
            names = [seat.name for seat in record.seats]
            replay = new(
                self.game, names, date=date.today(), components=record.components, **options
            )
            replay.bots, replay.strict = [seat.bot or None for seat in record.seats], record.strict
            match = self._keep(replay)
            record.key = match.source
        self.match = match
        self.listeners.tell()

    # Play

    def catch_up(self) -> None:
        """Bring the game in line with the table: its bots, and the envelopes that are due."""
        if (match := self.match) is None or match.busy:
            return
        for number, seat in enumerate(self.record.seats):
            if match.replay.bots[number] != (seat.bot or None):
                match.apply(SetBot(number, seat.bot or None, at=node_id(match.replay.root)))
        end = match.replay.end
        choosing = choosing_together(end)
        self._booths = {seat: booth for seat, booth in self._booths.items() if seat in choosing}
        for number, seat in enumerate(self.record.seats):
            if seat.envelope and (number == end.actor or number not in choosing):
                self._open_envelope(match, number)
                self.catch_up()
                return

    def _open_envelope(self, match: Match, number: int) -> None:
        """If its moves no longer fit, the seat is simply asked again."""
        seat = self.record.seats[number]
        moves, seat.envelope = seat.envelope, []
        with suppress(GamevizError):
            for text in moves:
                if number not in choosing_together(end := match.replay.end) or end.actor != number:
                    break
                match.apply(Play(end.read(text), at=node_id(end), seat=number))
        with suppress(GamevizError):
            self._save(self.record)

    def thinking(self) -> list[int]:
        """The people who have yet to seal the choice that all are making."""
        choosing = choosing_together(self.match.replay.end) if self.match else {}
        seats = self.record.seats
        return [n for n in choosing if not (seats[n].envelope or seats[n].bot)]

    def match_for(self, seat: int | None) -> Match | None:
        """The game itself, or the booth in which the seat is making a sealed choice."""
        if self.match is None or seat is None or seat not in self.thinking():
            return self.match
        if seat not in self._booths and (end := self.match.replay.end).actor != seat:
            self._booths[seat] = Booth(end, seat, partial(self._seal, seat))
        return self._booths.get(seat, self.match)

    def _seal(self, seat: int, moves: list[Move]) -> None:
        if seat in self.thinking():
            with self._changing() as record:
                record.seats[seat].envelope = [str(move) for move in moves]
                self._booths.pop(seat, None)
            self.catch_up()

    # Taking back

    @property
    def wish(self) -> TakeBackWish | None:
        """A wish lapses when its seat has played another turn."""
        wish = self.record.wish
        return wish if wish and wish.turn == self.turn_of(wish.seat) else None

    def turn_of(self, seat: int) -> str | None:
        """The id of the move with which the seat began its latest turn."""
        turn = latest_turn(self.match.replay, seat) if self.match and not self.over else None
        return node_id(turn) if turn else None

    def undecided(self) -> list[int]:
        """The people who have yet to answer the wish."""
        wish, seats = self.wish, enumerate(self.record.seats)
        return [n for n, seat in seats if seat.device and n not in wish.agreed] if wish else []

    def ask_take_back(self, device: str) -> None:
        seat = self.seat_of(device)
        if seat is not None and self.wish is None and (turn := self.turn_of(seat)):
            with self._changing() as record:
                record.wish = TakeBackWish(seat, turn)
            self.answer_take_back(device, agree=True)

    def answer_take_back(self, device: str, agree: bool) -> None:
        seat, wish = self.seat_of(device), self.wish
        if seat is None or wish is None or self.match is None:
            return
        name = self.record.seats[wish.seat].name
        done = agree and set(self.undecided()) <= {seat}
        with self._changing() as record:
            agreed = TakeBackWish(wish.seat, wish.turn, [*wish.agreed, seat])
            record.wish = agreed if agree and not done else None
            for each in record.seats if done else ():
                each.envelope = []
        if done:
            self._booths.clear()
            self.match.apply(TakeBack(wish.seat, at=wish.turn))
            self._tell(f"{name}’s turn is taken back, with all that followed it.")
        elif not agree:
            self._tell(f"{name}’s turn stays as it was played.")

    # Afterwards

    def copy_for(self, device: str, workspace: Workspace) -> str:
        """The key of the device's own copy of the finished game, with every secret in view."""
        if self.match is None or not self.over:
            raise GamevizError("A table’s game can be kept once it is over.")
        key = self.record.kept.get(device)
        if key is None or key not in (entry.key for entry in workspace.entries(read=False)):
            key = str(workspace.keep(loads(dumps(self.match.replay))).key)
            with self._changing() as record:
                record.kept[device] = key
        return key

    def _tell(self, news: str) -> None:
        self.news.append(news)
        self.listeners.tell()


def _seat(record: TableRecord, number: int) -> Seat:
    if not 0 <= number < len(record.seats):
        raise GamevizError("This table has no such seat.")
    return record.seats[number]
