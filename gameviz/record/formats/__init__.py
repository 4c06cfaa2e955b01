"""The files that hold a game: the replay file, and move lists as text or CSV."""
