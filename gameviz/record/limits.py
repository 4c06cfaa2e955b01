"""How large a file may be. Reading and writing share these, so all that is saved will load."""

from typing import Any

MOST_BYTES = 10_000_000
MOST_MOVES = 100_000
MOST_REVIEW_BYTES = 1_000_000
# Of lists and tables inside one line. Branches are flat in the file, and nest freely.
DEEPEST = 50
# A page may load this much at once, in about 50 ms. It waits for more in the background.
QUICK_BYTES = 80_000

TOO_LARGE = f"The file is larger than the limit of {MOST_BYTES // 1_000_000} MB."
TOO_LONG = f"The file has more than the limit of {MOST_MOVES:,} moves."
TOO_DEEP = f"Lists and tables are nested deeper than the limit of {DEEPEST} levels."


def too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST + 1):
        # By identity, so that a list that holds itself does not multiply.
        nested = {id(item): item for item in level if isinstance(item, dict | list | tuple)}
        if not nested:
            return False
        level = [
            inner
            for item in nested.values()
            for inner in (item.values() if isinstance(item, dict) else item)
        ]
    return True
