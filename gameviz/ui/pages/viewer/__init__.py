"""The viewer: a board, its narration, scores and moves, all of one place in a replay."""

from gameviz.ui.pages.viewer.opening import open_replay

PAGES = {"replay": open_replay}
