"""The viewer: a board, its narration, scores and moves, all of one place in a replay."""
