import gameviz as gv

node = gv.example("crystal_palace")[179]  # Round 3, before Ann sets five dice.
node = node.play("dice 6 4 2 1 1")
print(node.explain(seat=1), node.position()["money"])

card = {"name": "Steam Hat", "cost": {"gear": 2}, "vp": [9, 7, 5], "effect": "buzz +2, money -3"}
game = gv.new("crystal_palace", components={"patents": {"PT31": card, "PT01": "removed"}})
