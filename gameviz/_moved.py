"""The modules that have moved since a release, which stay importable under their old paths.

An old path gives the very module that the new one gives, so classes and pickles are the same
under both. Nothing is imported until somebody asks for it.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# A package's row also covers the modules inside it that have no row of their own.
MOVED = {
    "gameviz.analysis.alignment": "gameviz.analysis.whatif.alignment",
    "gameviz.analysis.board_changes": "gameviz.analysis.whatif.board_changes",
    "gameviz.analysis.carrying": "gameviz.analysis.whatif.continuation",
    "gameviz.analysis.comparing": "gameviz.analysis.whatif.comparison",
    "gameviz.analysis.findings": "gameviz.analysis.review.findings",
    "gameviz.analysis.holdings": "gameviz.record.holdings",
    "gameviz.analysis.many": "gameviz.analysis.bots.batch",
    "gameviz.analysis.ranking": "gameviz.analysis.whatif.ranking",
    "gameviz.analysis.retrying": "gameviz.analysis.review.retry",
    "gameviz.analysis.reviewing": "gameviz.analysis.review.reviewer",
    "gameviz.analysis.screening": "gameviz.analysis.review.screening",
    "gameviz.analysis.search": "gameviz.analysis.bots.search",
    "gameviz.analysis.simulation": "gameviz.analysis.bots.simulation",
    "gameviz.record.cards": "gameviz.record.components.cards",
    "gameviz.record.changes": "gameviz.record.components.changes",
    "gameviz.record.component_file": "gameviz.record.components.files",
    "gameviz.record.decoding": "gameviz.record.encodings",
    "gameviz.record.file": "gameviz.record.formats.files",
    "gameviz.record.folder": "gameviz.record.formats.folder",
    "gameviz.record.forms": "gameviz.record.components.forms",
    "gameviz.record.json_values": "gameviz.record.formats.json_values",
    "gameviz.record.lines": "gameviz.record.formats.header",
    "gameviz.record.move_list": "gameviz.record.formats.move_list",
    "gameviz.record.move_list.playing": "gameviz.record.formats.move_list.rows",
    "gameviz.record.reading": "gameviz.record.formats.reader",
    "gameviz.record.toml_lines": "gameviz.record.components.toml_lines",
    "gameviz.record.workspace": "gameviz.live.workspace",
    "gameviz.record.writing": "gameviz.record.formats.writer",
    "gameviz.teach.checking": "gameviz.teach.lesson.checking",
    "gameviz.teach.coaching": "gameviz.teach.coached_game",
    "gameviz.teach.conditions": "gameviz.teach.lesson.conditions",
    "gameviz.teach.drafting": "gameviz.teach.authoring.draft",
    "gameviz.teach.format": "gameviz.teach.lesson.format",
    "gameviz.teach.grading": "gameviz.teach.lesson.grading",
    "gameviz.teach.practising": "gameviz.teach.practice_questions",
    "gameviz.teach.recording": "gameviz.teach.authoring.recorded_line",
    "gameviz.teach.script": "gameviz.teach.lesson.script",
    "gameviz.teach.shelf": "gameviz.teach.authoring.shelf",
    "gameviz.teach.sitting": "gameviz.teach.step_progress",
    "gameviz.teach.starts": "gameviz.teach.lesson.starts",
    "gameviz.teach.suggestions": "gameviz.teach.authoring.suggestions",
    "gameviz.teach.texts": "gameviz.teach.lesson.texts",
    "gameviz.teach.writing": "gameviz.teach.authoring.lesson_file",
}


def new_path(name: str) -> str | None:
    """Where the module of this dotted path is now, or None if it has not moved."""
    if name in MOVED:
        return MOVED[name]
    package, _, child = name.rpartition(".")
    return f"{MOVED[package]}.{child}" if package in MOVED else None


def moved_children(package: str) -> Callable[[str], ModuleType]:
    """A `__getattr__` for a package, by which its moved modules remain its attributes."""

    def find(child: str) -> ModuleType:
        if (name := f"{package}.{child}") not in MOVED:
            raise AttributeError(f"module {package!r} has no attribute {child!r}")
        return import_module(name)

    return find


class _Aliases:
    """Finds and loads the old paths for Python's import system."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if new_path(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import returns whatever stands in `sys.modules` once the module has run.
        sys.modules[module.__name__] = import_module(str(new_path(module.__name__)))


# It goes first, or a module inside a moved package would be loaded a second time.
sys.meta_path.insert(0, _Aliases())
