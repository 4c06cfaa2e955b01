"""The move tree, its files and its tables."""
