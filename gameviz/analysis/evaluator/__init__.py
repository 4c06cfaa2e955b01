"""The evaluator is a small net for each game, which says at once who is likely to win.

Only `net`, `fitting`, `selfplay` and `training` import NumPy, and they are imported on first use.
"""
