"""A submittal against the village's own layers, rules and settings."""

import hashlib
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsVectorLayer
from shapely import LineString, Point, affinity, box

from support.ground import BASE_FT, Pad, hill, level, plane, raised
from support.inputs import FEET_PER_METRE, NOTHING_NEAR, dem, layer, placed, saved, square
from support.plans import add, new_plan, put, sql
from support.running import ONLY_FINDINGS, WITH_HTML, refusal, run
from support.schedules import schedule
from support.village import (
    CREEK,
    SITE,
    SMALL_EXTENT,
    WETLAND,
    comments,
    creek,
    pile,
    small_lot,
    submittal,
)


def on_ground(ground, cell_ft=4):
    return submittal(**small_lot(), EXISTING_DEM=dem(ground, SMALL_EXTENT, cell_ft))


def discrepancies(result):
    return {row["key"].partition("/")[0]: row for row in result.table("discrepancies")}


def test_an_omitted_wetland_passes_by_the_plan_s_layers_and_is_caught_by_the_village_s():
    plan = submittal(piles={"A": box(320, 180, 350, 210)})
    before = Path(plan).read_bytes(), Path(plan).stat().st_mtime_ns
    own = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert (own["NOT_MET"], own.status("stockpile_setback/A")) == (0, "met")

    ours = run(
        "overlay",
        PLAN=plan,
        HYDROGRAPHY=[creek()],
        WETLANDS=[layer(WETLAND, name=["W1"])],
    )
    assert (ours["NOT_MET"], ours["DISCREPANCIES"]) == (2, 1)
    assert ours.finding("stockpile_setback/A")["measured"] == 10
    assert not any("no wetlands" in text for text in ours.document["assumptions"])
    omitted = ours.finding("features_shown/wetland W1")
    assert (omitted["status"], omitted["measured"]) == ("not_met", 3000)
    assert discrepancies(ours)["features_shown"]["shape"].equals(WETLAND)
    assert (Path(plan).read_bytes(), Path(plan).stat().st_mtime_ns) == before
    assert list(Path().glob("plan.gpkg?*")) == []


@pytest.mark.parametrize(("east_ft", "count"), [(0, 0), (9, 0), (11, 1), (60, 1)])
def test_a_moved_stream_is_a_discrepancy_past_the_tolerance(east_ft, count):
    ours = layer(affinity.translate(CREEK, east_ft), name=["Mill Creek"], kind=["stream"])
    result = run(
        "overlay", PLAN=submittal(piles={"A": pile(80, 100)}), HYDROGRAPHY=[ours], **ONLY_FINDINGS
    )
    assert result["DISCREPANCIES"] == count
    # Within the tolerance or not, the nearer line governs.
    assert result.finding("stockpile_setback/A")["measured"] == 80 - east_ft
    if count:
        moved = result.finding("features_shown/stream Mill Creek")
        assert (moved["status"], moved["measured"]) == ("needs_judgement", east_ft)


def test_a_shrunken_wetland_reads_moved_and_its_omitted_neighbour_left_out():
    plan = submittal(WETLANDS=[layer(box(360, 150, 390, 210))], NONE_PRESENT=[2, 3, 4, 5])
    ours = layer(WETLAND, box(360, 100, 390, 130), name=["Big", "Small"])
    result = run("overlay", PLAN=plan, WETLANDS=[ours], **ONLY_FINDINGS)
    assert result.finding("features_shown/wetland Big")["measured"] == 40
    assert result.status("features_shown/wetland Small") == "not_met"


def test_a_stream_drawn_as_a_ditch_is_left_out_and_triggers_the_permit():
    as_ditch = layer(CREEK, kind=["ditch"])
    plan = submittal(HYDROGRAPHY=[as_ditch], DISTURBANCE=layer(box(0, 0, 30, 30)), EARTHWORK_CY=50)
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "no_trigger_met"
    result = run("overlay", PLAN=plan, HYDROGRAPHY=[creek()], **ONLY_FINDINGS)
    assert (result.triggers, result.status("features_shown/stream Mill Creek")) == ("d", "not_met")


@pytest.mark.parametrize(("gap_ft", "count"), [(150, 1), (250, 0)])
def test_only_what_is_next_to_the_site_must_be_shown(gap_ft, count):
    ours = [layer(Point(400 + gap_ft, 200)), layer(box(0, 400 + gap_ft, 50, 900))]
    assert (
        run("overlay", PLAN=submittal(), WETLANDS=ours, **ONLY_FINDINGS)["DISCREPANCIES"]
        == 2 * count
    )


def test_what_the_village_has_no_data_for_is_not_checked():
    result = run("overlay", PLAN=on_ground(plane(2, 90)), **ONLY_FINDINGS)
    for key in ("features_shown/site", "boundary_shown/site", "ground_shown/site"):
        assert result.status(key) == "not_checked"


@pytest.mark.parametrize(
    ("parcels", "status", "off_ft"),
    [
        ([box(0, 0, 200, 400), box(200, 0, 400, 400), box(400, 0, 800, 400)], "met", 0),
        ([box(0, 0, 403, 400), box(403, 0, 800, 400)], "met", 3),
        ([box(0, 0, 370, 400), box(370, 0, 800, 400)], "needs_judgement", 30),
        ([box(0, 0, 450, 400)], "needs_judgement", 50),
        ([box(900, 0, 1000, 400)], "not_met", None),
    ],
)
def test_the_boundary_against_the_parcels(parcels, status, off_ft):
    result = run("overlay", PLAN=submittal(), PARCELS=layer(*parcels), **ONLY_FINDINGS)
    found = result.finding("boundary_shown/site")
    assert (found["status"], found["measured"]) == (status, off_ft)


def test_existing_ground_that_is_not_the_village_s():
    ground = plane(2, 90)

    def raised(x, y):
        return ground(x, y) + 3 * ((abs(x - 200) < 50) & (abs(y - 200) < 30))

    lidar, surface = dem(ground, SMALL_EXTENT, 2), dem(raised, SMALL_EXTENT, 2)
    plan = submittal(**small_lot(), EXISTING_DEM=surface, PROPOSED_DEM=surface)
    result = run("overlay", PLAN=plan, VILLAGE_DEM=lidar)
    found = result.finding("ground_shown/site")
    assert (found["status"], found["measured"], result["FILL_CY"]) == ("needs_judgement", 3, 0)
    assert discrepancies(result)["ground_shown"]["shape"].area == pytest.approx(6000, rel=0.12)
    on_ours = run("overlay", PLAN=plan, VILLAGE_DEM=lidar, ON_VILLAGE_GROUND=True, **ONLY_FINDINGS)
    assert on_ours["FILL_CY"] == pytest.approx(100 * 60 * 3 / 27, rel=0.005)


def test_the_same_steep_ground_in_metres_and_another_crs_agrees():
    def rolling(x, y):
        return BASE_FT + 12 * np.sin(x / 35) + 0.05 * y

    lidar = dem(
        lambda x, y: rolling(x, y) / FEET_PER_METRE, SMALL_EXTENT, 1.5, "EPSG:26916", UnitType="m"
    )
    result = run("overlay", PLAN=on_ground(rolling), VILLAGE_DEM=lidar, **ONLY_FINDINGS)
    assert (result.status("ground_shown/site"), result["DISCREPANCIES"]) == ("met", 0)


def test_coarse_cells_do_not_hide_other_ground():
    ground = plane(5, 90)
    plan = submittal(
        **small_lot(), EXISTING_DEM=dem(lambda x, y: ground(x, y) + 3, (50, 50, 350, 350), 50)
    )
    result = run("overlay", PLAN=plan, VILLAGE_DEM=dem(ground, SMALL_EXTENT, 4), **ONLY_FINDINGS)
    assert result.finding("ground_shown/site")["measured"] == 3


def test_a_village_dem_that_covers_part_or_none_of_the_site_proves_nothing():
    plan = on_ground(plane(2, 90))
    for extent in ((120, 140, 200, 260), (3000, 3000, 3100, 3100)):
        result = run(
            "overlay", PLAN=plan, VILLAGE_DEM=dem(plane(2, 90), extent, 4), **ONLY_FINDINGS
        )
        assert result.status("ground_shown/site") == "not_checked"


@pytest.mark.parametrize(
    ("side_ft", "stated", "status"),
    [(100, 10_400, "met"), (100, 9_000, "not_met"), (64, 3_990, "not_met")],
)
def test_stated_figures_against_measured_ones(side_ft, stated, status):
    plan = submittal(DISTURBANCE=layer(box(0, 0, side_ft, side_ft)), EARTHWORK_CY=20)
    result = run("overlay", PLAN=plan, STATED_DISTURBED_SQFT=stated, **ONLY_FINDINGS)
    assert result.status("stated_figures/disturbed_sqft") == status
    assert result.status("stated_figures/gross_cy") == "not_checked"


def test_the_applicant_s_rules_settings_and_exemption_count_for_nothing():
    Path("lax.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 5\n")
    road = layer(LineString([(-300, -30), (700, -30)]))
    piles = {"A": pile(20, 100), "B": box(200, 0, 230, 30)}
    plan = submittal(piles=piles, RULES="lax.toml", ROADS=[road], NONE_PRESENT=[1, 2, 4, 5])
    put(plan, "settings", road_width_ft="0", exemption="highway_exemption")
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "exempt"

    result = run("overlay", PLAN=plan, **ONLY_FINDINGS)
    assert (result["PERMIT"], result["NOT_MET"]) == ("required", 2)
    assert result.finding("stockpile_setback/B")["measured"] == 30 - 24 / 2
    assert result.finding("stockpile_setback/A")["limit"] == 25
    assert all(
        feet in result.finding("applicants_terms/site")["summary"] for feet in (" 5 ft", "25 ft")
    )
    assert result.status("claimed_exemption/site") == "needs_judgement"
    assert run("overlay", PLAN=plan, EXEMPTION=2, **ONLY_FINDINGS)["PERMIT"] == "exempt"


def test_results_are_in_the_village_s_crs():
    wtm = "EPSG:3071"
    result = run("overlay", PLAN=submittal(), WETLANDS=[layer(WETLAND, crs=wtm, name=["W"])])
    site = QgsVectorLayer(f"{result['RESULTS']}|layername=site")
    assert site.crs().authid() == wtm
    assert site.extent().xMinimum() == pytest.approx(placed(SITE, wtm).bounds[0], abs=1.5)
    assert "Wisconsin Transverse Mercator" in result.document["crs"]["name"]
    assert result.finding("features_shown/wetland W")["measured"] == pytest.approx(3000, abs=1)


def test_a_report_carries_what_a_rerun_needs():
    plan, wetlands = submittal(), saved(layer(WETLAND), "wetlands.geojson")
    first, again = (
        run("overlay", PLAN=plan, WETLANDS=[wetlands], CHANNEL_ACRES=2, **WITH_HTML) for _ in "ab"
    )
    assert first.document == again.document
    page = Path(first["REPORT"]).read_text(encoding="utf-8")
    for path in (plan, wetlands):
        sha256 = hashlib.sha256(Path(path).read_bytes()).hexdigest()
        assert sha256 in page
        assert sha256 in {source["file_sha256"] for source in first.document["inputs"]}
    assert "2 acres (changed)" in page
    assert {"QGIS", "GDAL", "GEOS"} <= set(first.document["versions"])


def test_no_output_replaces_the_submittal():
    plan = submittal("results.gpkg")
    assert "overwrite" in refusal("overlay", PLAN=plan, OUTPUT=str(Path.cwd()))
    for name in ("REVIEW", "REGISTER"):
        given = {"REVIEW": "review.gpkg", name: plan}
        assert f"({name}) is not a" in refusal("overlay", PLAN=plan, **given)


@pytest.mark.parametrize(
    ("name", "shape"), [("PARCELS", SITE), ("HYDROGRAPHY", CREEK), ("ROADS", CREEK)]
)
def test_a_plan_on_a_local_grid_is_never_reviewed_as_if_it_were_in_place(name, shape):
    plan = submittal(piles={"A": pile(80, 100)})
    ours = layer(affinity.translate(shape, 20_000 if name == "ROADS" else 200_000))
    ours = {name: ours if name == "PARCELS" else [ours], "WETLANDS": [layer()]}
    result = run("overlay", PLAN=plan, **ours, **ONLY_FINDINGS)
    assert (result["DISCREPANCIES"], result.status("boundary_shown/site")) == (1, "not_met")
    assert result.status("stockpile_setback/A") == "not_checked"
    keys = {finding["key"] for finding in result.document["findings"]}
    assert "features_shown/compared" not in keys


def test_an_inlet_of_the_village_s_is_checked_whether_or_not_the_plan_shows_it():
    ground, inlet = dem(plane(3), (-60, -60, 120, 120), 2), layer(Point(30, 20), name=["CB"])
    job = {"SITE": layer(box(0, 0, 60, 60)), "DISTURBANCE": layer(box(0, 0, 60, 60))}
    job |= {"EXISTING_DEM": ground, "PROPOSED_DEM": ground, "CONTROLS": [layer()]}
    for name, own, count in (("1.gpkg", None, 1), ("2.gpkg", layer(Point(33, 20), name=["CB"]), 0)):
        plan = submittal(name, **job, INLETS=own)
        result = run("overlay", PLAN=plan, INLETS=inlet, **ONLY_FINDINGS)
        assert (result["DISCREPANCIES"], result.status("inlet_protection/CB")) == (count, "not_met")


def test_the_applicant_s_estimate_can_trigger_a_permit_and_spares_none():
    small = {"DISTURBANCE": layer(box(300, 0, 330, 30))}
    plan = submittal(**small, EARTHWORK_CY=50)
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "no_trigger_met"
    assert run("overlay", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "undetermined"
    plan = submittal("large.gpkg", **small, EARTHWORK_CY=700)
    assert run("overlay", PLAN=plan, **ONLY_FINDINGS).triggers == "b"


def test_a_home_gets_the_short_review_only_once_the_village_accepts_it():
    def keys(**accepted):
        result = run("overlay", PLAN=plan, REVIEW="review.gpkg", **accepted, **ONLY_FINDINGS)
        found = {finding["key"] for finding in result.document["findings"]}
        return found & {"claimed_exemption/home", "runoff_coefficient/site"}

    plan = submittal(DISTURBANCE=layer(box(0, 0, 100, 100)), ONE_TWO_FAMILY=True)
    assert len(keys()) == 2
    assert keys(ONE_TWO_FAMILY=True) == keys() == set()


def test_a_fill_that_is_sent_as_existing_ground_passes_nothing():
    """It is 616 cu yd, with sides of 1.5:1."""
    pad, extent = Pad(44, 44, 5.9, 1.5), 70
    job = NOTHING_NEAR | {"SITE": layer(square(100)), "DISTURBANCE": layer(pad.toe)}
    built = dem(pad, extent)
    plan = new_plan(**job, EXISTING_DEM=built, PROPOSED_DEM=built)

    def verdicts(lidar):
        result = run("overlay", PLAN=plan, REVIEW="review.gpkg", VILLAGE_DEM=lidar, **ONLY_FINDINGS)
        return result["PERMIT"], result.status("slope_matting/site")

    passed, doubted = ("no_trigger_met", "met"), ("undetermined", "needs_judgement")
    assert (verdicts(built), verdicts(lidar := dem(level, extent))) == (passed, doubted)
    # An acceptance holds in any words, but not for a greater difference.
    add("review.gpkg", "judgements", item="finding/ground_shown/site", verdict="accepted")
    for height, expected in (("5.9", passed), ("2.0", doubted)):
        sql("review.gpkg", f"UPDATE judgements SET note = 'The ground is {height} ft too high.'")
        assert verdicts(lidar) == expected


@pytest.mark.parametrize(("percent", "count"), [(10, 1), (1, 0)])
def test_a_building_across_a_fall_with_no_grading_is_a_comment(percent, count):
    ground = dem(plane(percent), 80, 2)
    building = layer(box(-20, -40, 20, 40), kind=["building"], status=["proposed"])
    job = NOTHING_NEAR | {"SITE": layer(square(140)), "DISTURBANCE": layer(square(100))}
    plan = new_plan(**job, EXISTING_DEM=ground, PROPOSED_DEM=ground, STRUCTURES=[building])
    result = run("overlay", PLAN=plan, REVIEW="review.gpkg", **ONLY_FINDINGS)
    assert result.status("slope_matting/site") == ("not_checked" if count else "met")
    assert list(comments().values()) == [("grading_shown/site", "open")] * count


def test_the_applicant_s_soils_pass_nothing_that_the_village_s_would_not():
    def soils(k):
        return [layer(square(900), musym=["PnB"], k_factor=[k])]

    def overlaid(**inputs):
        result = run("overlay", PLAN=plan, RULES="ours.toml", **inputs, **ONLY_FINDINGS)
        [loss] = [f for f in result.document["findings"] if "sediment_discharge" in f["key"]]
        return loss, result.status("soils_shown/site")

    Path("ours.toml").write_text('format = 1\n[factors]\nconfirmed = ["covers", "erosivity"]\n')
    ground = dem(hill(4, 44), 80, 2)
    job = {"SITE": layer(square(120)), "DISTURBANCE": layer(square(80)), "COUNTY": "Dane"}
    job |= {"EXISTING_DEM": ground, "PROPOSED_DEM": ground, "SOILS": soils("0.02")}
    bare = schedule(("2027-05-01", "bare"), ("2027-08-01", "end"))
    plan = new_plan(**NOTHING_NEAR, **job, SCHEDULE=bare)
    (theirs, trusted), (same, agreed), (ours, differing) = (
        overlaid(**given) for given in ({}, {"SOILS": soils("0.02")}, {"SOILS": soils("0.4")})
    )
    assert (trusted, agreed, differing) == ("not_checked", "met", "needs_judgement")
    assert ["applicant's own" in each["summary"] for each in (theirs, same)] == [True, False]
    assert (theirs["status"], same["status"], ours["status"]) == (
        "needs_judgement",
        "met",
        "not_met",
    )
    # Soil loss is in proportion to K.
    assert ours["measured"] == pytest.approx(20 * same["measured"], rel=0.02)


def test_a_ridge_that_is_made_up_beside_the_site_is_a_discrepancy():
    ground = plane(2, 90)
    extent = (60, 140, 280, 260)
    ridged = dem(raised(ground, (box(80, 160, 110, 240), 3)), extent, 4)
    plan, lidar = submittal(**small_lot(), EXISTING_DEM=ridged), dem(ground, extent, 4)
    result = run("overlay", PLAN=plan, VILLAGE_DEM=lidar, **ONLY_FINDINGS)
    found = result.finding("ground_shown/site")
    assert (found["status"], found["measured"]) == ("needs_judgement", 3)


def test_a_mile_with_no_wetland_does_not_misplace_a_plan():
    far_fen = [layer(affinity.translate(WETLAND, 20_000))]
    assert run("overlay", PLAN=submittal(), WETLANDS=far_fen, **ONLY_FINDINGS)["DISCREPANCIES"] == 0
