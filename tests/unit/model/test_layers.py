"""Each layer is declared once, and its names follow from that."""

from erosion_control.core.model.layers import LAYERS, with_other_layers
from erosion_control.core.model.roles import AREA, LINE, POINT, Role


def test_every_role_has_a_layer():
    assert set(LAYERS) == set(Role)


def test_tables_have_their_released_names():
    ditches, controls = LAYERS[Role.DITCHES], LAYERS[Role.CONTROLS]
    assert [ditches.table(shape) for shape in (LINE, AREA)] == ["ditches", "ditches_areas"]
    assert [controls.table(shape) for shape in (POINT, AREA)] == ["control_points", "control_areas"]


def test_a_layer_is_styled_and_labelled_by_columns_that_it_has():
    for spec in LAYERS.values():
        assert {*spec.styled_by, *spec.labelled_by} <= {column.name for column in spec.columns}


def test_an_ordered_list_misses_no_layer():
    keys = with_other_layers("soils", "usgs_map", "site")
    assert keys[:3] == ("soils", "usgs_map", "site")
    assert sorted(keys) == sorted(["usgs_map", *(role.name.lower() for role in Role)])
