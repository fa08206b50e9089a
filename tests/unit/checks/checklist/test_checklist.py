"""The checklist: data prove what they can, and nothing else is ever ticked."""

import numpy as np
import pytest
from shapely import LineString, Point, box

from erosion_control.core.model.paperwork import Answer, Response
from support.ground import Pad, hill, level, plane, square
from support.in_memory import NOTHING_NEAR, checklist_rows, controls, dem, layer, make_plan, tasks

SITE = square(300)


def row_of(item, site=SITE, paperwork=None, **inputs):
    return checklist_rows(make_plan(site=site, **inputs), **paperwork or {})[item]


def lacking(row):
    """The words of what the row lacks, which alone tell one gap from another."""
    return " ".join(each.text for each in row.evidence if not each.is_shown)


def test_an_answer_against_the_data_counts_only_with_its_reason():
    def status(answer, note):
        responses = {"proposed_diversion": Response(answer, note)}
        return row_of("proposed_diversion", paperwork={"responses": responses}).status

    answers = Answer.NOT_APPLICABLE, Answer.PROVIDED
    assert [status(answer, "  ") for answer in answers] == ["missing", "missing"]
    assert [status(answer, "See the plan.") for answer in answers] == [
        "not_applicable",
        "elsewhere",
    ]


@pytest.mark.parametrize(
    ("surface", "words"),
    [({"extent": 200, "cell": 33}, "coarse"), ({"extent": (-200, -200, 0, 200)}, "50 %")],
)
def test_a_coarse_or_partial_dem_gives_no_contours(surface, words):
    row = row_of("existing_contours", existing=dem(plane(2), **surface))
    assert (row.status, words in lacking(row)) == ("missing", True)


@pytest.mark.parametrize(("depth_in", "status"), [(None, "missing"), (12, "shown")])
def test_a_tracking_pad_needs_its_material_and_depth(depth_in, status):
    pad = box(0, 0, 24, 50), "tracking_pad", {"material": "3 in stone", "depth_in": depth_in}
    assert row_of("proposed_access", controls=controls(pad)).status == status


def test_an_inlet_beside_the_work_needs_protection():
    inlets = layer(Point(60, 0), Point(140, 140), name=["Near", "Far"])
    fence = LineString([(-50, -50), (50, -50)]), "silt_fence", {}
    bare, protected = (
        row_of(
            "proposed_trapping", disturbance=square(100), inlets=inlets, controls=controls(*each)
        )
        for each in ([fence], [fence, (Point(61, 0), "inlet_protection", {})])
    )
    assert (bare.status, protected.status) == ("missing", "to_confirm")
    assert ("Near" in lacking(bare), "Far" in lacking(bare)) == (True, False)


def test_the_schedule_needs_its_steps_and_every_control_its_dates():
    activities = ["controls", "clearing", "rough_grading", "final_grading", "stabilization"]
    steps = tasks(*((each, f"0{n}-01", f"0{n}-20") for n, each in enumerate(activities, start=4)))

    def row(steps, *drawn):
        given = {"tasks": steps, "controls": controls(*drawn) if drawn else None}
        return row_of("proposed_schedule", paperwork={"schedule": steps}, **given)

    assert {row(steps[:count]).status for count in range(5)} == {"missing"}
    assert any("2027-04-01 to 2027-08-20" in each.text for each in row(steps).evidence)
    stone = square(20), "riprap", {"date_in": "2027-06-01"}
    assert row(steps, stone).status == "shown"
    undated = row(steps, stone, (Point(0, 0), "ditch_check", {"date_in": "2027-06-01"}))
    assert (undated.status, "DC-1" in lacking(undated)) == ("missing", True)


def test_drafted_limits_are_not_drawn_ones():
    given = {"site": square(200), "existing": dem(level, 110), "proposed": dem(Pad(), 110)}
    rows = checklist_rows(make_plan(**given))
    assert (rows["narrative_areas"].status, rows["proposed_contours"].status) == (
        "missing",
        "shown",
    )
    assert row_of("narrative_areas", disturbance=square(150), **given).status == "shown"


@pytest.mark.parametrize(
    ("inputs", "item", "words"),
    [
        (
            lambda: {"land_cover": layer(square(150), cover=["lawn"])},
            "existing_features",
            "on 25 %",
        ),
        (lambda: {"existing": dem(level, 151, 3)}, "existing_features", "200 ft"),
        (
            lambda: dict.fromkeys(("existing", "proposed"), dem(plane(2), 160, 2)),
            "proposed_contours",
            "same",
        ),
        (
            lambda: {"existing": dem(level, 160, 2), "proposed": dem(Pad(), 35)},
            "proposed_contours",
            "not meet",
        ),
        (
            lambda: {"controls": layer(Point(0, 0), type=["diversion"])},
            "proposed_diversion",
            "size: DV-1",
        ),
        (
            lambda: {
                "existing_utilities": [
                    layer(
                        *(LineString([(0, y), (99, y)]) for y in (0, 9)), name=["Sewer", "Electric"]
                    )
                ]
            },
            "existing_works",
            ": Sewer (existing utility).",
        ),
    ],
)
def test_a_part_is_not_taken_for_the_whole(inputs, item, words):
    row = row_of(item, **inputs())
    assert (row.status, words in lacking(row)) == ("missing", True)


@pytest.mark.parametrize("is_sound", [False, True])
def test_the_checklist_shows_only_what_the_plan_holds(is_sound):
    site, step_ft = square(200), 0.01 if is_sound else 5
    plan = make_plan(
        site=site,
        existing=dem(lambda x, y: np.round(hill(5, 100)(x, y) / step_ft) * step_ft, 110, 5.0),
        stockpiles=layer(
            box(-10, -10, 20, 10), protection=["Tarp" if is_sound else "None required"]
        ),
        parcels=layer(site, *[box(100, -100, 300, 100)] * is_sound),
        land_cover=layer(site, cover=["lawn" if is_sound else "woods"]),
        woodland=layer(),
        **NOTHING_NEAR,
    )
    rows = checklist_rows(plan)
    items = "existing_contours", "existing_boundary", "existing_woodland", "proposed_stockpiles"
    assert [rows[item].status for item in items] == ["shown" if is_sound else "missing"] * 4
