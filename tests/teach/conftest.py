import pytest

import gameviz as gv


@pytest.fixture
def bidding(doubloons):
    return gv.lessons("doubloons")[0]
