"""A choice keeps its stored value apart from its label."""

from erosion_control.core.wording import LabelledEnum


class Soil(LabelledEnum):
    SILT = "silt_loam", "Silt loam"
    CLAY = "clay", "Heavy clay"


def test_a_member_is_its_stored_value():
    assert Soil("silt_loam") is Soil.SILT
    assert (Soil.CLAY.value, f"{Soil.CLAY}") == ("clay", "clay")
    # A plan's digest is taken of this.
    assert repr(Soil.CLAY) == "<Soil.CLAY: 'clay'>"


def test_the_labels_keep_their_order():
    assert Soil.labels() == ["Silt loam", "Heavy clay"]
