"""The felt tray: the stick dice, the sealed cards, and an attack as its sum."""

from gameviz.draw import svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.names import shortened
from gameviz.draw.palette import INK, WHITE
from gameviz.engine import Frame, Lens, Sketch, count, listed
from gameviz.games.alba_longa.components.terms import ASSISI, BARRACKS, DICE, NO_CARD, Die, Phase
from gameviz.games.alba_longa.picture.canvas import (
    Canvas,
    emblem,
    glyph,
    hero_card,
    rect,
    text,
    use,
)
from gameviz.games.alba_longa.picture.style import CREAM, FELT
from gameviz.games.alba_longa.picture.tips import outcome
from gameviz.games.alba_longa.rules.court import CourtTurn
from gameviz.games.alba_longa.rules.soldiers import ChooseHero
from gameviz.games.alba_longa.rules.year_end import verdict
from gameviz.games.alba_longa.state import Battle, Force, State
from gameviz.games.alba_longa.words import phrases

# What lies in the tray is this wide, and is centred.
WIDE, HIGH = 292, 180
_PALE = "#DCE8DC"
_SHADE = "#33523F"
_GILT = "#F1CF6B"
_TILTS = (-4, 3, 3, -3)
_PIPS = (WHITE, INK, INK, WHITE)


def backdrop(width: float) -> str:
    return rect(0, 0, width, HIGH, "#8A5F33", 10) + rect(4, 4, width - 8, HIGH - 8, FELT, 7)


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    """It has one form, since all of it counts."""
    canvas = Canvas(state, lens, frame.width)
    if state.phase == Phase.OVER:
        _result(canvas)
    elif state.battles and state.phase < Phase.FEEDING:
        _battle(canvas, state.battles[-1])
    elif state.phase == Phase.SOLDIERS:
        _cards(canvas)
    else:
        _dice(canvas)
    return canvas.sketch(HIGH, backdrop(frame.width))


def _left(canvas: Canvas) -> float:
    return (canvas.width - WIDE) / 2


def _title(canvas: Canvas, title: str, tip: str, city: int | None = None) -> None:
    x = 12
    if city is not None:
        canvas.add(emblem(city, x + 7, 17, 6.5, keyline=True))
        x += 22
    canvas.add(text(x, 22, title, 14, WHITE, anchor="start", bold=True, fit=250))
    canvas.spot("tray", (2, 2, canvas.width - 4, HIGH - 4), tip, 10)


def _dice(canvas: Canvas) -> None:
    state = canvas.state
    step = state.next_step
    seat = step.seat if isinstance(step, CourtTurn) else state.roller
    tip = "Dice\nA die's colour picks the place, and its number is the most workers it can send."
    if seat is None:
        _title(canvas, "The dice", tip)
    else:
        name = shortened(canvas.lens.names, seat, 14, 110)
        whose = "Your" if seat == canvas.lens.seat else f"{name}’s"
        _title(canvas, f"{whose} {'roll' if state.dice else 'court turn'}", tip, seat)
    for die in DICE:
        _die(canvas, die, canvas.width * (0.73 if die % 2 else 0.27), 56 + 72 * (die // 2))


def _die(canvas: Canvas, die: Die, x: float, y: float) -> None:
    state, colour = canvas.state, str(die).title()
    value, taker = (state.dice[die], state.takers[die]) if state.dice else (0, None)
    pips = (svg.circle(14.5 * pip - 7.25 * (value - 1), 0, 4.6, _PIPS[die]) for pip in range(value))
    tilt, opacity = f"rotate({_TILTS[die] if value else 0})", 1 if taker is None else 0.35
    stick = svg.group(use(f"die-{die}", 0, 24), *pips, transform=tilt, opacity=opacity)
    canvas.piece(f"die-{die}", stick, x, y)
    words = f"{colour} {value}" if value else colour
    line = f"{words} · {die.place if taker is None else 'taken'}"
    canvas.add(text(x, y + 39, line, 12, WHITE if value and taker is None else _PALE, bold=True))
    if taker is not None:
        canvas.top.append(emblem(taker, x + 42, y - 13, 8, keyline=True))
    if value:
        sends = f"Sends up to {count(value, 'worker')} to the {die.place}."
        tip = f"{words}\n{sends if taker is None else f'Taken by @{taker}.'}"
        canvas.spot(str(die), (x - 54, y - 24, 108, 48), tip, 12)


def _cards(canvas: Canvas) -> None:
    """Who attacks whom, with which hero, as far as the viewer knows."""
    state, step = canvas.state, canvas.state.agenda[-1]
    tip = "Attack\nTargets are chosen in secret and shown together. Then so are the heroes."
    _title(canvas, "Targets and heroes", tip)
    left = _left(canvas)
    called = any(city.hero != NO_CARD for city in state.cities) or isinstance(step, ChooseHero)
    attacked = [city.target for city in state.cities] if called else []
    rows = [s for s in state.seats if state.cities[s].working[BARRACKS] or s in attacked]
    pitch = min(26, (100 if isinstance(step, ChooseHero) else 140) / len(rows))
    for row, seat in enumerate(rows):
        city, y = state.cities[seat], 31 + pitch * (row + 0.5)
        soldiers = count(city.working[BARRACKS], "soldier")
        canvas.add(
            emblem(seat, left + 24, y, 6, keyline=True),
            text(left + 38, y + 4.5, soldiers, 13, WHITE, anchor="start"),
        )
        if city.working[BARRACKS]:
            canvas.add(glyph("arrow", left + 118, y, 14, _PALE))
        if city.target is None:
            target = "sealed"
        elif city.target == NO_CARD:
            target = "…" if city.working[BARRACKS] else "defends"
        else:
            target = state.config.names[city.target]
        canvas.add(text(left + 132, y + 4.5, target, 13, WHITE, anchor="start", bold=True))
        if city.hero != NO_CARD:
            canvas.add(hero_card(left + 246, y, 17, min(21, pitch - 2), city.hero))
        if city.sealed:
            canvas.add(glyph("lock", left + 270, y, 14, _GILT))
    if isinstance(step, ChooseHero):
        _hand(canvas, step.seat)


def _hand(canvas: Canvas, seat: int) -> None:
    strengths = sorted(set(canvas.state.config.heroes))
    left, pitch, y = _left(canvas), min(50, 250 / len(strengths)), 153
    canvas.add(emblem(seat, left + 24, y, 7, keyline=True))
    for index, strength in enumerate(strengths):
        x, held = left + 64 + pitch * index, strength in canvas.state.cities[seat].heroes
        width = pitch - 16
        canvas.add(svg.group(hero_card(x, y, width, 38, strength), opacity=1 if held else 0.3))
        tip = (
            f"Hero {strength}\n{f'Adds {strength} to the soldiers.' if held else 'Already played.'}"
        )
        canvas.spot(
            f"hero{strength}", (x - pitch / 2 + 2, y - FINGER / 2, pitch - 4, FINGER), tip, 5
        )


def _force(canvas: Canvas, force: Force, x: float, y: float) -> None:
    """`soldiers + hero = strength`, with the pieces that the numbers stand for."""
    if force.city == ASSISI:
        canvas.add(emblem(ASSISI, x + 10, y, 7, keyline=True))
    else:
        canvas.add(use(f"worker{force.city}", x + 10, y, 0.72))
    bonus = f"+{force.bonus} " if force.bonus else ""
    canvas.add(
        text(x + 24, y + 5, f"{force.soldiers} +", 14, WHITE, anchor="start", bold=True),
        hero_card(x + 60, y, 16, 19, force.hero),
        text(x + 72, y + 5, f"{bonus}= {force.strength}", 14, WHITE, anchor="start", bold=True),
    )


def _battle(canvas: Canvas, battle: Battle) -> None:
    config, defender = canvas.state.config, battle.defender
    steps = listed(map(str, config.hit_steps)) + phrases.stand_in(config, "hit_steps")
    tip = f"Attack\n{phrases.battle_sum(config, battle)}\nLeads of {steps} each bring a hit."
    _title(canvas, f"The attack on {config.names[defender.city]}", tip, defender.city)
    left, middle = _left(canvas), canvas.width / 2
    pitch = min(26, 84 / len(battle.attackers))
    for x, side, forces in (
        (left + 12, "Attack", battle.attackers),
        (middle + 2, "Defence", [defender]),
    ):
        canvas.add(
            rect(x, 31, 132, 106, _SHADE, 6),
            text(x + 6, 46, side, 12, _PALE, anchor="start", bold=True),
        )
        for row, force in enumerate(forces):
            _force(canvas, force, x + 4, 52 + pitch * (row + 0.5))
    canvas.add(
        text(middle + 68, 129, "soldiers + hero card", 12, _PALE),
        rect(left + 12, 142, WIDE - 24, 30, _GILT if battle.hits else CREAM, 6),
        text(middle, 163, outcome(battle), 17, bold=True),
    )


def _result(canvas: Canvas) -> None:
    state = canvas.state
    winners, middle = verdict(state).winners, canvas.width / 2
    _title(canvas, "The game is over", "The end\nMonuments and population decide together.")
    for index, seat in enumerate(winners):
        canvas.add(use(f"worker{seat}", middle + 52 * index - 26 * (len(winners) - 1), 79, 2))
    if not winners:
        canvas.add(glyph("moon", middle, 79, 48, _PALE))
    who = state.config.names[winners[0]] if winners else "Nobody"
    line = "A shared win" if len(winners) > 1 else f"{who} wins"
    canvas.add(text(middle, 141, line, 24, _GILT, bold=True, serif=True))
