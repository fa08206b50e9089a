"""The verdict on 105-7(c)(4)e in a review, on fine cells and on a surface that was resampled."""

import numpy as np
from osgeo import gdal
from pytest import approx
from shapely import LineString, box

from support.controls import controls
from support.ground import BASE_FT, Pad, level, rounded
from support.inputs import NOTHING_NEAR, dem, layer, placed, square
from support.plans import new_plan
from support.running import ONLY_FINDINGS, run

KEY = "slope_matting/site"
# A control that covers no slope, so that the plan is judged on the mat that it lacks.
FENCE = (LineString([(-5, -70), (5, -70)]), "silt_fence", {})


def reviewed(proposed, limits, *mats, cell=1.0, existing=level, **more):
    """`proposed` is ground, or the path of a DEM."""
    site = (limits.buffer(10) | FENCE[0].buffer(2)).envelope
    extent = tuple(10 * np.round(np.array(site.buffer(10).bounds) / 10))
    if callable(proposed):
        proposed = dem(proposed, extent, cell)

    inputs = {
        "SITE": layer(site),
        "DISTURBANCE": layer(limits),
        "EXISTING_DEM": existing and dem(existing, extent, max(cell, 2.0)),
        "PROPOSED_DEM": proposed,
        "CONTROLS": controls(FENCE, *((mat, "slope_mat", {}) for mat in mats)),
    }
    return run("review", **inputs | NOTHING_NEAR | ONLY_FINDINGS | more)


def around(pad):
    return pad.toe.buffer(5, join_style="mitre")


def warped(path, **options):
    gdal.Warp(f"{path}.tif", path, resampleAlg="bilinear", dstNodata=-9999, **options).Close()
    return f"{path}.tif"


def test_a_narrow_berm_is_measured_on_fine_cells_and_mat_settles_it_on_any():
    berm = Pad(160, 0, 1, 2, shift_ft=1)
    fine = reviewed(berm, around(berm), cell=0.5)
    assert (fine["MATTING_SQFT"], fine.status(KEY)) == (approx(656, rel=0.05), "not_met")
    assert reviewed(berm, around(berm), berm.toe, cell=2).status(KEY) == "met"


def test_the_low_end_of_a_resampled_face_at_the_limit_needs_mat_as_well():
    """The bank is 4:1 throughout. It is 2 ft high at the west end, and 1 ft at the east."""

    def graded(x, y):
        return BASE_FT + np.clip(y / 4, 0, np.interp(x, (-40, 40), (2, 1)))

    limits, source = box(-70, -5, 70, 15), dem(graded, (-90, -100, 90, 36), 2.0)
    bounds = placed(box(-89, -99, 89, 35)).bounds
    proposed = warped(source, outputBounds=bounds, xRes=2, yRes=2)
    more = {"Z_UNIT": 1, "SITE": layer(box(-95, -80, 95, 20)), "existing": None}
    assert reviewed(proposed, limits, box(-70, -1, 0, 9), **more).status(KEY) != "met"
    assert reviewed(proposed, limits, box(-70, -1, 70, 9), **more).status(KEY) == "met"


def test_a_rounded_face_at_the_limit_survives_a_warp():
    pad = Pad(120, 80, 6, 4)
    result = reviewed(warped(dem(rounded(pad), 110), xRes=0.5, yRes=0.5), around(pad), Z_UNIT=1)
    assert (result["MATTING_SQFT"], result.status(KEY)) == (approx(11_904, rel=0.05), "not_met")


def test_a_structure_with_no_kind_does_not_become_a_building_in_a_plan_file():
    plan = new_plan(
        SITE=layer(square(70)),
        DISTURBANCE=layer(square(60)),
        EXISTING_DEM=dem(level, 40, 2),
        PROPOSED_DEM=dem(Pad(20, 20, 4, 3), 40, 2),
        CONTROLS=controls((LineString([(-5, -32), (5, -32)]), "silt_fence", {})),
        STRUCTURES=[layer(square(50), name=["Buildable area"], status=["proposed"])],
        **NOTHING_NEAR,
    )
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status(KEY) == "needs_judgement"
