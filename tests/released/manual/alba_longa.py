import gameviz as gv

position = gv.new("alba_longa", players=3, seed=1).end.position()
position["phase"] = "court"
position["cities"][0] |= {"population": 12, "monuments": 4, "working": {"quarry": 3}}
node = gv.new("alba_longa", position=position).end
assert node.position()["score"] == [16, 8, 8]
