import gameviz as gv
from gameviz.record import editing

replay = gv.new("alba_longa", ["Ann", "Ben", "Cy"], luck="manual", components={"sale_price": 4})
for move in ["first 0", "weather wet", "skip", "skip", "skip", "court", "roll 2 1 4 3"]:
    replay.end.play(move)
replay.end.play("take white 4").play("correct 1 silver -2")

editing.replace(replay[7], "roll 2 1 3 3")
print(editing.first_conflict(replay))  # Move 8: “take white 4” is not allowed: …
editing.replace_conflict(replay.end, "take white 3")
assert str(replay.end.move) == "correct 1 silver -2"
