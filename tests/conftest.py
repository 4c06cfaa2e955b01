import pytest
from hypothesis import settings

from doubloons import GAME as DOUBLOONS
from gameviz.engine import registry

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
def doubloons(monkeypatch):
    """The tiny example game, registered for one test."""
    monkeypatch.setitem(registry._loaded, DOUBLOONS.id, DOUBLOONS)
    return DOUBLOONS
