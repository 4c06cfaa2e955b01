import gameviz as gv

node = gv.new("quebec", players=3, seed=7, mode="full_events").end
node = node.play("leader citadel")
print(node.explain(), node.position()["zones"]["citadel"])
