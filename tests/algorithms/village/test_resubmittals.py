"""An applicant who would rather change the drawing than mend the fault, over several rounds."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from shapely import LineString, Point, affinity, box

from support.checkout import RELEASED
from support.controls import controls
from support.ground import hill, valley
from support.inputs import NOTHING_NEAR, dem, layer
from support.plans import add, copied, new_plan, records, sql
from support.running import ONLY_FINDINGS, run
from support.village import CREEK, FIRST, SECOND, comments, letter, overlay, pile, rule, submittal

PLANS = RELEASED
SETBACK, INLET = "stockpile_setback/A", "inlet_protection/I-1"
GROUND, EXTENT = hill(3, 30), (-100, -80, 100, 60)
FENCE = LineString([(-50, -22), (-50, -32), (50, -32), (50, -22)])


def states():
    return dict(comments().values())


def lot(name, *drawn, **inputs):
    """A slope with a fence below the work, and an inlet in it that has no protection."""
    ground = dem(GROUND, EXTENT, 2)
    own = {
        "SITE": layer(box(-70, -60, 70, 40)),
        "DISTURBANCE": layer(box(-40, -30, 40, 30)),
        "EXISTING_DEM": ground,
        "PROPOSED_DEM": ground,
        "INLETS": layer(Point(0, -10), name=["I-1"]),
        "CONTROLS": controls((FENCE, "silt_fence", {"name": "SF"}), *drawn),
    }
    return new_plan(name, **NOTHING_NEAR | own | inputs)


def first_round(make_plan):
    """Returns a fixture that files a first submittal once, and gives its folder."""

    @pytest.fixture(scope="module")
    def made(tmp_path_factory):
        with chdir(folder := tmp_path_factory.mktemp("first_round")):
            overlay(make_plan())
        return folder

    return made


lot_round = first_round(lambda: lot("1.gpkg"))
piles_round = first_round(lambda: submittal("1.gpkg", {"A": pile(20, 40), "B": pile(90, 240)}))


def resumed(folder):
    """Returns the first submittal, with a copy of its review in the test's own folder."""
    shutil.copy(folder / "review.gpkg", ".")
    return str(folder / "1.gpkg")


def with_piles(plan, piles, name="2.gpkg"):
    plan = revised(plan, "DELETE FROM stockpiles", name=name)
    for pile_name, shape in piles.items():
        add(plan, "stockpiles", shape, name=pile_name)
    return plan


def revised(plan, *statements, name="2.gpkg"):
    plan = copied(plan, name)
    for statement in statements:
        sql(plan, statement)
    return plan


@pytest.mark.parametrize(
    "trick",
    [
        "DELETE FROM inlets",
        "UPDATE inlets SET status = 'removed'",
        "UPDATE inlets SET status = 'proposed'",
    ],
)
def test_an_inlet_that_is_drawn_away_still_needs_protection(lot_round, trick):
    result = overlay(revised(resumed(lot_round), trick))
    assert (result.status(INLET), result["DISCREPANCIES"]) == ("not_met", 1)
    assert (states()[INLET], states()["earlier_shown/inlet I-1"]) == ("open", "open")


def test_an_inlet_that_is_agreed_to_be_gone_needs_none(lot_round):
    overlay(gone := revised(resumed(lot_round), "DELETE FROM inlets"))
    rule("waiver", key="earlier_shown/inlet I-1")
    overlay(gone)
    assert (states()[INLET], states()["earlier_shown/inlet I-1"]) == ("withdrawn", "waived")


def test_a_plan_without_its_inlets_culverts_and_piles_resolves_nothing():
    ground = dem(valley, EXTENT, 2)
    first = lot(
        "1.gpkg",
        EXISTING_DEM=ground,
        PROPOSED_DEM=ground,
        INLETS=layer(Point(20, 10), name=["I-1"]),
        CULVERTS=layer(LineString([(0, -22), (0, -55)]), name=["Road"]),
        STOCKPILES=layer(box(-38, 5, -28, 15), name=["A"]),
        WETLANDS=[layer(box(-65, 0, -55, 20))],
        NONE_PRESENT=[0, 2, 3, 4, 5],
    )
    tables = ("inlets", "culverts", "stockpiles")
    second = revised(first, *(f"DELETE FROM {table}" for table in tables))
    result = run("compareplans", PLAN=second, PREVIOUS=first, **ONLY_FINDINGS)
    listed = json.loads(Path(result["COMPARISON"]).read_text(encoding="utf-8"))["comments"]
    outcomes = {comment["key"]: comment["outcome"] for comment in listed}
    assert result["RESOLVED"] == 0
    assert {outcomes[key] for key in (INLET, "inlet_protection/Road", SETBACK)} == {"open"}
    assert outcomes["earlier_shown/culvert Road"] == "new"


@pytest.mark.parametrize("change", ["kind = 'pipe'", "kind = 'lake'", "status = 'proposed'"])
def test_a_stream_that_is_retyped_is_still_measured_to(piles_round, change):
    result = overlay(
        revised(first := resumed(piles_round), f"UPDATE hydrography_lines SET {change}")
    )
    assert result.finding(SETBACK)["measured"] == 20
    assert states() == {SETBACK: "open", "earlier_shown/stream Mill Creek": "open"}
    overlay(with_piles(first, {"A": pile(40, 40)}, "3.gpkg"))
    assert set(states().values()) == {"resolved"}


def test_a_stream_that_is_corrected_to_the_village_s_is_no_removal():
    ours = {"HYDROGRAPHY": [layer(CREEK, name=["Mill Creek"], kind=["stream"])]}
    astray = [layer(affinity.translate(CREEK, -40), name=["Mill Creek"], kind=["stream"])]
    assert overlay(submittal("1.gpkg", HYDROGRAPHY=astray), **ours)["DISCREPANCIES"] == 1
    assert overlay(submittal("2.gpkg"), **ours)["DISCREPANCIES"] == 0


@pytest.mark.parametrize(
    ("piles", "state"),
    [
        ({"B": pile(90, 240)}, "open"),
        ({"A": pile(90, 240)}, "open"),
        ({"A": box(60, 40, 62, 42), "B": pile(90, 240)}, "open"),
        ({"C": pile(20, 300), "B": pile(90, 240)}, "open"),
        ({"A": pile(30, 40), "B": pile(90, 240)}, "resolved"),
        ({"C": pile(60, 120), "B": pile(90, 240)}, "resolved"),
    ],
    ids=["dropped", "name taken", "token", "still too near", "moved", "moved and renamed"],
)
def test_a_pile_s_comment_is_resolved_only_by_moving_it(piles_round, piles, state):
    overlay(with_piles(resumed(piles_round), piles))
    assert [found for _, found in comments().values()] == [state]


def test_a_pile_that_is_moved_clear_is_mended_though_the_roads_were_never_given():
    unknown = {"NONE_PRESENT": [1, 2, 4, 5]}
    overlay(first := submittal("1.gpkg", {"A": pile(20, 40)}, **unknown))
    result = overlay(with_piles(first, {"A": pile(60, 40)}))
    assert (result.status(SETBACK), states()) == ("not_checked", {SETBACK: "resolved"})


@pytest.mark.parametrize(
    ("trick", "state"), [("name = 'SF'", "open"), ("name = 'Bad'", "resolved")]
)
def test_a_faulty_control_may_go_if_others_do_its_work(trick, state):
    wetland = {"WETLANDS": [layer(box(45, 32, 69, 39))], "NONE_PRESENT": [0, 2, 3, 4, 5]}
    in_wetland = (LineString([(50, 35), (65, 35)]), "silt_fence", {"name": "Bad"})
    overlay(first := lot("1.gpkg", in_wetland, INLETS=None, **wetland))
    overlay(revised(first, f"DELETE FROM control_lines WHERE name = 'Bad' OR {trick}"))
    assert states()["control_location/Bad"] == state


def test_a_fault_that_was_mended_is_open_again_when_its_evidence_is_withheld(lot_round):
    second = revised(resumed(lot_round))
    add(second, "control_points", Point(0, -10), type="inlet_protection")
    assert (overlay(second)["DISCREPANCIES"], states()[INLET]) == (0, "resolved")
    overlay(lot("3.gpkg", (Point(0, -10), "inlet_protection", {}), PROPOSED_DEM=None))
    assert (states()[INLET], states()["earlier_shown/input proposed"]) == ("open", "open")


def test_a_bank_that_is_passed_off_as_existing_or_left_out_still_needs_mat():
    def banked(x, y):
        return GROUND(x, y) + (4 - ((abs(x) - 10).clip(abs(y) - 8)).clip(0) / 3).clip(0)

    bank, key = dem(banked, EXTENT, 2), "slope_matting/site"
    overlay(first := lot("1.gpkg", PROPOSED_DEM=bank))
    overlay(lot("2.gpkg", EXISTING_DEM=bank, PROPOSED_DEM=bank))
    assert (states()[key], states()["earlier_shown/ground"]) == ("open", "open")
    overlay(lot("3.gpkg"))
    assert (states()[key], states()["grading_shown/site"]) == ("open", "open")
    add(first, "control_areas", box(-30, -28, 30, 28), type="slope_mat")
    overlay(first)
    assert {states()[k] for k in (key, "earlier_shown/ground", "grading_shown/site")} == {
        "resolved"
    }


def test_soils_and_a_boundary_cannot_change_unremarked():
    def soils(k):
        return [layer(box(-50, -50, 450, 450), musym=["PnB"], k_factor=[k])]

    overlay(submittal("1.gpkg", SOILS=soils("0.37")))
    assert overlay(submittal("2.gpkg", SOILS=soils("0.37"), COUNTY="Dane"))["OPEN_COMMENTS"] == 0
    overlay(submittal("3.gpkg", SOILS=soils("0.1"), SITE=layer(box(0, 0, 360, 400))))
    assert states() == {"earlier_shown/soils": "open", "earlier_shown/boundary": "open"}


@pytest.mark.parametrize(
    ("shape", "ditch", "status"),
    [
        (pile(20, 40), None, "waived"),
        (box(0, 45, 25, 70), None, "waived"),
        (box(0, 0, 90, 130), None, "not_met"),
        (box(0, 40, 33, 70), None, "not_met"),
        (pile(20, 200), None, "not_met"),
        (pile(20, 40), LineString([(0, 92), (90, 92)]), "not_met"),
    ],
    ids=["same", "smaller", "13 times", "a tenth more", "moved", "near a ditch too"],
)
def test_a_waiver_is_of_the_pile_that_was_seen(piles_round, shape, ditch, status):
    second = with_piles(resumed(piles_round), {"A": shape})
    if ditch:
        add(second, "ditches", ditch)
    rule("waiver", key=SETBACK)
    assert overlay(second).status(SETBACK) == status


def test_a_waiver_of_any_finding_lapses_when_it_gets_worse(lot_round):
    key, first = "overland_flow/site", resumed(lot_round)
    overlay(bare := revised(first, "DELETE FROM control_lines"))
    rule("waiver", key=key)
    add(third := revised(bare, name="3.gpkg"), "control_points", Point(60, 35), type="washout")
    assert overlay(third).status(key) == "waived"
    add(third, "disturbance", box(40, -30, 50, 30))
    assert overlay(third).status(key) == "not_met"


@pytest.mark.parametrize(("east_ft", "status"), [(370, "waived"), (385, "needs_judgement")])
def test_so_does_a_waiver_of_a_finding_that_had_no_comment(east_ft, status):
    def plan(name, east_ft, **inputs):
        fen = {"WETLANDS": [layer(box(360, 150, 390, 250))], "NONE_PRESENT": [2, 3, 4, 5]}
        return submittal(name, DISTURBANCE=layer(box(0, 0, east_ft, 400)), **fen, **inputs)

    overlay(plan("1.gpkg", 370))
    rule("waiver", key=(key := "sensitive_ground/wetlands"))
    assert overlay(plan("2.gpkg", east_ft, COUNTY="Dane")).status(key) == status


def test_a_waiver_survives_another_crs(piles_round):
    resumed(piles_round)
    rule("waiver", key=SETBACK)
    site = layer(box(0, 0, 400, 400), crs="EPSG:2930", name=["Mill Lane"])
    result = overlay(submittal("2.gpkg", {"A": pile(20, 40)}, SITE=site))
    assert (result.status(SETBACK), result["DISCREPANCIES"]) == ("waived", 0)


@pytest.mark.parametrize("sample", ["village_format_1.zip", "review_format_2.zip"])
@pytest.mark.parametrize(
    ("shape", "status"), [(FIRST["B"], "waived"), (box(1, 100, 91, 230), "not_met")]
)
def test_a_stored_waiver_outlasts_a_change_of_wording(piles_round, sample, shape, status):
    shutil.unpack_archive(PLANS / sample)
    sql("review.gpkg", "UPDATE rulings SET text = 'Pile B lies 21.0 ft off Mill Creek (stream).'")
    second = with_piles(piles_round / "1.gpkg", SECOND | {"B": shape})
    assert [overlay(second).status("stockpile_setback/B") for _ in "ab"] == [status, status]
    assert {row["key"]: row["value"] for row in records("review.gpkg", "review_info")}[
        "format"
    ] == "2"


def test_a_waiver_outlasts_a_change_of_wording_within_one_version(piles_round):
    shutil.unpack_archive(PLANS / "review_format_2.zip")
    for table, column in (("rulings", "text"), ("finding_bases", "basis")):
        reworded = f"replace({column}, 'is 21.0 ft from', 'lies 21.0 ft off')"
        sql("review.gpkg", f"UPDATE {table} SET {column} = replace({reworded}, '0.1.0', '0.2.0')")
    second = with_piles(piles_round / "1.gpkg", SECOND)
    assert overlay(second).status("stockpile_setback/B") == "waived"


def test_a_waiver_of_format_1_holds_on_its_own_plan_wherever_that_is_now_marked(lot_round):
    key = "overland_flow/site"
    overlay(bare := revised(resumed(lot_round), "DELETE FROM control_lines"))
    sql("review.gpkg", f"DELETE FROM comments WHERE key = '{key}'")
    add("review.gpkg", "comments", Point(65, 35), key=key, state="waived")
    rule("waiver", key=key)
    assert overlay(bare).status(key) == states()[key] == "waived"


def test_a_comparison_counts_a_waiver():
    overlay(first := submittal("1.gpkg", FIRST))
    rule("waiver", key="stockpile_setback/B")
    result = run(
        "compareplans",
        PLAN=with_piles(first, SECOND),
        PREVIOUS=first,
        REVIEW="review.gpkg",
        **ONLY_FINDINGS,
    )
    assert [result[each] for each in ("RESOLVED", "OPEN", "NEW", "WAIVED")] == [2, 0, 1, 1]


def test_a_permit_repeats_only_the_conditions_that_are_still_open():
    """The second submittal is reviewed without the register, which falls behind."""
    letter(first := submittal("1.gpkg", FIRST), 2, REGISTER="register.gpkg")
    overlay(with_piles(first, FIRST | {"A": pile(60, 40)}))
    run("permitstep", REGISTER="register.gpkg", SITE_NAME="Mill Lane", STEP=1, OUTPUT=None)
    [issued] = records("register.gpkg", "permit_history")
    assert [f"Stockpile {name} " in issued["text"] for name in "ABC"] == [False, True, True]


def test_a_stream_that_may_move_a_little_may_not_move_again(piles_round):
    def with_creek(west_ft, name):
        plan = revised(first, "DELETE FROM hydrography_lines", name=name)
        shape = affinity.translate(CREEK, -west_ft)
        add(plan, "hydrography_lines", shape, name="Mill Creek", kind="stream")
        return plan

    first = resumed(piles_round)
    assert overlay(second := with_creek(3, "2.gpkg")).finding(SETBACK)["measured"] == 20
    rule("waiver", key="earlier_shown/stream Mill Creek")
    assert overlay(second).finding(SETBACK)["measured"] == 23
    assert states()[SETBACK] == "open"
    assert overlay(with_creek(60, "3.gpkg")).finding(SETBACK)["measured"] == 20


def test_a_misplaced_plan_may_come_again_in_its_place():
    ours = {"PARCELS": layer(box(0, 0, 400, 400))}
    astray = layer(box(30_000, 0, 30_400, 400))
    overlay(submittal("1.gpkg", SITE=astray, DISTURBANCE=astray, HYDROGRAPHY=[]), **ours)
    assert states() == {"boundary_shown/site": "open"}
    overlay(submittal("2.gpkg"), **ours)
    assert states() == {"boundary_shown/site": "resolved"}
