"""The plan file gives what its layers gave, in every released format."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from osgeo_utils.samples import validate_gpkg
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem, QgsProject
from shapely import LineString, Point, affinity, box

from erosion_control.core.progress import Progress
from erosion_control.core.storage.geopackage import TableSpec, columns
from erosion_control.core.storage.plan_file import schema
from erosion_control.core.threads import on_python_thread
from erosion_control.gis.read.plan_file import read_plan_file
from erosion_control.gis.read.plan_input import PlanInput
from support.checkout import RELEASED
from support.editing import small_plan, uids
from support.ground import BASE_FT, Pad, level, noisy, plane, valley
from support.inputs import FEET_PER_METRE, dem, layer, saved, square
from support.plans import checklist_of, new_plan, records, values
from support.running import EVERY_FILE, ONLY_FINDINGS, run

# Only a plan can hold a schedule, so loose layers are told something else.
OF_THE_SCHEDULE = {
    *("exposure", "controls_first", "controls_removed"),
    *("idle_pile", "idle_ground", "final_cover", "cropland_cover"),
}


def assert_same_review(inputs):
    return assert_agrees(new_plan(**inputs), run("review", **inputs | ONLY_FINDINGS))


def assert_agrees(plan, review_of_layers):
    direct = review_of_layers.document
    through = run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document
    assert through["permit"] == direct["permit"]
    for key in ("figures", "project", "county", "rules", "settings"):
        assert through[key] == direct[key]
    assert undated_findings(through) == undated_findings(direct)
    return through


def undated_findings(document):
    return [
        (each["key"], each["status"], each["summary"])
        for each in document["findings"]
        if each["key"].split("/")[0] not in OF_THE_SCHEDULE
    ]


def test_the_sample_reviews_the_same_from_its_plan(sample, sample_review):
    assert_agrees(new_plan(**sample), sample_review)


@pytest.mark.slow
def test_the_sinsinawa_job_reviews_the_same_from_its_plan(sinsinawa, sinsinawa_plan):
    assert_agrees(sinsinawa_plan, run("review", **sinsinawa | ONLY_FINDINGS))


@pytest.mark.parametrize("crs", ["EPSG:3071", "EPSG:3857", "EPSG:4326"])
def test_mixed_crss_units_and_shapes_review_the_same(crs):
    document = assert_same_review(
        {
            "SITE": layer(square(140), crs=crs),
            "STOCKPILES": layer(box(50, 50, 60, 60), box(-65, 50, -55, 60)),
            "HYDROGRAPHY": [
                layer(box(75, 0, 90, 90), crs="EPSG:3071", type=["Detention pond"]),
                layer(LineString([(-80, -200), (-80, 200)]), name=["Mill Creek"]),
            ],
            "WETLANDS": [layer(Point(0, 150))],
            "ROADS": [layer(LineString([(-99, -95), (99, -95)]), width_ft=["30 ft"])],
            "UTILITIES": layer(LineString([(0, -70), (0, 0)]), method=["HDD"]),
            "EXISTING_DEM": dem(lambda x, y: level(x, y) / FEET_PER_METRE, 90, 1.0, "EPSG:3071"),
            "PROPOSED_DEM": dem(Pad(), 80),
        }
    )
    assert document["figures"]["fill_cy"] == approx(Pad().volume_cy, rel=0.005)
    assert any("in metres" in text and "only unit" in text for text in document["assumptions"])


def test_answers_settings_and_the_rule_set_travel_with_the_plan():
    Path("rules.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 50\n")
    assert_same_review(
        {
            "SITE": layer(square(140)),
            "STOCKPILES": layer(square(10)),
            "WETLANDS": [layer(box(45, 0, 60, 20))],
            "DITCHES": [layer()],
            "CORRIDORS": [layer(affinity.translate(square(9), 99_000))],
            "NONE_PRESENT": [0, 3],
            "WHOLE_SITE": True,
            "EARTHWORK_CY": 612.5,
            "ONE_TWO_FAMILY": True,
            "EXEMPTION": 3,
            "OTHER_TRIGGERS": [0, 3],
            "COUNTY": "saint croix",
            "PROJECT_NAME": "O'Brien's \"lot\"; DROP TABLE site",
            "ROAD_WIDTH_FT": 31,
            "RULES": "rules.toml",
        }
    )
    Path("rules.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 10\n")
    assert (
        run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS).finding("stockpile_setback/1")["limit"]
        == 50
    )
    assert (
        run("reviewplan", PLAN="plan.gpkg", RULES="rules.toml", **ONLY_FINDINGS).finding(
            "stockpile_setback/1"
        )["limit"]
        == 10
    )


def test_a_large_dem_is_clipped_and_its_upslope_land_still_counted():
    def ground(x, y):
        return BASE_FT + 40 - 0.02 * np.abs(y - 2200)

    whole = dem(noisy(ground, 0.02), (-2500, -1000, 2500, 3000), 2)
    document = assert_same_review({"SITE": layer(square(200)), "EXISTING_DEM": whole})
    assert document["figures"]["upslope_complete"]
    with gdal.Open(f"GPKG:{Path('plan.gpkg').absolute()}:existing_dem") as kept:
        assert kept.RasterXSize == approx((200 + 2 * 500) / 2, abs=6)
    assert Path("plan.gpkg").stat().st_size < Path(whole).stat().st_size / 2


def test_a_south_up_dem():
    with gdal.Open(dem(valley, 150)) as north_up:
        x, width, _, y, _, height = north_up.GetGeoTransform()
        flipped = gdal.GetDriverByName("GTiff").CreateCopy("south.tif", north_up)
        flipped.GetRasterBand(1).WriteArray(north_up.ReadAsArray()[::-1])
        flipped.SetGeoTransform((x, width, 0, y + 300 * height, 0, -height))
        flipped.Close()
    assert_same_review({"SITE": layer(square(200)), "EXISTING_DEM": "south.tif"})
    with gdal.Open(f"GPKG:{Path('plan.gpkg').absolute()}:existing_dem") as kept:
        assert kept.ReadAsArray()[0, 0] == approx(valley(-149.5, 149.5))


def test_a_plan_measures_the_same_without_its_project_s_datum_shift():
    project, context = QgsProject.instance(), QgsProject.instance().transformContext()
    wtm, dane = (QgsCoordinateReferenceSystem(code) for code in ("EPSG:3071", "EPSG:8193"))
    wtm_to_dane = "+proj=pipeline +step +proj=affine +yoff=3.048 +step +inv {} +step {}".format(
        *(crs.toProj().split(" +ellps")[0] + " +ellps=GRS80" for crs in (wtm, dane))
    )
    context.addCoordinateOperation(wtm, dane, f"{wtm_to_dane} +units=us-ft")
    project.setTransformContext(context)
    site = layer(square(90))
    plan = new_plan(
        SITE=site,
        DISTURBANCE=site,
        EXISTING_DEM=dem(plane(10), 99, 1.0, "EPSG:3071"),
        PROPOSED_DEM=dem(plane(10), 60),
    )
    project.clear()
    # Moved 10 ft north, a 10 % plane lies 1 ft lower.
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["FILL_CY"] == approx(
        90 * 90 / 27, rel=0.01
    )


def test_it_needs_no_other_file():
    inputs = {
        "SITE": saved(layer(square(140)), "site.shp"),
        "EXISTING_DEM": dem(level, 80),
        "PROPOSED_DEM": dem(Pad(), 80),
    }
    Path("sent").mkdir()
    sent = shutil.move(new_plan(**inputs), Path("sent/O'Día #2 100%.gpkg").absolute())
    for path in Path.cwd().glob("*.*"):
        path.unlink()
    assert run("reviewplan", PLAN=str(sent), **ONLY_FINDINGS)["FILL_CY"] == approx(
        Pad().volume_cy, rel=0.005
    )


def test_it_is_a_valid_geopackage(sample_plan):
    assert validate_gpkg.check(sample_plan, abort_at_first_error=False) == []


def test_an_older_plan_is_migrated_in_a_copy_to_read_and_in_place_to_write(monkeypatch):
    plan, newer = small_plan(), schema.PLAN.format + 1
    wells = TableSpec("wells", columns(depth_ft=float), "MultiPoint", since=newer)
    monkeypatch.setitem(schema.PLAN.tables, wells.name, wells)
    before = Path(plan).read_bytes()
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).status("stockpile_setback/A")
    assert Path(plan).read_bytes() == before
    run("updateplan", PLAN=plan, NONE_PRESENT=[1])
    assert (values(plan, "plan_info")["format"], list(uids(plan))) == (str(newer), ["A", "B"])
    assert records(plan, "wells") == []


@pytest.mark.parametrize("number", range(1, schema.PLAN.format + 1))
def test_a_plan_of_each_released_format_opens_whole(number):
    """Each holds `Pad()` on level ground, a pile 20 ft from a wetland, and some paperwork."""
    shutil.unpack_archive(RELEASED / f"format_{number}.zip")
    result = run("reviewplan", PLAN="plan.gpkg", **EVERY_FILE)
    assert result["FILL_CY"] == approx(Pad().volume_cy, rel=0.005)
    assert (result.finding("stockpile_setback/A")["measured"], result.document["county"]) == (
        20,
        "Dane",
    )
    assert result.document["settings"]["road_width_ft"] == 30
    assert result.finding("stockpile_setback/A")["limit"] == 35
    rows = checklist_of("plan.gpkg")
    assert rows["proposed_access"]["applicant"] == "shown"
    assert rows["proposed_diversion"]["applicant_note"] == "The site is on a ridge."
    assert rows["narrative_soils"]["statement"] == "Silt loam."
    assert rows["narrative_parties"]["applicant"] == "shown"
    assert "has a USGS map" in rows["narrative_site"]["the_plan_holds"]


def test_a_reviewed_plan_keeps_the_checksum_that_review_files_know_it_by():
    """The value is what the code that wrote format 3 gave. A renamed field would change it."""
    shutil.unpack_archive(RELEASED / "format_3.zip")
    read = on_python_thread(lambda: read_plan_file(PlanInput(Path("plan.gpkg")), Progress()))
    assert read.data_sha256 == "caa06edfa36395ed6f6caddd79dd8c59996c1f84768e0c8cc426f97b500a5df0"
