import gameviz as gv

replay = gv.new("quebec", players=["Ann", "Ben", "Cy"], seed=7, mode="full")
node = replay.end.play("send religion")
print(node.explain(), node.prompt())

try:
    node.play("send citadel")
except gv.IllegalMove as refusal:
    print(refusal.reason, replay.rules[refusal.rule].text)

replay.save("friday.jsonl")
assert len(gv.load("friday.jsonl")) == len(replay)

krakow = gv.example("krakow")
assert krakow[60].position(seat=0) != krakow[60].position()
krakow.moves(seat=0).head()

viewer = gv.Viewer(krakow, node=60, seat=0)
viewer.param.watch(lambda event: print(event.new.prompt()), "node")
viewer.node = krakow[61]
