"""The buttons that download all of a user's work, and restore it."""

from __future__ import annotations

from datetime import date
from functools import partial

from gameviz.live import backup
from gameviz.record.limits import MOST_BYTES
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.learn.finding import progress_of
from gameviz.ui.tab import Tab

RESTORED = "The backup is restored. Games added: {games}. Lessons added: {lessons}."
COPIES = "Where your own version differs, it is untouched, and the backup’s is added as a copy."
OWN_VALUES = "Your own card values differ from those in the backup, and stay in use."
LARGE = (
    "This backup is over the 10 MB that can be restored at once. It is an ordinary zip file, "
    "so you can unzip it into a dashboard’s workspace, or open its games one by one."
)


class Backups(Part):
    name = "backup"

    def __init__(self, tab: Tab) -> None:
        self.tab, self.store = tab, tab.visitor.workspace.store

    def do_download(self, request: Request) -> None:
        start = partial(self.tab.work.submit_here, backup.pack, self.store)
        self.tab.wait_for("backup", start, self._download, "Packing your work…")

    def _download(self, packed: bytes) -> None:
        self.tab.download(f"gameviz-backup-{date.today()}.zip", packed)
        if len(packed) > MOST_BYTES:
            self.tab.notify(LARGE)

    def do_restore(self, request: Request) -> None:
        start = partial(self.tab.work.submit_here, backup.restore, self.store, request.file)
        self.tab.wait_for(f"restore {len(request.file)}", start, self._tell, "Restoring…")

    def _tell(self, restored: backup.Restored) -> None:
        names = [*restored.added, *restored.copies]
        games = sum("/" not in name for name in names)
        lessons = {n.partition("/")[2] for n in names if n.startswith(("lessons/", "drafts/"))}
        sentences = [RESTORED.format(games=games, lessons=len(lessons))]
        values = [name.startswith("components/") for name in restored.copies]
        sentences += [COPIES] * (False in values) + [OWN_VALUES] * (True in values)
        self.tab.notify(" ".join(sentences))
        if restored.progress:
            progress_of(self.tab).take_in(restored.progress)
