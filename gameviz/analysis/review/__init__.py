"""A review goes through a whole game to find its mistakes and its swings of luck."""
