"""Phrases that the narration, the choices and the tooltips share."""

from gameviz.engine import count, listed
from gameviz.games.alba_longa.components import Blessing
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import ASSISI, DICE, Good
from gameviz.games.alba_longa.state import Battle, Force

HOUSE_RULE = " (house rule)"


def stand_in(config: Config, path: str) -> str:
    """The label for a value, while it is a stand-in."""
    return " (stand-in)" if config.values.is_stand_in(path) else ""


def ruled_city(config: Config, target: int) -> str:
    """`Roma (@1)`."""
    return config.names[target] + ("" if target == ASSISI else f" (@{target})")


def goods(good: Good, amount: int) -> str:
    return count(amount, "slave") if good == Good.SLAVE else f"{amount} {good}"


def gifts(card: Blessing) -> str:
    parts = [f"{card.wheat} wheat", f"{card.silver} silver", count(card.monuments, "monument")]
    amounts = card.wheat, card.silver, card.monuments
    return listed(part for part, n in zip(parts, amounts, strict=True) if n) or "nothing"


def roll(dice: tuple[int, ...]) -> str:
    return listed(f"{die} {dice[die]}" for die in DICE)


def force_sum(force: Force) -> str:
    """`2 soldiers + hero 1`."""
    men = f"garrison {force.soldiers}" if force.city == ASSISI else count(force.soldiers, "soldier")
    bonus = f" + {force.bonus} for leading the barracks" if force.bonus else ""
    return f"{men} + hero {force.hero}{bonus}"


def hits(number: int) -> str:
    return count(number, "hit") if number else "no hits"


def battle_sum(config: Config, battle: Battle) -> str:
    attackers = "; ".join(f"@{force.city}: {force_sum(force)}" for force in battle.attackers)
    defender = battle.defender
    return (
        f"Attack **{battle.attack}** ({attackers}) against {config.names[defender.city]}'s "
        f"defence **{defender.strength}** ({force_sum(defender)}): **{hits(battle.hits)}**."
    )
