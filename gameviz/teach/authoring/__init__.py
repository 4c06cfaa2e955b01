"""Writing lessons: drafts, the shelf of a user's own lessons, and their TOML files."""
