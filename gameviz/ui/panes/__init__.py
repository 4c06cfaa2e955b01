"""The panes that show one place in a game. Each knows the game through a `SeatView` alone."""
