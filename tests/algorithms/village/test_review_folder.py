"""A folder of plans, in one run."""

import csv
from pathlib import Path

from osgeo import gdal
from shapely import affinity

from support.inputs import layer
from support.running import Log, refusal, run
from support.village import SITE, WETLAND, overlay, pile, submittal


def review_folder(feedback=None, **inputs):
    here = str(Path.cwd())
    result = run("reviewfolder", feedback, FOLDER=here, OUTPUT=here, **inputs)
    return result, tuple(result.get(name) for name in ("REVIEWED", "FAILED", "SKIPPED"))


def test_a_broken_plan_is_reported_and_a_rerun_skips_what_has_not_changed():
    overlay(submittal("a.gpkg", {"A": pile(20, 40)}, PROJECT_NAME="=1+1"))
    Path("b.gpkg").write_text("Not a plan")
    submittal("c.gpkg")
    result, counts = review_folder(WETLANDS=[layer(WETLAND)])
    assert counts == (2, 1, 0)
    assert result.warned("b.gpkg", "not an")
    with Path(result["SUMMARY"]).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["result"], row["not_met"], row["discrepancies"]) for row in rows] == [
        ("reviewed", "2", "1"),
        ("failed", "", ""),
        ("reviewed", "1", "1"),
    ]
    assert rows[0]["project"] == "'=1+1"
    assert Path(rows[0]["report"]).is_file()
    with gdal.OpenEx(result["SUMMARY_LAYER"]) as summary:
        areas = [row.GetGeometryRef().Area() for row in summary.GetLayerByName("summary")]
    assert [round(area) for area in areas] == [SITE.area, 0, SITE.area]

    stamp, table = Path(rows[0]["report"]).stat().st_mtime_ns, Path(result["SUMMARY"]).read_bytes()
    assert review_folder(WETLANDS=[layer(WETLAND)])[1] == (2, 1, 2)
    assert (Path(rows[0]["report"]).stat().st_mtime_ns, Path(result["SUMMARY"]).read_bytes()) == (
        stamp,
        table,
    )


def test_whatever_could_change_a_report_makes_it_again():
    submittal("a.gpkg")
    submittal("b.gpkg")
    ours = {"WETLANDS": [layer(WETLAND)]}
    review_folder(**ours)
    submittal("a.gpkg", {"A": pile(20, 40)})
    assert review_folder(**ours)[1] == (2, 0, 1)
    Path("b_review", "report.pdf").unlink()
    assert review_folder(**ours)[1] == (2, 0, 1)
    Path("b.gpkg").unlink()
    Path("rules.toml").write_text("format = 1\n[stockpile_setback]\nlimit_ft = 30\n")
    for change in (
        {"WETLANDS": [layer(affinity.translate(WETLAND, 1))]},
        {"ROAD_WIDTH_FT": 30},
        {"RULES": "rules.toml"},
    ):
        ours |= change
        assert review_folder(**ours)[1] == (1, 0, 0)


def test_a_cancelled_run_keeps_the_reports_that_it_finished():
    class Impatient(Log):
        def setProgress(self, percent):
            if percent > 0:
                self.cancel()

    for name in "abc":
        submittal(f"{name}.gpkg")
    review_folder(Impatient())
    assert review_folder()[1] == (3, 0, 1)


def test_a_fault_of_the_village_s_own_stops_the_run():
    assert "holds no plan files" in refusal("reviewfolder", FOLDER=str(Path.cwd()))
    submittal()
    lost = layer(WETLAND, crs="")
    assert "has no CRS" in refusal("reviewfolder", FOLDER=str(Path.cwd()), WETLANDS=[lost])
