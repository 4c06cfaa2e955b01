"""Practice questions on the rules, under the usual options."""

from gameviz.engine import Problem, Quiz, count, listed, numeral, worked_sum
from gameviz.games.krakow import events
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.components.terms import ENEMY, TEAMS, Colour, District
from gameviz.games.krakow.rules import final
from gameviz.games.krakow.rules.intrigue import can_block
from gameviz.games.krakow.rules.result import next_leader
from gameviz.games.krakow.rules.scoring import holder, standing
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import phrases
from gameviz.games.krakow.words.phrases import team

quiz = Quiz[State]()


def _sum_after(event: events.Played, state: State, row: str, sign: int) -> Problem | None:
    card, lead = state.config.cards[event.card], state.lead
    if lead is None or can_block(state.config, card, lead):
        return None
    before = sum(state.intrigue.contributions(state.config))
    number = (card.support if sign > 0 else card.opposition)[lead.colour]
    return Problem(
        seat=event.seat,
        given=f"@{state.intrigue.leader} has led. @{event.seat} plays **{card.name}** next.",
        ask="What is the sum after this card?",
        answer=event.total,
        working=(
            row,
            f"The lead is {lead.colour}, and in that column {card.name} has {number}.",
            f"The sum was {numeral(before)}: {worked_sum([before, sign * number])}.",
        ),
    )


@quiz(events.Played, "K5.4", "Following a lead")
def supporting(event: events.Played, state: State) -> Problem | None:
    row = f"@{event.seat} is the leader’s partner, and adds a number from the + row."
    return _sum_after(event, state, row, 1) if event.place == 2 else None


@quiz(events.Played, "K5.4", "Following a lead")
def opposing(event: events.Played, state: State) -> Problem | None:
    row = f"@{event.seat} is an opponent, and takes away a number from the − row."
    return _sum_after(event, state, row, -1) if event.place % 2 else None


@quiz(events.Decided, "K6.5", "The next lead")
def next_lead(event: events.Decided, state: State) -> Problem | None:
    intrigue, last = state.intrigue, -event.contributions[-1]
    if state.number == state.config.parts.intrigues:
        return None
    parts = [*intrigue.contributions(state.config), -last]
    first, result = (0, "above zero, so it succeeds") if sum(parts) > 0 else (1, "so it fails")
    winners = {intrigue.seat_at(place): abs(parts[place]) for place in (first, first + 2)}
    return Problem(
        seat=intrigue.seat_at(3),
        given=f"@{intrigue.seat_at(3)} plays the last card, and opposes with {last}.",
        ask="One player then leads next. What number did that player’s card count?",
        answer=abs(event.contributions[next_leader(list(event.contributions))]),
        working=(
            f"The four cards count {listed(str(abs(part)) for part in parts)}.",
            f"The sum is {worked_sum(parts)}, {result}.",
            f"The winners are {listed(f'@{seat} with {n}' for seat, n in winners.items())}.",
            f"The larger number takes the lead, or the earlier of two equal ones: "
            f"**{max(winners.values())}**.",
        ),
    )


def _cubes_shown(card: Card) -> tuple[str, str]:
    """The working from a card's foot to the cubes that it places."""
    return (
        f"The foot of {card.name} shows {phrases.reward(card)}.",
        f"{'Gold goes into a chest, so the' if card.gold else 'The'} cubes are "
        f"{worked_sum(n for _, n in card.cubes)}.",
    )


@quiz(events.Rewarded, "K6.2", "The reward")
def reward(event: events.Rewarded, state: State) -> Problem | None:
    card = state.config.cards[event.card]
    if event.blocked:
        return None
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} has led, and the last card will not stop the intrigue: it succeeds.",
        ask=f"How many cubes does {team(event.seat)} put into the city?",
        answer=sum(dict(card.cubes)[box] for box in event.boxes),
        working=("Only the lead card’s reward counts, whatever the sum.", *_cubes_shown(card)),
    )


@quiz(events.Rewarded, "K7.7", "A block")
def block(event: events.Rewarded, state: State) -> Problem | None:
    """It asks for a district's total, since every card that can be blocked places as many."""
    card, leader = state.config.cards[event.card], state.intrigue.leader
    if not event.blocked:
        return None
    district, side = card.district, event.seat % 2
    there, placed = sum(_cubes_in(state, district, side)), sum(n for _, n in card.cubes)
    return Problem(
        seat=event.seat,
        given=f"@{leader} has led {card.name}, and @{event.seat} **blocks** the intrigue.",
        ask=f"How many cubes does {TEAMS[side]} then have in the {district.title()}?",
        answer=standing(state, district)[side] + sum(dict(card.cubes)[box] for box in event.boxes),
        working=(
            "The blocker’s team takes the lead card’s reward, and not that of the block card.",
            *_cubes_shown(card),
            _counted(state, district, side),
            f"That makes {worked_sum([there, placed])}.",
        ),
    )


@quiz(events.Rewarded, "K6.2", "Gold for the chest")
def chest(event: events.Rewarded, state: State) -> Problem | None:
    card, held = state.config.cards[event.card], state.chests[event.seat]
    if event.blocked or not card.gold:
        return None
    return Problem(
        seat=event.seat,
        given=f"@{event.seat} has led, and the last card will not stop the intrigue: it succeeds.",
        ask=f"How much gold does @{event.seat} then have?",
        answer=held + card.gold,
        working=(
            f"@{event.seat}’s chest holds {held} gold, and {card.name} shows {card.gold}.",
            f"Gold goes to the leader’s own chest (house rule): {worked_sum([held, card.gold])}.",
        ),
    )


def _cubes_in(state: State, district: District, side: int) -> list[int]:
    """A team's cubes in each box of a district in which it has any."""
    return [n for box in state.config.boxes[district] if (n := state.board[box][side])]


def _counted(state: State, district: District, side: int) -> str:
    cubes = _cubes_in(state, district, side)
    if len(cubes) < 2:
        return f"{TEAMS[side]} has {count(sum(cubes), 'cube')} in the {district.title()}."
    return (
        f"In the boxes of the {district.title()}, {TEAMS[side]} has "
        f"{listed(map(str, cubes))} cubes: {worked_sum(cubes)}."
    )


@quiz(events.CubesTaken, "K8.1", "A special card")
def special(event: events.CubesTaken, state: State) -> Problem | None:
    box, side, parts = event.box, (event.seat + 1) % 2, state.config.parts
    if state.intrigue.cards or state.previous is None:
        return None
    card = state.config.cards[state.previous.cards[0]]
    there, total = state.board[box][side], sum(_cubes_in(state, box.district, side))
    lost = min(there, parts.cubes_replaced if event.replaced else parts.cubes_removed)
    return Problem(
        seat=event.seat,
        given=(
            f"{card.name} has succeeded, so @{event.seat} may "
            f"{phrases.effect(state.config, card)}. "
            f"@{event.seat} chooses the **{phrases.box_name(box)}** box."
        ),
        ask=f"How many cubes does {TEAMS[side]} keep in the whole {box.district.title()}?",
        answer=standing(state, box.district)[side] - event.cubes,
        working=(
            _counted(state, box.district, side),
            f"The chosen box holds {there} of them, and the effect takes {lost}.",
            f"That leaves {worked_sum([total, -lost])}.",
        ),
    )


@quiz(events.Sealed, "K9.4", "The gold phase")
def gold(event: events.Sealed, state: State) -> Problem | None:
    if not event.allocation:
        return None
    (district, coins), side = event.allocation[0], event.seat % 2
    cubes = sum(_cubes_in(state, district, side))
    return Problem(
        seat=event.seat,
        given=(
            f"Winter is over. @{event.seat} sends {coins} gold to the **{district.title()}**. "
            "Suppose that nobody else sends any there."
        ),
        ask=f"How many cubes does {TEAMS[side]} then have in the {district.title()}?",
        answer=standing(state, district)[side] + coins,
        working=(
            _counted(state, district, side),
            f"Each coin becomes a cube: {worked_sum([cubes, coins])}.",
        ),
    )


@quiz(events.DistrictCounted, "K10.4", "Scoring a district")
def district_points(event: events.DistrictCounted, state: State) -> Problem:
    # Any seat will do, so that the answer is often 0.
    district, seat = event.district, sum(event.standing) % 4
    name, points = district.title(), state.config.parts.districts[district].points
    own, other = (sum(_cubes_in(state, district, (seat + n) % 2)) for n in (0, 1))
    if own > other:
        result = (
            f"{team(seat)} has more, and each partner scores the shield’s {points}: **{points}**."
        )
    elif own == other:
        result = "A tied district scores for nobody, so the answer is **0**."
    else:
        result = f"{team(seat + 1)} holds the {name}, so @{seat} scores **0**."
    return Problem(
        seat=seat,
        given=f"The year is over, and the districts are scored. @{seat} plays for {team(seat)}.",
        ask=f"How many VP does @{seat} score for the **{name}**?",
        answer=points if holder(*event.standing) == seat % 2 else 0,
        working=(_counted(state, district, 0), _counted(state, district, 1), result),
    )


def _colour_count(state: State, seat: int, colour: Colour) -> str:
    counts = listed(f"{each} has {phrases.tally(tally)}" for each, tally in state.ledger.items())
    return f"The game is over, and @{seat} is **{colour}**. Counting successes, {counts}."


def _bonus(state: State, colour: Colour) -> tuple[str, int]:
    """The working for a colour's bonus, and the number that it arrives at."""
    own, points = state.ledger[colour].count, state.config.parts.bonus
    best = max(tally.count for other, tally in state.ledger.items() if other != colour)
    if own > best:
        return (
            f"With {own} cards against {best}, {colour} has the most and gets **{points}**.",
            points,
        )
    if own == best:
        return f"With {own} cards, {colour} only ties for the most (house rule): **0**.", 0
    return f"Another colour has {best} cards against {colour}’s {own}, so the bonus is **0**.", 0


def _penalty(state: State, colour: Colour) -> tuple[str, int]:
    """The working for a colour's penalty, and the number that it arrives at."""
    own, enemy = state.ledger[colour].points, state.ledger[ENEMY[colour]].points
    lost = state.config.parts.penalty if own < enemy else 0
    standing = f"The arch-enemy of {colour} is {ENEMY[colour]}, with {enemy} points against {own}."
    verdict = (
        f"Being behind costs **{lost}**."
        if lost
        else f"So {colour} is not behind, and loses **0**."
    )
    return f"{standing} {verdict}", lost


def _penalty_due(state: State, colour: Colour) -> int:
    return state.config.parts.penalty if final.is_behind(state, colour, state.score) else 0


@quiz(events.ColourScored, "K11.4", "The bonus")
def bonus(event: events.ColourScored, state: State) -> Problem:
    return Problem(
        seat=event.seat,
        given=_colour_count(state, event.seat, event.colour),
        ask=f"How many VP does @{event.seat} get as a bonus?",
        answer=final.bonus(state, event.colour),
        working=(
            f"The bonus of {state.config.parts.bonus} goes by cards, and not by their points.",
            _bonus(state, event.colour)[0],
        ),
    )


@quiz(events.ColourScored, "K11.5", "The arch-enemy")
def penalty(event: events.ColourScored, state: State) -> Problem:
    return Problem(
        seat=event.seat,
        given=_colour_count(state, event.seat, event.colour),
        ask=f"How many VP does @{event.seat} lose to the arch-enemy penalty?",
        answer=_penalty_due(state, event.colour),
        working=(
            f"The penalty of {state.config.parts.penalty} goes by faction points (house rule).",
            _penalty(state, event.colour)[0],
        ),
    )


@quiz(events.ColourScored, "K11.3", "The final score")
def final_score(event: events.ColourScored, state: State) -> Problem:
    seat, colour = event.seat, event.colour
    districts, faction = state.score[seat], state.ledger[colour].points
    (for_bonus, won), (for_penalty, lost) = _bonus(state, colour), _penalty(state, colour)
    total = districts + event.tally.points + final.bonus(state, colour)
    return Problem(
        seat=seat,
        given=f"{_colour_count(state, seat, colour)} @{seat} has {districts} VP from districts.",
        ask=f"What is @{seat}’s final score, with any bonus and penalty?",
        answer=total - _penalty_due(state, colour),
        working=(
            f"The {colour} cards bring {faction} faction points.",
            for_bonus,
            for_penalty,
            f"In all: {worked_sum(n for n in (districts, faction, won, -lost) if n)}.",
        ),
    )
