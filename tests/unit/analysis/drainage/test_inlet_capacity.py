"""Gutters and grates, against the worked examples of FHWA HEC-22, 4th edition."""

from pytest import approx

from erosion_control.core.analysis.drainage.inlet_capacity import Grate, Gutter, Sag, sag_cfs


def test_the_spread_of_example_5_1():
    spread_ft = Gutter(cross_slope=0.02, grade=0.01).spread_ft(1.8)
    assert spread_ft == approx(9.0, abs=0.05)
    # That is with the power 1 / 2.67 rounded to 0.375.
    assert spread_ft ** (2.67 * 0.375) == approx(9.03, abs=0.005)


def test_the_grate_on_a_grade_of_example_7_1():
    gutter = Gutter(cross_slope=0.025, grade=0.04)
    flow_cfs = gutter.flow_cfs(9.84)
    share = gutter.bypass_share(Grate(2, 2), flow_cfs)
    assert (flow_cfs, flow_cfs * (1 - share)) == approx((6.62, 3.15), abs=0.005)
    assert (flow_cfs, flow_cfs * (1 - share), share) == approx((6.621, 3.146, 0.525), abs=0.001)
    assert gutter.bypass_share(Grate(2, 2).protected, flow_cfs) > share


def test_the_grate_in_a_sag_of_example_7_5():
    """The weir needs 0.43 ft (0.431) and the orifice 0.17 ft (0.173), so the weir governs."""
    assert sag_cfs(8, 3, 0.431) == approx(6.71, rel=0.003)
    assert sag_cfs(1000, 3, 0.173) == approx(6.71, rel=0.003)


def test_flow_no_wider_than_the_grate_all_goes_in():
    gutter = Gutter(0.04, 0.01)
    assert gutter.bypass_share(Grate(), gutter.flow_cfs(1.9)) == 0


def test_a_sag_passes_nothing_on_until_it_spills():
    full_cfs = Grate().sag_cfs(0.3)
    assert Sag(0.3, 0).bypass_share(Grate(), full_cfs) == 0
    assert Sag(0.3, 0).bypass_share(Grate(), 2 * full_cfs) == approx(0.5)
    # The upper half of a triangle with a base of an hour holds a quarter of its volume.
    assert Sag(0.3, 900 * full_cfs).bypass_share(Grate(), 2 * full_cfs) == approx(0)
