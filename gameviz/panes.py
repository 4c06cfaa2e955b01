"""The dashboard's panes as Panel objects. Those on one cursor stay in step.

>>> cursor = gv.Cursor(replay, move=70)
>>> gv.panes.Board(cursor, width=500).cursor is cursor
True
"""

from gameviz.hosts.notebook.panes import Board, Moves, Narration, Scores, Stepper, Timeline

__all__ = ["Board", "Moves", "Narration", "Scores", "Stepper", "Timeline"]
