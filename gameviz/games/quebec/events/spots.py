"""The ids of the picture's spots. A site's, a hub's or a zone's name is its own id."""

from gameviz.games.quebec.components.terms import Leader


def mat(seat: int) -> str:
    return f"seat{seat}"


def leader_card(leader: Leader) -> str:
    return f"leader-{leader}"
