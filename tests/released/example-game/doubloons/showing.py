"""The words and the picture."""

from doubloons.rules import Offer, Paid, Pledge, Pledged, Roll, Rolled, Scored, Show, State
from gameviz.draw import palette, seats, svg
from gameviz.engine import Drawing, Lens, Move, Narration, Picture, Spot, Words, count

told = Narration[State]()


@told(Rolled)
def _(event: Rolled, state: State) -> str:
    return f"The prize is worth **{event.pips}**."


@told(Pledged)
def _(event: Pledged, state: State) -> str:
    return f"@{event.seat} pledges {_coins(event.coins)}."


@told(Paid)
def _(event: Paid, state: State) -> str:
    return f"@{event.seat} pays {_coins(event.coins)}."


@told(Scored)
def _(event: Scored, state: State) -> str:
    return f"@{event.seat} scores **{event.points} VP** for {event.what}."


def _coins(coins: int | None) -> str:
    return "in secret" if coins is None else count(coins, "coin")


def status(state: State) -> str:
    return f"Auction {state.round} of {state.config.rounds}"


def prompt(state: State) -> str:
    if isinstance(step := state.agenda[-1], Pledge):
        return f"@{step.seat} pledges coins for a prize of {state.prize}."
    return "The pledges are revealed." if state.prize else "The die is rolled."


def label(state: State, move: Move) -> str:
    if isinstance(move, Show):
        return f"@{move.seat} shows {_coins(move.coins)}"
    if isinstance(move, Roll):
        return f"The die shows {move.pips}"
    assert isinstance(move, Offer)
    return f"Pledge {_coins(move.coins)}"


def draw(state: State, lens: Lens) -> Drawing:
    parts = [svg.text(445, 150, state.prize or "?", 64, bold=True)]
    spots = {"prize": Spot.circle(445, 128, 60, f"The prize\nWorth {state.prize} VP.")}
    for seat, coins in enumerate(state.coins):
        y = 260 + 60 * seat
        pledge = f", pledges {_coins(state.sealed[seat])}" if seat < len(state.sealed) else ""
        line = f"{lens.names[seat]}: {_coins(coins)}{pledge}"
        parts += seats.mark(seat, 200, y, 12), svg.text(225, y + 7, line, 20, anchor="start")
    for coins in range(10):
        x = 130 + 70 * coins
        parts += svg.circle(x, 540, 26, "#E9C350"), svg.text(x, 547, coins, 20, bold=True)
        spots[f"coins{coins}"] = Spot.circle(x, 540, 28, f"Pledge {_coins(coins)}")
    backdrop = svg.rect(0, 0, 890, 650, palette.WHITE, 12)
    return Drawing(890, 650, backdrop, "".join(parts), spots)


def clicks(state: State, move: Move) -> tuple[str, ...]:
    return (f"coins{move.coins}",) if isinstance(move, Offer) else ()


WORDS = Words(narration=told, status=status, prompt=prompt, label=label)
PICTURE = Picture(draw, clicks)
