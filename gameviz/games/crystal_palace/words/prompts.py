"""Where the game stands, and what the step at hand asks for."""

from __future__ import annotations

from gameviz.engine import Field, Picker, capital, count, listed, ordinal
from gameviz.games.crystal_palace.components.terms import SITE_OF, Phase, Pile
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
    scoring,
    setting,
    setup,
)
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

PHASES = {
    Phase.SETTING: "Setting dice",
    Phase.PLACING: "Placing dice",
    Phase.ACTIONS: "Actions",
    Phase.SALARIES: "Salaries",
    Phase.BUILDING: "Building",
    Phase.INCOME: "Income",
    Phase.CLEANUP: "Clearing up",
    Phase.CLOSING: "Last free actions",
    Phase.SCORING: "Final scoring",
}
NOUNS = {
    Pile.PATENTS: "patent",
    Pile.RESEARCH: "research tile",
    Pile.SHARES: "share",
    Pile.CHARACTERS: "character",
}
# A modest first guess for each die.
SUGGESTED = (4, 3, 2, 1, 1, 1)


def status(state: State) -> str:
    if state.phase == Phase.SETUP:
        return "Setup"
    return f"Round {state.round} of {state.config.rounds} · {state.year} · {PHASES[state.phase]}"


def prompt(state: State) -> str:
    config = state.config
    match step := state.agenda[-1]:
        case setup.PickNation(seat):
            return f"@{seat} picks a nation. They differ only in their objective."
        case setting.SetDice(seat):
            player = state.players[seat]
            dice, price = count(player.active, "die", "dice"), config.parts.price_per_pip
            return f"@{seat} sets {dice} in secret, at £{price} a pip, and has £{player.money}."
        case money.CashIn(seat, owed):
            short = owed - state.players[seat].money
            if not short:
                return f"@{seat} may cash in newspapers, as paying the last pound forces a loan."
            return f"@{seat} is £{short} short, and may cash in newspapers before borrowing."
        case placing.PlaceDie(seat):
            if not step.fits(state):
                return f"None of @{seat}’s dice fits an empty slot."
            if config.passing:
                return f"@{seat} places a die on an empty dice slot, or passes for this round."
            if len(set(state.players[seat].hand)) > 1:
                return f"@{seat} picks a die, then an empty dice slot for it."
            return f"@{seat} places a die on an empty dice slot."
        case assistants.GearMove(seat):
            return f"@{seat} may move an assistant down the Black Market, for a gear."
        case assistants.AssistantAction(seat, waived):
            free = " free of charge" if waived else ""
            return (
                f"@{seat} has an assistant action: climb the objective, or enter the market{free}."
            )
        case actions.OfferAction(seat, value, _, action):
            slot = f"{ordinal(action + 1)} action slot at {state.site.phrase}"
            return f"@{seat}’s {value} is offered the {slot}."
        case locations.TakeCard(seat) if step.offers_blind_draw(state):
            return f"@{seat} takes a research tile from the display, or draws one blind."
        case locations.TakeCard(seat, pile):
            return f"@{seat} takes a {NOUNS[pile]} from the display."
        case locations.HireCharacter(seat):
            return f"@{seat} hires a character, and pays for it now."
        case locations.ChooseOption(seat, site):
            return f"@{seat} chooses an option at {site.phrase}."
        case locations.OfferShipping(seat):
            return (
                f"@{seat} may ship the die for {sum(step.worth(state))} VP, and lose it for good."
            )
        case gains.MarkPoster(seat, poster):
            vp = config.parts.posters[poster].vp
            return f"@{seat} may put a marker on the {vp} VP poster, now or never."
        case gains.PickEffect(seat, _, source):
            return f"@{seat} chooses what to take from {source.name}."
        case pocket_watch.TakeWatch(seat):
            return f"@{seat} takes the pocket watch, and picks one of its sides."
        case gains.OfferTrade(seat, _, source):
            return f"{capital(source.name)} offers @{seat} a trade."
        case gains.Phase6Action(seat):
            return f"@{seat} triggers one recurring tile or one Black Market assistant."
        case building.BuildPrototype(seat):
            if not step.can_go_on(state):
                return (
                    f"@{seat} has no more to build, and may exchange newspapers before the income."
                )
            left = config.parts.builds_per_round - state.builds
            builds = count(left, "more prototype" if state.builds else "prototype")
            return f"@{seat} may build {builds}."
        case building.HandOver(seat, card):
            effect = phrases.does_what(config, config.parts.patents[card].effect)
            return f"@{seat} keeps this effect or hands it to an opponent: {effect}."
        case scoring.CloseBooks(seat):
            return f"@{seat} has a last chance to repay loans or exchange newspapers."
    return _chance_prompt(state)


def _chance_prompt(state: State) -> str:
    match step := state.agenda[-1]:
        case setup.DrawStarter():
            return "The first start player is drawn at random."
        case setup.DrawCondition():
            return f"The Times condition of round {len(state.conditions) + 1} is drawn."
        case dealing.Restock(pile):
            cards = count(step.size(state), NOUNS[pile])
            return f"Turn up {cards} at {SITE_OF[pile].phrase}."
        case dealing.LayFlyers(colour):
            spaces = listed(map(str, state.config.parts.buzz.flyer_spaces[colour]))
            return f"Lay {colour} flyers on buzz {spaces}."
        case setting.LiftChest(seat):
            return f"@{seat} lifts the chest: what do the dice show?"
        case money.TakeLoan(seat):
            return f"@{seat} draws a loan tile: what is its penalty?"
        case gains.DrawTile(seat):
            return f"@{seat} draws a research tile from the stack."
    return "The round goes on."


def picker(state: State) -> Picker | None:
    match state.next_step:
        case setting.SetDice(seat):
            return _dice_picker("dice", state.players[seat].active)
        case setting.LiftChest(seat):
            return _dice_picker(f"reveal {seat} dice", state.players[seat].active)
    return None


def _dice_picker(verb: str, dice: int) -> Picker:
    fields = [Field(f"Die {n + 1}", 1, 6, SUGGESTED[n]) for n in range(dice)]
    return Picker(verb + " {}" * dice, fields)
