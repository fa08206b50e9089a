"""The algorithm `stages`, and the same stages and dates in a review's files."""

import csv
from pathlib import Path

import pytest
from shapely import LineString, box

from support.controls import controls, season
from support.ground import hill
from support.inputs import NOTHING_NEAR, dem, layer
from support.plans import new_plan, records
from support.running import run


def stages_of(plan):
    result = run("stages", PLAN=plan, OUTPUT=str(Path("stages.csv").absolute()))
    with Path(result["OUTPUT"]).open(encoding="utf-8-sig", newline="") as file:
        return result, list(csv.DictReader(file))


def test_the_stages_of_a_plan_with_a_late_fence():
    ground = dem(hill(3, 10), (-110, -90, 110, 70), 2)
    line = LineString([(-55, -28), (-55, -38), (55, -38), (55, -28)])
    plan = new_plan(
        SITE=layer(box(-70, -50, 70, 30)),
        DISTURBANCE=layer(box(-45, -38, 45, 10)),
        EXISTING_DEM=ground,
        PROPOSED_DEM=ground,
        CONTROLS=controls((line, "silt_fence", {"date_in": "2027-06-01"})),
        **NOTHING_NEAR,
    )
    result, rows = stages_of(plan)
    assert (result["STAGES"], rows) == (None, [])
    assert result.warned("CONSTRUCTION")

    season(plan)
    result, rows = stages_of(plan)
    assert result["STAGES"] == len(rows)
    assert list(rows[0]) == ["starts", "ends", "name", "bare_acres", "uncaught_acres", "tons"]
    assert float(rows[0]["uncaught_acres"]) == pytest.approx(90 * 48 / 43_560, abs=0.003)
    loose = [row for row in rows if float(row["uncaught_acres"])]
    days = loose[0]["starts"], loose[-1]["ends"]
    assert days == ("2027-05-03", "2027-06-01")
    # The plan has no soils.
    assert {row["tons"] for row in rows} == {""}

    review = run("reviewplan", PLAN=plan, SKIP_FILES=[1])
    found = review.finding("overland_flow/site")
    assert (found["starts"], found["ends"], found["group"]) == (*days, "control/SF-1")
    assert "starts" not in review.finding("access/site")
    [marker] = (e for e in records(review["RESULTS"], "findings") if e["key"] == found["key"])
    assert (marker["starts"], marker["ends"], marker["group"]) == (*days, "control/SF-1")
    assert len(records(review["RESULTS"], "stage_covers")) >= len(rows)
    report = Path(review["REPORT"]).read_text(encoding="utf-8")
    assert all(words in report for words in ("one cause of findings", rows[0]["name"]))
