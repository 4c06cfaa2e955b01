"""Viewers, panes and players in a notebook, or in a Panel app of the user's own."""
