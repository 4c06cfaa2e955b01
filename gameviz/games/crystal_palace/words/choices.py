"""Each move in a few words, and what it would cost or bring."""

from __future__ import annotations

from gameviz.engine import First, Move, capital, count, listed, ordinal, signed
from gameviz.games.crystal_palace import moves
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import SITE_OF
from gameviz.games.crystal_palace.rules import (
    actions,
    assistants,
    building,
    dealing,
    gains,
    locations,
    money,
    placing,
    pocket_watch,
    salaries,
    scoring,
    setting,
)
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases
from gameviz.games.crystal_palace.words.phrases import amount, does_what, pips

DECLINING = {
    money.CashIn: "Keep the newspapers",
    placing.PlaceDie: "Place no more dice",
    assistants.GearMove: "Make no gear move",
    assistants.AssistantAction: "Forgo the assistant action",
    actions.OfferAction: "Decline the action slot",
    locations.HireCharacter: "Hire nobody",
    locations.OfferShipping: "Keep the die",
    gains.MarkPoster: "Save the poster marker",
    gains.OfferTrade: "Decline the trade",
    building.BuildPrototype: "End the building turn",
    scoring.CloseBooks: "Go on to the final scoring",
}


def label(state: State, move: Move) -> str:
    config, step = state.config, state.agenda[-1]
    match move:
        case moves.Exchange(good):
            return f"Exchange {amount(Op.NEWSPAPER, money.rate(state, good))} for {amount(good, 1)}"
        case moves.Borrow():
            return f"Borrow £{config.parts.loans.amount}"
        case moves.Repay(penalty):
            return f"Repay a loan of {signed(-penalty)} VP"
        case moves.Lead(nation):
            return f"Lead {config.parts.nations[nation].name}"
        case moves.Dice(values):
            return "Set the dice in secret" if None in values else f"Set the dice to {pips(values)}"
        case moves.Cash(newspapers):
            return f"Cash in {amount(Op.NEWSPAPER, newspapers)}"
        case moves.Place(value, site, slot):
            return f"Place a {value} at {site.phrase}, slot {slot}"
        case moves.StepDown(level):
            return f"Step down from level {level} for a gear"
        case moves.Climb():
            return "Climb the objective"
        case moves.Enter():
            return "Enter the Black Market"
        case moves.Accept() if isinstance(step, gains.OfferTrade):
            return f"Pay {phrases.price(step.trade.pay)} to {phrases.effect_words(step.trade.get)}"
        case moves.Accept() if isinstance(step, gains.MarkPoster):
            return f"Put a marker on the {config.parts.posters[step.poster].vp} VP poster"
        case moves.Accept():
            return f"Take the action at {state.site.phrase}"
        case moves.Take(card):
            return f"Take {_named(state, card, [c for d in state.displays.values() for c in d])}"
        case moves.TakeBlind():
            return "Draw a tile blind"
        case moves.Hire(card):
            return f"Hire {_named(state, card, [c for d in state.displays.values() for c in d])}"
        case moves.Build(card):
            return f"Build {_named(state, card, [c for p in state.players for c in p.patents])}"
        case moves.Choose(option) if isinstance(step, locations.ChooseOption):
            words = phrases.option_words(config, step.site, option)
            return (
                f"Choose: {words}" if words.startswith(("either", "you", "no")) else capital(words)
            )
        case moves.Pick(number) if isinstance(step, gains.PickEffect):
            return f"Choose: {phrases.effect_words(step.options[number - 1])}"
        case moves.Pick() if isinstance(step, pocket_watch.TakeWatch):
            watch = config.parts.pocket_watch
            if move == pocket_watch.VP_SIDE:
                return f"Score {watch.vp} VP at once"
            return f"Take £{watch.money} in each Phase 6, while you hold the watch"
        case moves.UseTile(tile) if isinstance(step, gains.Phase6Action):
            return f"Trigger {_named(state, tile, list(state.players[step.seat].research))}"
        case moves.UseLevel(level):
            return f"Trigger Black Market level {level}"
        case moves.Ship():
            return "Ship the die"
        case moves.Keep():
            return "Keep the effect"
        case moves.Give(seat):
            return f"Hand the effect to @{seat}"
    return _chance_label(state, move) or DECLINING.get(type(step), "Take nothing")


def _named(state: State, card: str, beside: list[str]) -> str:
    """A card's name, with its id where a twin lies beside it."""
    name = phrases.card_name(state.config, card)
    twins = [other for other in beside if phrases.card_name(state.config, other) == name]
    return f"{name} ({card})" if len(twins) > 1 else name


def _chance_label(state: State, move: Move) -> str:
    step = state.agenda[-1]
    match move:
        case First(seat):
            return f"@{seat} is start player"
        case moves.Deal() if isinstance(step, dealing.Restock):
            return f"{capital(SITE_OF[step.pile].phrase)} is stocked"
        case moves.Deal() if isinstance(step, dealing.LayFlyers):
            return f"The {step.colour} flyers are laid out"
        case moves.Publish(key):
            counter = phrases.counter_name(state.config.parts.times[key].counter)
            return f"The Times will count {counter}"
        case moves.LoanTile(penalty):
            return f"The loan tile shows {signed(-penalty)} VP"
        case moves.Draw(tile):
            return f"The tile is {state.config.name(tile)} ({tile})"
        case moves.Show(seat, values):
            return f"@{seat} reveals {pips(values)}"
    return ""


def detail(state: State, move: Move) -> str:
    step = state.agenda[-1]
    if isinstance(move, moves.Lead):
        return phrases.objective_words(state.config.parts.nations[move.nation])
    if isinstance(move, moves.Deal) and isinstance(step, dealing.Restock):
        return listed(phrases.card_name(state.config, card) for card in move.cards)
    if not isinstance(step, money.Ask):
        return ""
    return " · ".join(capital(part) for part in _details(state, step, move) if part)


def _details(state: State, step: money.Ask, move: Move) -> list[str]:
    config, parts, seat = state.config, state.config.parts, step.seat
    player = state.players[seat]
    match move:
        case moves.Borrow():
            penalties = listed(map(str, sorted(set(state.loan_stack))), "or")
            repaid = parts.loans.repaid_penalty
            costs = f"costs {penalties} VP at the end, or {repaid} if repaid"
            return [costs, "covers a research space"]
        case moves.Repay(penalty):
            cost = parts.loans.repay_cost
            saved = f"saves {penalty - parts.loans.repaid_penalty} VP"
            return [f"costs £{cost}", saved, _debt(state, seat, cost)]
        case moves.Dice(values) if None not in values:
            return _dice_details(state, seat, setting.total(values))
        case moves.Exchange(Op.DIE) if not isinstance(step, setting.SetDice):
            last = state.round == config.rounds
            return ["too late to be set" if last else "it is set from the next round on"]
        case moves.Exchange():
            return []
        case _ if isinstance(step, money.CashIn):
            cashed = move.newspapers if isinstance(move, moves.Cash) else 0
            return [_debt(state, seat, step.owed, cashed) or "needs no loan"]
        case moves.Place():
            return _place_details(state, seat, move)
        case moves.StepDown(level):
            to = assistants.landing_level(state, level)
            return [f"lands on level {to}" if to else "the assistant goes home"]
        case moves.Climb():
            vp = parts.nations[player.nation].vp[player.objective]
            return [f"step {player.objective + 1} is worth {vp} VP at the end"]
        case moves.Enter() if isinstance(step, assistants.AssistantAction):
            level, price = assistants.entry_level(state), step.price(state)
            return [
                f"level {level} for {f'£{price}' if price else 'free'}",
                f"in Phase 6: {does_what(config, config.levels[level - 1].bonus)}",
                "blows the market up" if state.market.count(None) == 1 else "",
                _debt(state, seat, price),
            ]
        case moves.Accept() if isinstance(step, actions.OfferAction):
            slot = step.offered(state)
            action = phrases.ACTIONS[state.site]
            return [phrases.slot_terms(config, slot), action, _debt(state, seat, slot.cost)]
        case moves.Accept() if isinstance(step, gains.MarkPoster):
            left = parts.poster_markers - len(player.posters) - 1
            return ["it pays in every Phase 6", f"leaves {count(left, 'marker')}"]
        case moves.Accept() if isinstance(step, gains.OfferTrade):
            return [_debt(state, seat, step.trade.pay.money)]
        case moves.TakeBlind():
            return ["a random tile from the stack"]
        case moves.Take(card) | moves.Hire(card) | moves.Build(card):
            return _card_details(state, seat, card)
        case moves.Choose(option) if isinstance(step, locations.ChooseOption):
            return [_debt(state, seat, config.options(step.site)[option].cost)]
        case moves.UseTile(tile):
            return [does_what(config, parts.research[tile].effect)]
        case moves.UseLevel(level):
            return [does_what(config, config.levels[level - 1].bonus)]
        case moves.Ship() if isinstance(step, locations.OfferShipping):
            base, value = step.worth(state)
            return [f"{base} + {value} = {base + value} VP", "the die never comes back"]
    return []


def _debt(state: State, seat: int, cost: int, newspapers: int = 0) -> str:
    loans = money.loans_forced(state, seat, cost, newspapers)
    return f"forces {count(loans, 'loan')}" if loans else ""


def _dice_details(state: State, seat: int, total: int) -> list[str]:
    player, parts = state.players[seat], state.config.parts
    cost, loans = total * parts.price_per_pip, parts.loans
    forced = money.loans_forced(state, seat, cost)
    if not forced:
        return [f"total {total}", f"costs £{cost}", f"leaves £{player.money - cost}, with no loan"]
    low, high = min(loans.penalties), max(loans.penalties)
    debt = f"{_debt(state, seat, cost)} ({signed(-low)} to {signed(-high)} VP each)"
    fewest = money.loans_forced(state, seat, cost, player.newspapers)
    if cost == player.money and not fewest and not money.spares_last_pound(state):
        debt += ", unless a newspaper is exchanged first"
    elif fewest < forced:
        debt += f", or {fewest or 'none'} if newspapers are cashed in"
    return [f"total {total}", f"costs £{cost} of your £{player.money}", debt]


def _place_details(state: State, seat: int, move: moves.Place) -> list[str]:
    layout = state.config.layouts[move.site]
    slot, rank = layout.dice[move.slot - 1], placing.rank_if_placed(state, move)
    return [
        f"{ordinal(rank)} in rank" + (", with no action" if rank > len(layout.actions) else ""),
        f"fee £{slot.fee}" if slot.fee else "",
        "assistant action" if slot.assistant else "",
        _debt(state, seat, slot.fee),
    ]


def _card_details(state: State, seat: int, card: str) -> list[str]:
    config, parts = state.config, state.config.parts
    if card in parts.research:
        return [phrases.card_facts(config, card)[0].rstrip(".")]
    printed = parts.patents.get(card) or parts.characters.get(card)
    if printed is None:
        return []
    links = len(locations.links_of(state, seat, card))
    linked = f" + {links * parts.link_vp} for {count(links, 'link')}" if links else ""
    cost, vp = phrases.price(printed.cost), f"{state.this_year(printed.vp)} VP{linked}"
    debt = _debt(state, seat, printed.cost.money)
    if patent := parts.patents.get(card):
        effect = f"effect: {does_what(config, patent.effect)}"
        if card in state.players[seat].patents:
            return [f"costs {cost}", vp, effect, debt]
        return [f"costs {cost} to build", f"{vp} this year", effect]
    character = parts.characters[card]
    return [
        f"costs {cost}",
        vp,
        f"salary £{salaries.salary(state, seat, card)}",
        character.instant and f"now: {does_what(config, character.instant)}",
        character.ability and f"Phase 4: {does_what(config, character.ability)}",
        debt,
    ]
