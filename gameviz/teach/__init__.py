"""Lessons and their grading."""
