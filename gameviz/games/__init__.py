"""The games, one package each. They are found through entry points, never imported."""
