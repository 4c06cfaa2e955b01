"""Pages that hold one of the viewer's panes alone, for users to lay out themselves."""
