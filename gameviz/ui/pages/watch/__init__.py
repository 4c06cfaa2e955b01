"""Watch: a game on a large screen, with captions."""
