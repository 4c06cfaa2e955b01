"""A what-if tries another move: it ranks the options, plays one on, and compares the lines."""
