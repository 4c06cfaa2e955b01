"""A game's cards, tiles and numbers as its owner changes them, and the file that holds them."""
