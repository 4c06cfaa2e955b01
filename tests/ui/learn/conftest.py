import pytest

from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site


@pytest.fixture
def site(tmp_path):
    return Site(Workspace(tmp_path))
