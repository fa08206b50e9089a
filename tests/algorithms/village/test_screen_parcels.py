"""`screenparcels`: which of many parcels would need a permit."""

import numpy as np
import pytest
from shapely import LineString, box

from support.inputs import NOTHING_NEAR, dem, layer, saved
from support.parcels import AT, UNDER, column, mixed_parcels, stream
from support.running import refusal, rows_of, run

AREA, EARTHWORK, DITCH, WATER = (f"105-4(a)(1){letter}" for letter in "abcd")
LITTLE_WORK = NOTHING_NEAR | {"EARTHWORK_CY": 5}


def screen(*parcels, **inputs):
    return rows_of(run("screenparcels", INPUT=layer(*parcels), **inputs)["OUTPUT"])


def test_the_area_threshold():
    under, at = screen(UNDER, AT, **LITTLE_WORK)
    assert (under["permit"], under["triggers"]) == ("no_trigger_met", None)
    assert (at["permit"], at["triggers"]) == ("required", AREA)
    assert (under["disturbed_sqft"], at["disturbed_sqft"]) == (3999, 4000)
    assert AREA in at["summary"]
    assert at["water_ft"] is at["steep_sqft"] is at["error"] is None


def test_parcels_in_degrees():
    parcels = layer(box(0, 0, 80, 49), box(0, 100, 80, 151), crs="EPSG:4326")
    screened = run("screenparcels", INPUT=parcels, **LITTLE_WORK)["OUTPUT"]
    assert column(screened, "site_sqft") == pytest.approx([3920, 4080], abs=1)
    assert screened.crs().authid() == "EPSG:4326"


def test_missing_water_layers_leave_a_small_parcel_undetermined():
    under, at = screen(UNDER, AT, EARTHWORK_CY=50)
    assert (under["permit"], under["undecided"]) == ("undetermined", WATER)
    assert at["permit"] == "required"


def test_missing_earthwork_leaves_a_small_parcel_undetermined():
    [under] = screen(UNDER, **NOTHING_NEAR)
    assert (under["permit"], under["undecided"]) == ("undetermined", EARTHWORK)


def test_each_parcel_has_its_own_distance_to_water():
    parcels = box(200, 0, 230, 30), box(201, 100, 231, 130)
    near, far = screen(*parcels, HYDROGRAPHY=stream(0), NONE_PRESENT=[1, 2], EARTHWORK_CY=11)
    assert (near["permit"], near["triggers"], near["water_ft"]) == ("required", WATER, 200)
    assert (far["permit"], far["water_ft"]) == ("no_trigger_met", 201)

    near, far = screen(*parcels, HYDROGRAPHY=stream(0), EARTHWORK_CY=11)
    assert (near["permit"], near["water_ft"]) == ("required", 200)
    assert (far["permit"], far["water_ft"]) == ("undetermined", None)


def test_a_ditch_along_a_narrow_parcel():
    ditch = [layer(LineString([(-50, 2), (900, 2)]))]
    short, long = screen(
        box(0, 0, 399, 5), box(400, 0, 800, 5), DITCHES=ditch, NONE_PRESENT=[0, 1], EARTHWORK_CY=5
    )
    assert (short["permit"], long["triggers"]) == ("no_trigger_met", DITCH)


def test_an_estimated_area_may_lie_anywhere_and_never_exceeds_the_parcel():
    inputs = {"HYDROGRAPHY": stream(0), "NONE_PRESENT": [1, 2], "EARTHWORK_CY": 50}
    parcels = box(100, 0, 600, 100), box(300, 200, 800, 300), box(300, 400, 330, 430)
    near, far, small = screen(*parcels, DISTURBANCE_SQFT=3999, **inputs)
    assert (near["permit"], near["undecided"]) == ("undetermined", WATER)
    assert (far["permit"], far["disturbed_sqft"]) == ("no_trigger_met", 3999)
    assert small["disturbed_sqft"] == 900
    verdicts = [each["permit"] for each in screen(*parcels, DISTURBANCE_SQFT=4000, **inputs)]
    assert verdicts == ["required", "required", "no_trigger_met"]


def test_a_dem_gives_steep_ground_only_where_it_covers_the_parcel():
    bank = dem(lambda x, y: 900 + np.clip(x, 0, 30) / 2)
    parcels = box(-40, 0, 60, 50), box(-90, 0, -50, 50), box(0, 80, 30, 120), box(900, 0, 980, 50)
    steep, flat, partly, off = screen(*parcels, EXISTING_DEM=bank, **LITTLE_WORK)
    assert steep["steep_sqft"] == pytest.approx(30 * 50, rel=0.05)
    assert flat["steep_sqft"] == 0
    for unseen in (partly, off):
        assert unseen["steep_sqft"] is None
        assert "EXISTING_DEM" in unseen["warnings"]
    assert off["permit"] == "required"


def test_a_broken_parcel_does_not_stop_the_rest():
    result = run("screenparcels", INPUT=mixed_parcels(), **LITTLE_WORK)
    under, none, sliver, bow_tie, at = rows_of(result["OUTPUT"])
    assert (under["permit"], at["permit"]) == ("no_trigger_met", "required")
    for broken in (none, sliver):
        assert (broken["permit"], broken["site_sqft"]) == ("undetermined", None)
        assert broken["error"].startswith("The parcel ")
    assert bow_tie["site_sqft"] == 10_000
    assert "repaired" in bow_tie["warnings"]
    counts = [result[name] for name in ("REQUIRED", "NO_TRIGGER_MET", "UNDETERMINED")]
    assert (counts, result["NOT_SCREENED"]) == ([2, 1, 2], 2)
    assert result.warned("not screened", "no geometry")


@pytest.mark.parametrize("name", ["out.gpkg", "out.shp", "out.geojson"])
def test_the_parcels_own_fields_are_kept_even_where_they_clash(name):
    parcels = layer(UNDER, AT, Permit=["old", "older"], fid=["7", "7"])
    for _ in range(2):
        written = run("screenparcels", INPUT=parcels, OUTPUT=name, **LITTLE_WORK)["OUTPUT"]
    assert column(written, "permit") == ["no_trigger_met", "required"]
    assert column(written, "Permit_2") == ["old", "older"]
    assert column(written, "fid_2") == ["7", "7"]


def test_no_parcels():
    result = run("screenparcels", INPUT=layer())
    assert (rows_of(result["OUTPUT"]), result["REQUIRED"]) == ([], 0)


def test_a_fault_of_a_whole_layer_is_refused():
    assert "(INPUT) has no CRS" in refusal("screenparcels", INPUT=layer(AT, crs=""))
    assert "(WETLANDS) has no CRS" in refusal(
        "screenparcels", INPUT=layer(AT), WETLANDS=[layer(UNDER, crs="")]
    )
    path = saved(layer(AT), "parcels.gpkg")
    assert "would overwrite" in refusal("screenparcels", INPUT=path, OUTPUT=path)
