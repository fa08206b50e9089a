"""A submittal against the village's own layers, rules and settings."""

import hashlib
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsVectorLayer
from shapely import LineString, Point, affinity, box

from support.ground import BASE_FT, plane
from support.inputs import FEET_PER_METRE, dem, layer, placed, saved
from support.plans import put
from support.running import EVERY_FILE, NO_LAYERS, ONLY_FINDINGS, refusal, run
from support.village import CREEK, SITE, WETLAND, creek, pile, submittal

EXTENT = (-100, -100, 500, 500)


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
        **EVERY_FILE,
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
        "overlay", PLAN=submittal(piles={"A": pile(80, 100)}), HYDROGRAPHY=[ours], **NO_LAYERS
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
    result = run("overlay", PLAN=plan, WETLANDS=[ours])
    assert result.finding("features_shown/wetland Big")["measured"] == 40
    assert result.status("features_shown/wetland Small") == "not_met"


def test_a_stream_drawn_as_a_ditch_is_left_out_and_triggers_the_permit():
    as_ditch = layer(CREEK, kind=["ditch"])
    plan = submittal(HYDROGRAPHY=[as_ditch], DISTURBANCE=layer(box(0, 0, 30, 30)), EARTHWORK_CY=50)
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "no_trigger_met"
    result = run("overlay", PLAN=plan, HYDROGRAPHY=[creek()])
    assert (result.triggers, result.status("features_shown/stream Mill Creek")) == ("d", "not_met")


@pytest.mark.parametrize(("gap_ft", "count"), [(150, 1), (250, 0)])
def test_only_what_is_next_to_the_site_must_be_shown(gap_ft, count):
    ours = [layer(Point(400 + gap_ft, 200)), layer(box(0, 400 + gap_ft, 50, 900))]
    assert (
        run("overlay", PLAN=submittal(), WETLANDS=ours, **NO_LAYERS)["DISCREPANCIES"] == 2 * count
    )


def test_what_the_village_has_no_data_for_is_not_checked():
    result = run("overlay", PLAN=submittal(EXISTING_DEM=dem(plane(2, 90), EXTENT, 4)))
    for key in ("features_shown/site", "boundary_shown/site", "ground_shown/site"):
        assert result.status(key) == "not_checked"


@pytest.mark.parametrize(
    ("parcels", "status", "off_ft"),
    [
        ([box(0, 0, 200, 400), box(200, 0, 400, 400), box(400, 0, 800, 400)], "met", 0),
        ([box(0, 0, 403, 400), box(403, 0, 800, 400)], "met", 3),
        ([box(0, 0, 370, 400), box(370, 0, 800, 400)], "needs_judgement", 30),
        ([box(0, 0, 450, 400)], "needs_judgement", 50),
        ([box(900, 0, 1000, 400)], "not_checked", None),
    ],
)
def test_the_boundary_against_the_parcels(parcels, status, off_ft):
    result = run("overlay", PLAN=submittal(), PARCELS=layer(*parcels), **NO_LAYERS)
    found = result.finding("boundary_shown/site")
    assert (found["status"], found["measured"]) == (status, off_ft)


def test_existing_ground_that_is_not_the_village_s():
    ground = plane(2, 90)

    def raised(x, y):
        return ground(x, y) + 3 * ((abs(x - 200) < 50) & (abs(y - 200) < 30))

    lidar, surface = dem(ground, EXTENT, 2), dem(raised, EXTENT, 2)
    plan = submittal(EXISTING_DEM=surface, PROPOSED_DEM=surface)
    result = run("overlay", PLAN=plan, VILLAGE_DEM=lidar)
    found = result.finding("ground_shown/site")
    assert (found["status"], found["measured"], result["FILL_CY"]) == ("needs_judgement", 3, 0)
    assert discrepancies(result)["ground_shown"]["shape"].area == pytest.approx(6000, rel=0.12)
    on_ours = run("overlay", PLAN=plan, VILLAGE_DEM=lidar, ON_VILLAGE_GROUND=True)
    assert on_ours["FILL_CY"] == pytest.approx(100 * 60 * 3 / 27, rel=0.005)


def test_the_same_steep_ground_in_metres_and_another_crs_agrees():
    def rolling(x, y):
        return BASE_FT + 12 * np.sin(x / 35) + 0.05 * y

    lidar = dem(
        lambda x, y: rolling(x, y) / FEET_PER_METRE, EXTENT, 1.5, "EPSG:26916", UnitType="m"
    )
    result = run("overlay", PLAN=submittal(EXISTING_DEM=dem(rolling, EXTENT, 4)), VILLAGE_DEM=lidar)
    assert (result.status("ground_shown/site"), result["DISCREPANCIES"]) == ("met", 0)


def test_coarse_cells_do_not_hide_other_ground():
    ground = plane(5, 90)
    plan = submittal(EXISTING_DEM=dem(lambda x, y: ground(x, y) + 3, EXTENT, 50))
    result = run("overlay", PLAN=plan, VILLAGE_DEM=dem(ground, EXTENT, 4))
    assert result.finding("ground_shown/site")["measured"] == 3


def test_a_village_dem_that_covers_part_or_none_of_the_site_proves_nothing():
    plan = submittal(EXISTING_DEM=dem(plane(2, 90), EXTENT, 4))
    for extent in ((-100, -100, 200, 500), (3000, 3000, 3100, 3100)):
        result = run("overlay", PLAN=plan, VILLAGE_DEM=dem(plane(2, 90), extent, 4))
        assert result.status("ground_shown/site") == "not_checked"


@pytest.mark.parametrize(
    ("side_ft", "stated", "status"),
    [(100, 10_400, "met"), (100, 9_000, "not_met"), (64, 3_990, "not_met")],
)
def test_stated_figures_against_measured_ones(side_ft, stated, status):
    plan = submittal(DISTURBANCE=layer(box(0, 0, side_ft, side_ft)), EARTHWORK_CY=20)
    result = run("overlay", PLAN=plan, STATED_DISTURBED_SQFT=stated, **NO_LAYERS)
    assert result.status("stated_figures/disturbed_sqft") == status
    assert result.status("stated_figures/gross_cy") == "not_checked"


def test_the_applicant_s_rules_settings_and_exemption_count_for_nothing():
    Path("lax.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 5\n")
    road = layer(LineString([(-300, -30), (700, -30)]))
    piles = {"A": pile(20, 100), "B": box(200, 0, 230, 30)}
    plan = submittal(piles=piles, RULES="lax.toml", ROADS=[road], NONE_PRESENT=[1, 2, 4, 5])
    put(plan, "settings", road_width_ft="0", exemption="farming_exemption")
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "exempt"

    result = run("overlay", PLAN=plan)
    assert (result["PERMIT"], result["NOT_MET"]) == ("required", 2)
    assert result.finding("stockpile_setback/B")["measured"] == 30 - 24 / 2
    assert "5 ft or more, not 25 ft" in result.finding("applicants_terms/site")["summary"]
    assert result.status("claimed_exemption/site") == "needs_judgement"
    assert run("overlay", PLAN=plan, EXEMPTION=3)["PERMIT"] == "exempt"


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
    first, again = (run("overlay", PLAN=plan, WETLANDS=[wetlands], CHANNEL_ACRES=2) for _ in "ab")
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
