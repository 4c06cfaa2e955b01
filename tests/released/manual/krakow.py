import gameviz as gv

node = gv.new("krakow", seed=7, years=1).end
seat = node.actor
print(node.position(seat)["hands"])  # The other hands are all "?".
node = node.play(node.legal_moves()[0])
print(node.explain(seat))

position = {
    "to_move": 0,
    "score": [9, 6, 9, 6],
    "phase": "gold",
    "identities": ["green", "blue", "yellow", "red"],
    "white": {"castle": {"power": 2}},
    "ledger": {"green": {"count": 5, "points": 6}, "red": {"count": 4, "points": 7}},
}
end = gv.new("krakow", years=1, position=position).end.play("gold none")
assert end.score == (18, 6, 12, 13)
