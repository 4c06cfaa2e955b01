"""A table is one game played on several devices, each with a seat of its own."""
