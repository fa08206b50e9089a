"""Drainage across seams, gaps and road fills, and what it says of land that it cannot see."""

import numpy as np
import pytest
from pytest import approx
from shapely import LineString, Point, affinity, box

from support.ground import hill, level, meshed, noisy, plane, raised, ridged_valley, with_hole
from support.inputs import NOTHING_NEAR, dem, layer, square, tin
from support.running import ONLY_FINDINGS, run

ACRE = 43_560
FOOT_OF_HILL = box(-150, -350, 150, -150)
HILL_EXTENT = (-170, -360, 170, 470)
BELOW_THE_ROAD = box(-100, -250, 100, -90)
STREAM = LineString([(0, 400), (0, -270)])


def upslope(site, **inputs):
    result = run("drainage", SITE=layer(site), **inputs)
    return result["UPSLOPE_ACRES"], result["UPSLOPE_COMPLETE"]


def all_of(sqft):
    return approx(sqft / ACRE, rel=0.05, abs=0.02), True


def reviewed(site, cover="cropland", **inputs):
    given = {
        "LAND_COVER": [layer(square(4000), cover=[cover])],
        "SOILS": [layer(square(4000), hydro_group=["B"])],
        "COUNTY": "Waukesha",
    }
    return run("review", SITE=layer(site), **NOTHING_NEAR | ONLY_FINDINGS | given | inputs)


def valley_under_a_road(x, y):
    floor = ridged_valley(2, 420, 4, 100)
    return np.maximum(floor(x, y), floor(0, 0) + 6 - np.maximum(np.abs(y) - 12, 0) / 3)


def cone(depth_ft, radius_ft=100):
    """The ground falls away at 3 % outside its rim."""

    def ground(x, y):
        out_ft = np.hypot(x, y) - radius_ft
        return 900 + np.where(out_ft < 0, depth_ft * out_ft / radius_ft, -0.03 * out_ft)

    return ground


def ways(result):
    acres = {}
    for row in result.rows("AREAS"):
        acres[row["way"]] = acres.get(row["way"], 0) + row["onsite_acres"]
    return acres


@pytest.mark.parametrize(("percent", "step_ft"), [(3, 0), (3, 0.1), (0.5, 0.9)])
def test_runoff_crosses_the_edge_of_a_design_that_does_not_quite_tie_in(percent, step_ft):
    ground = hill(percent, 450)
    design = dem(lambda x, y: ground(x, y) + step_ft, FOOT_OF_HILL.bounds, 2)
    found = upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, 2), PROPOSED_DEM=design)
    assert found == all_of(300 * 600)


def test_runoff_crosses_a_thin_lift_within_a_larger_design():
    ground = hill(3, 450)
    surfaces = (dem(each, HILL_EXTENT, 2) for each in (ground, raised(ground, (FOOT_OF_HILL, 0.1))))
    found = upslope(
        FOOT_OF_HILL, **dict(zip(("EXISTING_DEM", "PROPOSED_DEM"), surfaces, strict=True))
    )
    assert found == all_of(300 * 600)


def test_a_wall_at_the_edge_of_a_design_turns_runoff_aside():
    ground = hill(3, 0)
    design = dem(lambda x, y: ground(x, y) + 4, FOOT_OF_HILL.bounds, 2)
    existing = dem(ground, (-200, -370, 200, 20), 2)
    assert upslope(FOOT_OF_HILL, EXISTING_DEM=existing, PROPOSED_DEM=design) == all_of(0)


@pytest.mark.parametrize(
    ("gap_ft", "step_ft", "at_ft", "turn_deg", "cell_ft"),
    [
        (1, 0.15, -83.5, 0, 1),
        (1, 0.7, -82.5, 0, 1),
        (0, 0.3, -83, 20, 2),
        (14, 0.8, -83, 10, 2),
        (2, 0.3, 251, 0, 2),
    ],
    ids=["a row of 1 ft", "a row between the cells", "no gap", "a wide gap", "far upslope"],
)
def test_runoff_crosses_the_seam_between_two_tiles(gap_ft, step_ft, at_ft, turn_deg, cell_ft):
    north, gap = (
        affinity.rotate(box(-900, at_ft - gap_ft / 2, 900, top_ft), turn_deg, (0, at_ft))
        for top_ft in (2000, at_ft + gap_ft / 2)
    )
    ground = with_hole(raised(hill(3, 450), (north, -step_ft)), gap)
    assert upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, cell_ft)) == all_of(
        300 * 600
    )


def test_runoff_crosses_a_seam_that_noise_hides():
    ground = noisy(raised(hill(1, 450), (box(-900, -83, 900, 900), -0.25)), 0.03)
    assert upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 600)


@pytest.mark.parametrize(
    "tile", [box(-900, 200, 900, 900), box(60, -900, 900, 900)], ids=["parallel", "crossing"]
)
def test_runoff_crosses_two_seams(tile):
    ground = raised(hill(3, 450), (box(-900, -83, 900, 900), -0.6), (tile, -0.6))
    assert upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 600)


@pytest.mark.parametrize(
    ("skew", "berm_ft", "length_ft"), [(0, 0, 600), (0.2, 0, 600), (0, 2, 220)]
)
def test_runoff_crosses_furrows_but_not_a_berm_among_them(skew, berm_ft, length_ft):
    def furrowed(x, y):
        return hill(3, 450)(x, y) + 0.15 * np.sin((y + skew * x) * np.pi / 5) * (y > -140)

    ground = raised(furrowed, (box(-900, 70, 900, 80), berm_ft))
    found = upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, 2))
    assert found == all_of(300 * length_ft)


def test_a_low_road_is_no_seam():
    ground = raised(hill(3, 450), (box(-900, -110, 900, -80), 0.8))
    assert upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, HILL_EXTENT, 2)) == all_of(300 * 70)


@pytest.mark.parametrize(("gap_ft", "step_ft"), [(60, 0), (6, 3)], ids=["wide", "at a bank"])
def test_land_beyond_a_gap_that_cannot_be_bridged_is_unknown(gap_ft, step_ft):
    lower = raised(hill(3, 50), (box(-900, -83, 900, 900), -step_ft))
    ground = with_hole(lower, box(-900, -84, 900, gap_ft - 84))
    found = upslope(FOOT_OF_HILL, EXISTING_DEM=dem(ground, (-200, -370, 200, 80), 2))
    assert found == (approx(300 * 66 / ACRE, rel=0.05), False)


@pytest.mark.parametrize(
    "drawn",
    [
        {"CULVERTS": [LineString([(0, 32), (0, -34)])]},
        {"HYDROGRAPHY": [STREAM]},
        {"HYDROGRAPHY": [LineString([(6, -270), (6, 0)]), LineString([(-5, 90), (6, 0)])]},
        {"HYDROGRAPHY": [STREAM.buffer(6)]},
        {"DITCHES": [STREAM]},
    ],
    ids=["culvert", "stream", "in pieces and off its bed", "as a polygon", "ditch"],
)
def test_a_mapped_channel_passes_under_a_road(drawn):
    [(name, shapes)] = drawn.items()
    ground = dem(valley_under_a_road, (-130, -280, 130, 450), 2)
    # The valley between its ridges, less the two corners that drain past the site's top.
    assert upslope(BELOW_THE_ROAD, EXISTING_DEM=ground, **{name: layer(*shapes)}) == all_of(
        200 * 510
    )


def test_a_fill_that_the_design_puts_across_a_stream_needs_a_culvert():
    extent = (-130, -120, 130, 200)
    result = run(
        "drainage",
        SITE=layer(square(200)),
        EXISTING_DEM=dem(ridged_valley(2, 420, 4, 100), extent, 2),
        PROPOSED_DEM=dem(valley_under_a_road, extent, 2),
        HYDROGRAPHY=layer(STREAM),
    )
    assert result["PONDING_COUNT"] == 1


def test_a_ditch_over_a_summit_is_not_carried_under_it():
    """It falls to a sag at y = 100, rises at 2 % to y = 0, and then falls toward the site."""

    def ground(x, y):
        return 900 + 0.1 * np.abs(x) + 0.02 * np.where(y > 50, np.abs(y - 100) - 100, -np.abs(y))

    inputs = {"EXISTING_DEM": dem(ground, (-60, -280, 60, 160), 2), "DITCHES": layer(STREAM)}
    assert run("drainage", SITE=layer(box(-50, -250, 50, 150)), **inputs)["PONDING_COUNT"] == 1


def test_a_pond_that_the_dem_cuts_may_spill_onto_the_site():
    def dammed(x, y):
        return np.maximum(900 + 0.02 * y + 0.1 * np.abs(x), 905 - np.abs(y) / 3)

    # The sides fall away below the dam, so no other land above the site is unknown.
    def ground(x, y):
        return np.where(y < -20, 899.6 + 0.02 * (y + 20) - 0.01 * np.abs(x), dammed(x, y))

    site = box(-20, -100, 20, -60)
    assert upslope(site, EXISTING_DEM=dem(ground, (-90, -120, 90, 100), 2))[1] is False


@pytest.mark.parametrize("turn_deg", [0, 20])
@pytest.mark.parametrize(
    ("ground", "is_complete"),
    [
        (level, True),
        (hill(3, 96), True),
        (noisy(hill(3, 60), 0.03), True),
        (plane(0.3), False),
        (noisy(plane(1), 0.1), False),
        (ridged_valley(0.2, 900, 10, 60), False),
    ],
    ids=["level", "a crest inside", "noisy", "gently rising", "noisy and rising", "a stream"],
)
def test_land_beyond_is_unknown_only_where_the_ground_rises(ground, is_complete, turn_deg):
    """The DEM ends at the site's line, or slants across the cells just outside it."""
    known = square(200)
    site = affinity.rotate(known, turn_deg) & known
    assert upslope(site, EXISTING_DEM=dem(ground, known.bounds, 2))[1] is is_complete


@pytest.mark.parametrize(("north_ft", "is_complete"), [(900, False), (-900, True)])
def test_a_pipe_from_beyond_the_dem_brings_unknown_land(north_ft, is_complete):
    pipe = layer(LineString([(0, 0), (0, north_ft)]))
    found = upslope(square(100), EXISTING_DEM=dem(hill(3, 90), 100, 2), CULVERTS=pipe)
    assert found[1] is is_complete


@pytest.mark.parametrize(("north_ft", "is_complete"), [(900, False), (150, True)])
def test_a_flat_stream_from_beyond_the_dem_brings_unknown_land(north_ft, is_complete):
    """The fall of its bed, 0.1 %, is lost in the noise at the DEM's edge."""
    ground = dem(noisy(ridged_valley(0.1, 900, 10, 20), 0.05), (-50, -100, 50, 300), 2)
    stream = layer(LineString([(0, north_ft), (0, -900)]))
    assert upslope(square(60), EXISTING_DEM=ground, HYDROGRAPHY=stream)[1] is is_complete


def test_peaks_are_lower_bounds_until_the_ground_reaches_the_divide():
    ground, site = ridged_valley(1, 500, 4, 100), square(200)
    cut = reviewed(site, EXISTING_TIN=tin(meshed(ground, [-100, 0, 100], [-100, 100])))
    whole = meshed(ground, [-150, -100, 0, 100, 150], [-150, 500, 550])
    finding = cut.finding("existing_runoff/site")
    assert (finding["status"], cut["UPSLOPE_COMPLETE"]) == ("not_checked", False)
    assert "divide" in finding["remedy"]
    carried = reviewed(site, EXISTING_TIN=tin(whole))
    assert carried.status("existing_runoff/site") == "met"
    assert carried["UPSLOPE_ACRES"] == approx(200 * 400 / ACRE, rel=0.05)


@pytest.mark.parametrize(
    "gap",
    [
        {"EXISTING_DEM": (-50, -50, 30, 50)},
        {"LAND_COVER": box(-200, -200, 34, 200)},
    ],
    ids=["ground", "cover"],
)
def test_peaks_are_not_met_while_part_of_the_site_is_unknown(gap):
    inputs = {"EXISTING_DEM": dem(hill(3, 30), gap.get("EXISTING_DEM", 50), 2)}
    if "LAND_COVER" in gap:
        inputs["LAND_COVER"] = [layer(gap["LAND_COVER"], cover=["lawn"])]
    assert reviewed(square(80), **inputs).status("existing_runoff/site") == "not_checked"


PAVED = box(-100, -100, 100, 50)


@pytest.mark.parametrize(
    ("said", "status", "coefficient"),
    [
        ({}, "not_checked", 0.2),
        ({"STRUCTURES": []}, "met", 0.2),
        ({"STRUCTURES": [PAVED]}, "met", 0.75 * 0.85 + 0.25 * 0.2),
        ({"impervious": PAVED}, "met", 0.75 * 0.85 + 0.25 * 0.2),
        ({"lawn": square(200)}, "met", 0.2),
        ({"lawn": PAVED}, "not_checked", 0.2),
    ],
    ids=["unknown", "none", "structures", "paved cover", "all lawn", "some lawn"],
)
def test_the_figures_after_construction_need_the_paving(said, status, coefficient):
    ground, inputs = dem(hill(3, 100), 110, 2), {}
    for name, shapes in said.items():
        if name == "STRUCTURES":
            inputs[name] = [layer(*shapes, status=["proposed"] * len(shapes))]
        else:
            covers = {"cover": ["cropland", name], "status": ["existing", "proposed"]}
            inputs["LAND_COVER"] = [layer(square(900), shapes, **covers)]
            inputs["LAND_COVER"] += [layer(square(2000), cover=["cropland"])]
    result = reviewed(
        square(200), EXISTING_DEM=ground, PROPOSED_DEM=ground, WHOLE_SITE=True, **inputs
    )
    assert result["RUNOFF_C_AFTER"] == approx(coefficient, abs=0.01)
    keys = ("runoff_coefficient", "proposed_runoff", "existing_runoff")
    assert [result.status(f"{key}/site") for key in keys] == [status, status, "met"]


def sheet_hours(n, slope):
    """TR-55's equation 3-3, for 100 ft and Waukesha County's 2-year rain."""
    return 0.007 * (n * 100) ** 0.8 / (2.70**0.5 * slope**0.4)


def whole_hours(result):
    rows = [row for row in result.table("longest_paths") if row["part"] == "whole"]
    return max(rows, key=lambda row: row["acres"])["tc_hours"]


@pytest.mark.parametrize("north_ft", [50, 290], ids=["paved above the site", "paved on it"])
def test_the_slowest_path_governs_and_not_the_longest(north_ft):
    covers = layer(box(-900, -900, 900, 50), box(-900, 50, 900, 900), cover=["woods", "impervious"])
    ground = dem(ridged_valley(1, 300, 2, 150), (-170, -170, 170, 320), 2)
    result = reviewed(
        box(-150, -150, 150, north_ft), EXISTING_DEM=ground, LAND_COVER=[covers], SKIP_FILES=[0, 1]
    )
    assert sheet_hours(0.4, np.hypot(0.01, 0.02)) < whole_hours(result) == approx(0.41, abs=0.02)


def test_a_short_flat_side_is_slower_than_a_long_steep_one():
    def ground(x, y):
        side_ft = np.where(x < 0, 0.005 * (120 - np.abs(x + 120)), 0.1 * (300 - np.abs(x - 300)))
        return 900 + side_ft + np.minimum(np.abs(x), 6) / 3 - 0.001 * np.abs(y - 140)

    inputs = {"EXISTING_DEM": dem(ground, (-140, -20, 320, 160), 2), "SKIP_FILES": [0, 1]}
    hours = whole_hours(reviewed(box(-120, 0, 300, 140), "lawn", **inputs))
    assert sheet_hours(0.24, 0.0051) < hours < sheet_hours(0.24, 0.0051) + 0.08


def test_a_deep_cone_keeps_its_runoff_and_a_shallow_one_spills():
    deep, shallow = (
        run("drainage", SITE=layer(square(280)), EXISTING_DEM=dem(cone(depth_ft), 160, 2))
        for depth_ft in (14, 0.2)
    )
    cone_acres = np.pi * 100**2 / ACRE
    leaving_acres = 280**2 / ACRE - cone_acres
    # The rim is placed to within a cell.
    assert ways(deep) == approx(
        {"closed depression": cone_acres, "sheet flow": leaving_acres},
        abs=2 * np.pi * 100 * 2 / ACRE,
    )
    assert sum(ways(deep).values()) == approx(280**2 / ACRE, abs=0.005)
    assert (deep["OUTFALL_COUNT"], [row["held"] for row in deep.rows("PONDING")]) == (0, [True])
    assert "closed depression" not in ways(shallow)


@pytest.mark.parametrize(("county", "is_held"), [("Waukesha", True), ("", False)])
def test_a_depression_must_hold_the_county_s_rain_or_the_state_s_highest(county, is_held):
    """A cone holds a third of its depth: 7 in, against 6.18 in and over 7.37 in."""
    inputs = {"EXISTING_DEM": dem(cone(1.75), 160, 2), "COUNTY": county, "SKIP_FILES": [0, 1]}
    [pond] = reviewed(square(280), **inputs).table("ponding")
    assert bool(pond["held"]) is is_held


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("CULVERTS", LineString([(60, 0), (700, 0)])),
        ("INLETS", Point(50, 0)),
        ("HYDROGRAPHY", Point(0, 0).buffer(30)),
        ("SITE", box(-140, -10, 140, 140)),
    ],
    ids=["a pipe", "an inlet", "mapped water", "standing over the line"],
)
def test_a_depression_with_another_way_out_is_not_closed(name, shape):
    inputs = {"SITE": layer(square(280)), "EXISTING_DEM": dem(cone(14), 160, 2), name: layer(shape)}
    assert "closed depression" not in ways(run("drainage", **inputs))


@pytest.mark.parametrize(("north_ft", "is_held"), [(130, False), (170, True)])
def test_a_depression_below_unknown_land_is_not_closed(north_ft, is_held):
    def ground(x, y):
        return hill(3, 150)(x, y) - np.maximum(12 - 0.25 * np.hypot(x, y), 0)

    inputs = {"SITE": layer(square(160)), "EXISTING_DEM": dem(ground, (-90, -90, 90, north_ft), 2)}
    assert ("closed depression" in ways(run("drainage", **inputs))) is is_held
