import gameviz as gv

replay = gv.example("quebec")
node = [node for node in replay if node.starts_turn][-20]
other = next(move for move in node.legal_moves() if move != node.children[0].move)

stop = gv.carry_on(node.play(other, by="user"))
stop.reason()  # Why it stopped; also .end, .misfit, .refusal and .finished
what_if = gv.carry_on(stop.end, bots="steady", seed=1).end

comparison = gv.compare(replay, what_if)  # Any two nodes; seat= keeps the secrets.
comparison.frame()  # seat, player, kind ("score" or "holding"), category, first, second, difference
comparison.timelines()  # line, number, seat, player, banked, score
comparison.boards()  # Two SVG strings; a notebook shows them by itself.

ranking = gv.rank(node, playouts=8)  # By default 100; the tab uses 200.
ranking.best.move, ranking.too_close, ranking.verdict
ranking.frame()  # score, lead and win with 95% intervals, and points by category

def first(position, legal):
    return legal[0]


game = gv.simulate("krakow", bots=[first, "steady", "steady", "random"], seed=7)

games = gv.simulate_many("quebec", 20, "random", players=3, seed=1)
games.filter(like="win_").mean()  # Columns: seed, moves, score_0…, win_0…
again = gv.simulate("quebec", "random", players=3, seed=games.seed[5])
