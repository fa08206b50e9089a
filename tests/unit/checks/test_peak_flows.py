"""The runoff figures are met only when the ground, its cover and the work are all known."""

import pytest
from pytest import approx
from shapely import box

from erosion_control.core.checks.peak_flows import check_runoff_figures
from erosion_control.core.units import SQFT_PER_ACRE
from support.ground import hill, meshed, plane, ridged_valley, square
from support.in_memory import ALL_FACTORS, NOTHING_NEAR, Checked, dem, layer, make_plan, tin


def reviewed(site, **inputs):
    given = {
        "land_cover": layer(square(4000), cover=["cropland"]),
        "soils": layer(square(4000), hydro_group=["B"]),
        "county": "Waukesha",
    }
    return Checked(make_plan(site=site, **NOTHING_NEAR | given | inputs), check_runoff_figures)


def test_peaks_are_lower_bounds_until_the_ground_reaches_the_divide():
    ground, site = ridged_valley(1, 500, 4, 100), square(200)
    cut = reviewed(site, existing=tin(meshed(ground, [-100, 0, 100], [-100, 100])))
    whole = meshed(ground, [-150, -100, 0, 100, 150], [-150, 500, 550])
    finding = cut.finding("existing_runoff/site")
    assert (finding.status, cut.figure("upslope_complete")) == ("not_checked", False)
    assert "divide" in finding.remedy
    carried = reviewed(site, existing=tin(whole))
    assert carried.status("existing_runoff/site") == "met"
    assert carried.figure("upslope_acres") == approx(200 * 400 / SQFT_PER_ACRE, rel=0.05)


@pytest.mark.parametrize(
    "gap",
    [{"existing": (-50, -50, 30, 50)}, {"land_cover": box(-200, -200, 34, 200)}],
    ids=["ground", "cover"],
)
def test_peaks_are_not_met_while_part_of_the_site_is_unknown(gap):
    inputs = {"existing": dem(hill(3, 30), gap.get("existing", 50), 2)}
    if "land_cover" in gap:
        inputs["land_cover"] = [layer(gap["land_cover"], cover=["lawn"])]
    assert reviewed(square(80), **inputs).status("existing_runoff/site") == "not_checked"


PAVED = box(-100, -100, 100, 50)


@pytest.mark.parametrize(
    ("said", "status", "coefficient"),
    [
        ({}, "not_checked", 0.2),
        ({"structures": []}, "met", 0.2),
        ({"structures": [PAVED]}, "met", 0.75 * 0.85 + 0.25 * 0.2),
        ({"impervious": PAVED}, "met", 0.75 * 0.85 + 0.25 * 0.2),
        ({"lawn": square(200)}, "met", 0.2),
        ({"lawn": PAVED}, "not_checked", 0.2),
    ],
    ids=["unknown", "none", "structures", "paved cover", "all lawn", "some lawn"],
)
def test_the_figures_after_construction_need_the_paving(said, status, coefficient):
    ground, inputs = dem(hill(3, 100), 110, 2), {}
    for name, shapes in said.items():
        if name == "structures":
            inputs[name] = [layer(*shapes, status=["proposed"] * len(shapes))]
        else:
            covers = {"cover": ["cropland", name], "status": ["existing", "proposed"]}
            inputs["land_cover"] = [layer(square(900), shapes, **covers)]
            inputs["land_cover"] += [layer(square(2000), cover=["cropland"])]
    result = reviewed(square(200), existing=ground, proposed=ground, whole_site=True, **inputs)
    assert result.figure("runoff_c_after") == approx(coefficient, abs=0.01)
    keys = ("runoff_coefficient", "proposed_runoff", "existing_runoff")
    assert [result.status(f"{key}/site") for key in keys] == [status, status, "met"]


@pytest.mark.parametrize(("is_drawn", "status"), [(True, "met"), (False, "not_checked")])
def test_the_coefficient_after_construction_needs_to_know_what_is_disturbed(is_drawn, status):
    ground = dem(plane(3), 50, 2)
    inputs = {
        "existing": ground,
        "proposed": ground,
        "land_cover": layer(square(4000), cover=["lawn"]),
        "structures": layer(),
        "confirmed": ALL_FACTORS,
    }
    result = reviewed(square(100), county="Dane", whole_site=is_drawn, **inputs)
    assert result.status("runoff_coefficient/site") == status


@pytest.mark.parametrize(("word", "status"), [("phase 2", "needs_judgement"), ("proposed", "met")])
def test_paving_of_unknown_status_is_not_known_to_be_there_before(word, status):
    ground, paving = dem(hill(3, 30), 50, 2), layer(square(40), kind=["paving"], status=[word])
    given = {"existing": ground, "proposed": ground, "disturbance": square(60)}
    result = reviewed(square(80), structures=paving, confirmed=ALL_FACTORS, **given)
    assert result.status("runoff_coefficient/site") == status
