"""A survey of the site, joined to the lidar around it."""

import numpy as np
import pytest
from pytest import approx
from qgis.core import QgsVectorLayer

from support.ground import Pad, hill, meshed
from support.inputs import DANE, FEET_PER_METRE, ORIGIN, dem, layer, saved, square, tin
from support.landxml import document, surface
from support.running import ONLY_FINDINGS, refusal, run

GROUND, SITE = hill(3, 400), square(200)
SURVEY = meshed(GROUND, (-100, 0, 100), (-100, 0, 100))
UPSLOPE_ACRES = approx(200 * 300 / 43_560, rel=0.05)
PAD = Pad(a=40, b=30, h=2)


def lidar(offset_ft=0.4, feet_per_unit=1, **options):
    """It was flown before a 3 ft heap on the site was taken away, and is warped a little."""

    def ground(x, y):
        error_ft = offset_ft + 0.05 * np.sin(y / 30) + 3 * (np.hypot(x, y) < 20)
        return (GROUND(x, y) + error_ft) / feet_per_unit

    return dem(ground, (-180, -130, 180, 440), 2, **options)


def design():
    return dem(lambda x, y: GROUND(x, y) + PAD(x, y) - 900, 50)


def assert_joined(result):
    assert (result["UPSLOPE_ACRES"], result["UPSLOPE_COMPLETE"]) == (UPSLOPE_ACRES, True)
    assert (result["FILL_CY"], result["CUT_CY"]) == approx((PAD.volume_cy, 0), abs=0.5)


@pytest.mark.parametrize("offset_ft", [0.4, -3])
def test_the_lidar_carries_the_survey_on_to_the_divide(offset_ft):
    result = run(
        "drainage", SITE=layer(SITE), EXISTING_TIN=tin(SURVEY), EXISTING_DEM=lidar(offset_ft)
    )
    assert (result["UPSLOPE_ACRES"], result["UPSLOPE_COMPLETE"]) == (UPSLOPE_ACRES, True)
    assert (result["PONDING_COUNT"], result["OUTFALL_COUNT"]) == (0, 0)
    assert result.logged(f" {abs(offset_ft):.2f} ft")
    assert result.warned("datums") is (offset_ft == -3)


def test_the_survey_governs_the_volumes():
    surfaces = {"EXISTING_TIN": tin(SURVEY), "PROPOSED_DEM": design()}
    in_metres = lidar(feet_per_unit=FEET_PER_METRE, UnitType="m")
    result = run("review", SITE=layer(SITE), EXISTING_DEM=in_metres, **surfaces | ONLY_FINDINGS)
    assert_joined(result)
    assert {"EXISTING_TIN", "EXISTING_DEM"} <= {e["parameter"] for e in result.document["inputs"]}


def test_lidar_of_another_place_is_refused():
    inputs = {"SITE": layer(SITE), "EXISTING_TIN": tin(SURVEY), "EXISTING_DEM": lidar(300)}
    assert "300.00 ft above the survey" in refusal("drainage", **inputs)


def test_a_plan_keeps_both_until_one_replaces_them():
    both = {"EXISTING_TIN": tin(SURVEY), "EXISTING_DEM": lidar()}
    plan = run("newplan", SITE=layer(SITE), PROPOSED_DEM=design(), OUTPUT="plan.gpkg", **both)[
        "OUTPUT"
    ]
    assert QgsVectorLayer(f"{plan}|layername=existing_tin").featureCount() == len(SURVEY)
    assert_joined(run("reviewplan", PLAN=plan, **ONLY_FINDINGS))

    assert run("updateplan", PLAN=plan, EXISTING_TIN=tin(SURVEY)).warned("replaces", "DEM")
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["UPSLOPE_COMPLETE"] is False
    assert not run("updateplan", PLAN=plan, **both).warned("replaces")
    assert_joined(run("reviewplan", PLAN=plan, **ONLY_FINDINGS))


def test_a_survey_and_lidar_are_imported_together():
    document(surface(SURVEY + np.append(ORIGIN, 0), "EG"), path="survey.xml")
    files = [saved(layer(SITE), "site.shp"), "survey.xml", lidar(name="lidar.tif")]
    run("importfiles", FILES=files, CRS=DANE, OUTPUT="plan.gpkg")
    run("updateplan", PLAN="plan.gpkg", PROPOSED_DEM=design())
    assert_joined(run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS))
