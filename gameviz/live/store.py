"""The store that a host supplies. It is defined in `record`, since lessons are kept in one too."""

from gameviz.record.store import FolderStore, Stamp, Store

__all__ = ["FolderStore", "Stamp", "Store"]
