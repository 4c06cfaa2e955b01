import gameviz as gv
from pathlib import Path

gv.example("quebec").save("game.jsonl")
lines = Path("game.jsonl").read_bytes().splitlines(keepends=True)
Path("cut.jsonl").write_bytes(b"".join(lines[:40]) + lines[40][:12])
try:
    gv.load("cut.jsonl")
except gv.ReplayError as fault:
    print(fault)  # cut.jsonl, line 41: The file is cut off in the middle of this line.
    assert len(fault.replay) == 39  # The part that was good.

gv.export(gv.example("krakow"), "partner.html", seat=2)

points = gv.load_folder(".")
points.pivot_table("points", index=["file", "player"], columns="category")
assert list(points.attrs["bad_files"]) == ["cut.jsonl"]
