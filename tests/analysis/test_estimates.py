import pytest

from gameviz.analysis.estimates import average, share


def test_a_mean_has_students_interval():
    # The deviation is √2.5, and the tables give t = 2.776 for 4 degrees of freedom.
    assert average([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.01)


def test_a_share_has_wilsons_interval():
    assert share(50, 100) == pytest.approx((0.5, 0.404, 0.596), abs=0.001)
    assert share(10, 10) == pytest.approx((1, 0.722, 1), abs=0.001)
