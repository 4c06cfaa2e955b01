"""The first home page and list of games as the workspace grows: `python -m tests.benchmarks.home`.

Each visit is to a folder that the process has not seen. Times are medians of CPU time.
"""

import statistics
import tempfile
import time
from pathlib import Path

from gameviz.record.examples import example_files
from tests.ui.driving import Session

SIZES = (50, 500)
ROUNDS = 5


def first_visit(page, games):
    examples = [path.read_bytes() for path in example_files().values()]
    with tempfile.TemporaryDirectory() as folder:
        # Counting down, so that the newest games are the same ones for each size.
        for number in range(games, 0, -1):
            Path(folder, f"game-{9999 - number}.jsonl").write_bytes(
                examples[number % len(examples)]
            )
        start = time.process_time()
        Session(folder, f"page={page}")
        return time.process_time() - start


def main():
    first_visit("home", 1)  # Templates and the examples' pictures are made once for a process.
    for page in "home", "games":
        rounds = [[first_visit(page, size) for size in SIZES] for _ in range(ROUNDS)]
        few, many = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
        print(f"{page}: {many / few:.2f} ({many:.0f} ms with {SIZES[1]} games / {few:.0f} ms)")


if __name__ == "__main__":
    main()
