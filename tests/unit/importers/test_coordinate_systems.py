"""A drawing's unit and its CRS, told from where its coordinates would lie."""

import pytest
from pyproj import CRS, Transformer
from pytest import approx

from erosion_control.core.errors import InputError
from erosion_control.core.importers import coordinate_systems
from erosion_control.core.importers.coordinate_systems import likely_systems
from erosion_control.core.model.notes import Notes
from support import drawings as cad
from support.drawings import SQUARE, at
from support.place import DANE, FEET_PER_METRE, ORIGIN
from support.readers import linework, refusal, triangles

DANE_METRES = "EPSG:8191"
MM_PER_FT = 1000 / FEET_PER_METRE


@pytest.mark.parametrize("authid", ["EPSG:6609", "EPSG:6610", "EPSG:6345", "EPSG:32054"])
def test_the_system_that_was_used_is_suggested(authid):
    waukesha = Transformer.from_crs(4326, authid, always_xy=True).transform(-88.23, 43.01)
    assert authid in [system.authid for system in likely_systems(waukesha, "Waukesha")]
    assert authid not in [system.authid for system in likely_systems(waukesha, "Dane")]


@pytest.mark.parametrize(
    ("units", "drawn_in", "crs", "warning"),
    [
        (cad.FEET, 1, DANE, None),
        (cad.INCHES, 1, DANE, None),
        (cad.METRES, 1, DANE, "own unit"),
        (cad.METRES, FEET_PER_METRE, DANE, "from metres"),
        (cad.FEET, 1, DANE_METRES, "from US survey"),
    ],
)
def test_a_stated_unit_is_converted_only_where_the_coordinates_fit(units, drawn_in, crs, warning):
    ring = [(x / drawn_in, y / drawn_in) for x, y in [*SQUARE, *at((0, 0.09))]]
    gaping = [(x / drawn_in, y / drawn_in) for x, y in [*SQUARE, *at((0, 0.2))]]
    result = linework(cad.polyline("a", ring), cad.polyline("b", gaping), crs=crs, units=units)
    [row] = result.polygons
    feet = FEET_PER_METRE if crs == DANE_METRES else 1
    assert (row["shape"].bounds[0] + ORIGIN[0]) * feet == pytest.approx(ORIGIN[0], abs=1e-3)
    assert result.warned(warning) if warning else not result.notes.warnings


def test_a_reliable_unit_is_converted_exactly():
    def scale(metres_per_unit, crs):
        wkt = CRS(crs).to_wkt("WKT1_GDAL")
        return coordinate_systems.scale_to_crs(
            "", ORIGIN, metres_per_unit, wkt, Notes(), is_unit_reliable=True
        )

    assert (scale(0.3048, DANE), scale(0.3048, DANE_METRES)) == (1, 0.3048)
    assert scale(1, "EPSG:8193+6360") == pytest.approx(FEET_PER_METRE, rel=1e-12)
    with pytest.raises(InputError, match="not degrees"):
        scale(1, "EPSG:4269")


@pytest.mark.parametrize(
    ("units", "per_ft"), [(1, 12), (1, 1), (22, 12), (4, MM_PER_FT), (4, 1), (10, 1 / 3)]
)
def test_lengths_elevations_and_symbols_are_in_the_unit_that_fits(units, per_ft):
    def scaled(*points):
        return [tuple(per_ft * value for value in point) for point in at(*points)]

    spokes = [cad.circle("0", (x * per_ft, 0), 4 * per_ft) for x in (-6, 6)]
    entities = [
        cad.rectangle("LOD", 0, 0, 100, 60, per_ft),
        cad.face("EG", *scaled((0, 0, 900), (100, 0, 910), (0, 60, 900))),
        cad.insert("V-TREE", "tree", *scaled((5, 6))),
    ]
    result = linework(*entities, blocks=[cad.block("tree", *spokes)], units=units)
    [limits], [tree] = result.polygons, result.points
    assert limits["shape"].bounds == approx((0, 0, 100, 60), abs=1e-3)
    assert tree["shape"].coords[0] == approx((5, 6), abs=1e-3)
    assert not result.warned("local grid")
    surface = triangles("drawing.dxf")
    rise = 10 / FEET_PER_METRE if per_ft == MM_PER_FT else 10
    elevations = surface.elevations
    assert (surface.area, elevations.min(), elevations.max()) == approx(
        (3000, 90 * rise, 91 * rise)
    )


@pytest.mark.parametrize(("units", "per_ft"), [(0, 1 / FEET_PER_METRE), (0, 12), (1, MM_PER_FT)])
def test_a_unit_that_is_not_stated_is_the_one_that_fits_the_crs(units, per_ft):
    result = linework(cad.rectangle("LOD", 0, 0, 100, 60, per_ft), units=units)
    assert result.polygons[0]["shape"].bounds == approx((0, 0, 100, 60), abs=1e-3)
    assert result.warned("converted", "known length")


def test_a_drawing_in_inches_that_says_feet_is_refused():
    limits = cad.rectangle("LOD", 0, 0, 100, 60, 12)
    assert "only if it is in inches" in refusal(linework, limits, units=cad.FEET)


@pytest.mark.parametrize(
    ("units", "side", "side_ft", "is_doubted"),
    [(1, 100, 100, False), (4, 100 * MM_PER_FT, 100, True), (1, 1200, 1200, True)],
)
def test_on_a_local_grid_the_size_of_the_parcel_tells_the_unit(units, side, side_ft, is_doubted):
    result = linework(cad.polyline("PROP-LINE", cad.corners(side), True), units=units)
    assert result.polygons[0]["shape"].area == approx(side_ft**2)
    assert result.warned("known length") == is_doubted
