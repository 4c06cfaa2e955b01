"""The ids of the picture's spots. A district's name and a box's `id` are their own."""


def mat(seat: int) -> str:
    return f"seat{seat}"


def slot(place: int) -> str:
    """Of a card of the intrigue on the table, from 0."""
    return f"slot{place}"


def card(key: str) -> str:
    """Of a card in the hand that is shown large."""
    return f"card-{key}"
