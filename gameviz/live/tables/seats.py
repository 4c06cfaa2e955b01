"""Who sits at a table, as it is kept on disk, and what one device may do there."""

from __future__ import annotations

from typing import Any

from msgspec import Struct, field

from gameviz.engine.options import OptionValue
from gameviz.live.commands import Command, Delete, Draw, Play, SaveReview, ShowBetter, Try, Write
from gameviz.live.seating import Seating
from gameviz.record.replay import Replay


class Seat(Struct):
    """A person's `device`, a `bot`, or neither while the seat is free."""

    name: str = ""
    device: str = ""
    bot: str = ""
    # A sealed choice that waits for its turn in the record.
    envelope: list[str] = field(default_factory=list)


class TakeBackWish(Struct):
    """A seat wants to take back the turn that starts with the node `turn`."""

    seat: int
    turn: str
    agreed: list[int] = field(default_factory=list)


class TableRecord(Struct):
    """A table's file. A device's key is a secret, and is never sent to another device."""

    code: str
    host: str
    game: str
    seats: list[Seat]
    options: dict[str, OptionValue] = field(default_factory=dict)
    components: dict[str, Any] | None = None
    strict: bool = False
    hints: bool = False
    # The game's key among the tables' games, once it has started.
    key: str = ""
    # The seat whose secrets each device has seen. It can never take another.
    seen: dict[str, int] = field(default_factory=dict)
    # Latecomers' devices, each with its name and the seat that it asks for.
    asking: dict[str, tuple[str, int]] = field(default_factory=dict)
    wish: TakeBackWish | None = None
    # The key of each device's own copy of the finished game.
    kept: dict[str, str] = field(default_factory=dict)


class DeviceSeating(Seating):
    """One device's seat, or none for a spectator. Only the table as a whole changes the past."""

    def __init__(self, seat: int | None, hints: bool) -> None:
        super().__init__(() if seat is None else (seat,))
        self.hints = hints and seat is not None

    def guards(self, replay: Replay) -> bool:
        return replay.game.has_secrets and replay.end.actor is not None

    def curtain_for(self, replay: Replay) -> int | None:
        return None

    def permits(self, kind: type[Command[Any]]) -> bool:
        allowed = (
            Play,
            Write,
            Draw,
            *((Try, Delete, SaveReview, ShowBetter) if self.hints else ()),
        )
        return bool(self.seats) and kind in allowed
