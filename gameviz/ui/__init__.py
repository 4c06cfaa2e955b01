"""Panes and pages: Python objects that turn what a viewer may see into HTML."""
