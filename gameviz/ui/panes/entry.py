"""Making a move: by clicks on the board, from a list, or with a picker."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.errors import IllegalMove
from gameviz.engine.moves import Move
from gameviz.engine.notation import reason_of
from gameviz.live.window import Window
from gameviz.ui.device import Device
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane
from gameviz.ui.panes.picking import Picking

# So few moves are all buttons, even those that the board offers too.
FEW = 3
MOST_BUTTONS = 6


class Offer(NamedTuple):
    move: Move
    label: str
    detail: str


class Entry(Pane):
    """The region `decision`. A legal move goes to `on_move`, a refused one to `on_refusal`.

    While `allowed` is false, the prompt is shown and nothing is offered. An action counts only
    if the page `accepts` it. Unless the page `invites` a move, the targets show only once the user
    reaches for one. On a touch `device`, a tap only selects, or shows what a thing is.
    """

    name = "entry"

    def __init__(
        self, window: Window, on_move: Callable[[Move, Request], None], device: Device | None = None
    ) -> None:
        super().__init__(window)
        self.on_move, self.device = on_move, device or Device()
        self.invites: Callable[[], bool] = lambda: True
        self.on_refusal: Callable[[IllegalMove], None] = lambda error: None
        self.allowed: Callable[[], bool] = lambda: True
        self.accepts: Callable[[Request], bool] = lambda request: True
        self._at: object = None
        self._reached = False
        # The area that a phone shows in its full form.
        self.opened = ""
        # The number that a tap enters, where a picker's numbers are entered on the board.
        self._held: int | None = None
        self._reset()

    def _reset(self) -> None:
        self.selected: tuple[str, ...] = ()
        self.menu: list[Move] = []
        self.refusals: list[IllegalMove] = []
        self.wrong = ""
        # A spot that is no target, and was tapped to be read.
        self.reading = ""
        self._listing = ""
        # The picker's numbers as the user has set them, if they have.
        self.picked: list[int | None] = []

    def update(self) -> None:
        """Forget half-made moves of another position."""
        if self._at != (at := (self.view.here, self._open())):
            self._at, self._reached, self.opened = at, False, ""
            self._held = None
            self._reset()

    @property
    def idle(self) -> bool:
        """Whether nothing of a move has been chosen or refused."""
        chosen = self.selected, self.reading, self.opened, self._listing, self.picked
        return not (any(chosen) or self.refusals or self._reached)

    def _open(self) -> bool:
        return self.view.knows_options and self.allowed()

    @property
    def moves(self) -> dict[Move, tuple[str, ...]]:
        """The moves on offer, each with the spots to click for it."""
        return self.view.options if self._open() else {}

    @property
    def reaching(self) -> bool:
        """Whether the user is after a move here, and so is shown the targets."""
        return self._open() and (self._reached or self.invites())

    def reach(self) -> None:
        """Show the targets, until the position changes."""
        self.update()
        self._reached = True

    @property
    def subject(self) -> str:
        """The spot that a menu or a sheet is open for."""
        return self.selected[-1] if self.menu else self.reading

    def targets(self) -> dict[str, Move | None]:
        """The spots to click next, each with the move that it completes by itself."""
        if (picking := self._picking()) and picking.spots:
            return dict.fromkeys(picking.spots)
        depth, found = len(self.selected), dict[str, Move | None]()
        for move, clicks in self.moves.items():
            if len(clicks) > depth and clicks[:depth] == self.selected:
                spot = clicks[depth]
                found[spot] = move if len(clicks) == depth + 1 and spot not in found else None
        return found

    @property
    def hint(self) -> str:
        """What a click does on a target that makes no move by itself."""
        if (picking := self._picking()) and picking.spots:
            return f"Click to enter {picking.picker.signs[picking.held]} here."
        return "Click to see what can be done with it."

    @property
    def entered_on_board(self) -> str:
        """The picker's numbers for an address, if they are set on the board. See `take_up`."""
        picking = self._picking() if self.picked else None
        return picking.spelled if picking and picking.spots else ""

    def take_up(self, entered: str) -> None:
        self.reach()
        self.picked = [int(digit) if digit in "0123456789" else None for digit in entered]

    def marked(self, marks: Marks) -> Marks:
        """The board's marks, with the numbers that have been entered on it."""
        picking = self._picking() if self.reaching else None
        return picking.marked(marks) if picking and picking.spots else marks

    def offers(self, moves: list[Move]) -> list[Offer]:
        words, state = self.view.game.words, self.view.state
        return [Offer(move, words.label(state, move), words.detail(state, move)) for move in moves]

    def regions(self) -> dict[str, Markup]:
        view, picking, scene = self.view, self._picking(), self.view.scene
        free = [move for move in self.moves if move.free]
        main = [] if picking else [move for move in self.moves if not move.free]
        buttons = main if len(main) <= FEW else [move for move in main if not self.moves[move]]
        if len(buttons) > MOST_BUTTONS:
            buttons = [move for move in buttons if move.words == ("skip",)]
        listed = {"all": main, "free": free}.get(self._listing, [])
        html = render(
            "panes/decision.html",
            names=view.names,
            actor=None if scene else view.here.actor,
            prompt=f"Step by step: **{scene.title}**" if scene else view.prompt,
            buttons=self.offers(buttons),
            more=len(main) if len(main) > len(buttons) else 0,
            on_board=any(self.moves[move] for move in main),
            free=len(free),
            recorded=view.goes_on,
            listing=self._listing,
            listed=self.offers(listed),
            picking=picking,
            preview=self._preview(picking.move) if picking and not picking.missing else None,
            refusals=self.refusals,
        )
        return {"decision": html}

    def _picking(self) -> Picking | None:
        picker = self.view.game.words.picker(self.view.state) if self._open() else None
        return Picking.of(picker, self.picked, self.view.next_move, self._held) if picker else None

    def _preview(self, move: str) -> Offer | IllegalMove:
        try:
            return self.offers([self.view.read(move)])[0]
        except IllegalMove as error:
            return error

    def do_play(self, request: Request) -> None:
        self.update()
        if not self.accepts(request) or not self._open():
            return
        try:
            move = self.view.read(request.arg)
        except IllegalMove as error:
            self._refuse([error])
        else:
            self._reset()
            self.on_move(move, request)

    def explain(self, text: str) -> None:
        """Show why a move is refused here, without playing it if it is not."""
        self.update()
        try:
            self.view.read(text)
        except IllegalMove as error:
            self.refusals = [error]

    def do_spot(self, request: Request) -> None:
        self.update()
        if not self.accepts(request):
            return
        spot, before, touch = request.arg, self.selected, self.device.touch
        if (picking := self._picking()) and picking.spots:
            self.picked, self._reached, self.refusals = picking.tapped(spot), True, []
            return
        if touch and spot == self.subject:
            self.do_cancel(request)
            return
        held = before[:-1] if self.menu else before
        self._reset()
        if before[-1:] == (spot,):
            return
        for path in _paths(before, spot):
            onward = [move for move, clicks in self.moves.items() if clicks[: len(path)] == path]
            if len(onward) == 1 and self.moves[onward[0]] == path and not touch:
                self.on_move(onward[0], request)
                return
            if onward:
                self.selected, self._reached = path, True
                self.menu = [move for move in onward if self.moves[move] == path]
                return
        # A click on where a move ends, before its piece was picked up.
        if not held and (ending := [m for m, path in self.moves.items() if path[-1:] == (spot,)]):
            self.selected, self.menu, self._reached = (spot,), ending, True
        else:
            self.selected = held
            self._miss(spot, reads=touch)

    def do_attempt(self, request: Request) -> None:
        """Choose a spot that has been read, although it is no target."""
        self.update()
        if self.accepts(request):
            self.reading = ""
            self._miss(request.arg, reads=False)

    def do_cancel(self, request: Request) -> None:
        """Close the sheet. A piece that was picked up before stays in the hand."""
        held = self.selected[:-1] if self.menu else self.selected
        self.do_close(request)
        self.selected = held

    def do_open(self, request: Request) -> None:
        self.update()
        self.do_cancel(request)
        self.opened = request.arg

    def _miss(self, spot: str, reads: bool) -> None:
        """A click that makes no move brings a board forward, `reads`, or gets its reason."""
        view, step, errors = self.view, self.view.step, self.reasons_against(spot)
        target = view.drawing.spots.get(spot)
        if not errors and target and target.focus is not None:
            self.selected = ()
            self.window.look(focus=None if view.focus == target.focus else target.focus)
        elif reads:
            self.reading = spot
        elif step and self._open():
            idle = IllegalMove(spot, "That is no part of the decision at hand.", step.rule)
            held, self._reached = self.selected, True
            self._refuse(errors or [idle])
            self.wrong, self.selected = spot, held

    def reasons_against(self, spot: str) -> list[IllegalMove]:
        """Why the moves that go through this spot are refused, if there are any."""
        paths = _paths(self.selected, spot) if self._open() else []
        return next(filter(None, map(self._reasons, paths)), [])

    def _reasons(self, path: tuple[str, ...]) -> list[IllegalMove]:
        view, step, state = self.view, self.view.step, self.view.state
        found: dict[str, IllegalMove] = {}
        for move in step.candidates(state) if step else ():
            if view.game.picture.clicks(state, move)[: len(path)] != path:
                continue
            if step and (refusal := step.refusal(state, move)):
                reason = reason_of(refusal, view.setup)
                error = IllegalMove(str(move), reason, refusal.rule, refusal.rests_on)
                found.setdefault(reason, error)
        return list(found.values())[:2]

    def _refuse(self, errors: list[IllegalMove]) -> None:
        self.refusals = errors
        self.on_refusal(errors[0])

    def do_list(self, request: Request) -> None:
        self.update()
        listing = "" if self._listing == request.arg else request.arg
        self._reset()
        self._listing, self._reached = listing, True

    def do_pick(self, request: Request) -> None:
        self.update()
        if (picking := self._picking()) and not picking.spots:
            self.picked = [request.number(f"n{index}") for index in range(len(picking.numbers))]

    def do_hold(self, request: Request) -> None:
        self.reach()
        self._held = request.number()

    def do_fill(self, request: Request) -> None:
        """Enter the number in the hand wherever none has been entered."""
        self.update()
        if picking := self._picking():
            self.picked = [picking.held if n is None else n for n in picking.numbers]

    def do_confirm(self, request: Request) -> None:
        if not self.accepts(request):
            return
        self.do_pick(request)
        if (picking := self._picking()) and not picking.missing:
            self.do_play(replace(request, arg=picking.move))

    def do_close(self, request: Request) -> None:
        picked = self.picked
        self._reset()
        self.picked = picked


def _paths(before: tuple[str, ...], spot: str) -> list[tuple[str, ...]]:
    """A click goes on from the selection, takes the place of its last spot, or starts afresh."""
    return list(dict.fromkeys([(*before, spot), (*before[:-1], spot), (spot,)]))
