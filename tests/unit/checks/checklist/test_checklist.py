"""The checklist: data prove what they can, and nothing else is ever ticked."""

import numpy as np
import pytest
from shapely import LineString, Point, box

from erosion_control.core.model.paperwork import Answer, Contact, Party, Response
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
            "proposed_trapping",
            disturbance=square(100),
            inlets=inlets,
            culverts=layer(),
            controls=controls(*each),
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
    assert any("April 1, 2027 to August 20, 2027" in each.text for each in row(steps).evidence)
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


def pad_site():
    return {"existing": dem(level, 110, 2), "proposed": dem(Pad(), 110, 2)}


@pytest.mark.parametrize(
    ("item", "withheld"),
    [
        ("proposed_contours", "existing"),
        ("existing_woodland", "disturbance"),
        ("proposed_trapping", "inlets"),
    ],
)
def test_an_item_is_missing_without_what_could_tell_against_it(item, withheld):
    given = pad_site() | {
        "disturbance": square(150),
        "woodland": box(80, -100, 100, 100),
        "controls": controls((LineString([(-80, -80), (80, -80)]), "silt_fence", {})),
        "inlets": layer(),
        "culverts": layer(),
    }
    assert row_of(item, square(200), **given).is_complete
    assert row_of(item, square(200), **given | {withheld: None}).status == "missing"


@pytest.mark.parametrize(("side_ft", "status"), [(100, "missing"), (200, "shown")])
@pytest.mark.parametrize(
    "work",
    [
        {"controls": controls((box(60, 0, 90, 30), "sediment_trap", {}))},
        {"utilities": LineString([(0, 0), (90, 0)])},
        {"woodland": layer(box(60, 0, 90, 30), fate=["lost"])},
    ],
)
def test_the_disturbed_area_is_shown_only_if_it_holds_the_work(work, side_ft, status):
    assert row_of("narrative_areas", disturbance=square(side_ft), **work).status == status


@pytest.mark.parametrize(("status", "is_short"), [("proposed", True), ("existing", False)])
def test_the_cover_that_is_proposed_does_not_map_the_existing_site(status, is_short):
    row = row_of("existing_features", land_cover=layer(SITE, cover=["lawn"], status=[status]))
    assert ("Cover is mapped on 0" in lacking(row)) == is_short


@pytest.mark.parametrize(("word", "status"), [("TBD", "missing"), ("?", "missing"), ("A", "shown")])
def test_a_placeholder_fills_no_field(word, status):
    installer = {"contacts": {Party.INSTALLER: Contact(*[word] * 5)}}
    assert (
        row_of("home_installer", paperwork=installer, one_two_family=True, site=square(100)).status
        == status
    )
    facts = {"facts": {"receiving_water": word}}
    assert row_of("narrative_receiving_water", paperwork=facts).status == status


@pytest.mark.parametrize(("word", "status"), [("wetland", "missing"), ("lawn", "shown")])
def test_a_stockpile_that_may_be_inside_its_setback_is_not_shown_to_keep_it(word, status):
    pile, beside = layer(square(20), protection=["Tarp"]), layer(box(20, 0, 90, 90), cover=[word])
    row = row_of("proposed_stockpiles", stockpiles=pile, land_cover=beside, **NOTHING_NEAR)
    assert row.status == status
