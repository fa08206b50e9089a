"""The clocks of 105-7 in a plan's review, and its questions. Day 0 is 1 April."""

from contextlib import chdir
from datetime import date, timedelta
from pathlib import Path

import pytest
from shapely import LineString, box

from erosion_control.core.storage.plan_file.saving import MEASURED, fingerprint
from support.inputs import NOTHING_NEAR, layer
from support.plans import add, checklist_of, copied, new_plan, put, sql
from support.running import ONLY_FINDINGS, WITH_HTML, run

SITE, LIMITS, PILE = box(0, 0, 400, 200), box(0, 0, 300, 200), box(100, 80, 140, 120)
FENCE = LineString([(5, 5), (295, 5)])
# Each step is at its limit: 30 days from the permit, 14 idle days, and 7 from final grading.
AT_THE_LIMITS = {
    "permit": (0, 0),
    "controls": (3, 5),
    "clearing": (5, 10),
    "cropland": (28, 30),
    "rough_grading": (11, 20),
    "building": (21, 34),
    "final_grading": (35, 40),
    "stabilization": (45, 47),
    "removal": (47, 48),
}
CLOCKS = ("controls_first", "cropland_cover", "idle_ground", "final_cover", "controls_removed")
ASKED = {
    "terrain_fit": ("105-7(b)(1)", "terrain"),
    "least_disturbance": ("105-7(b)(3)", "vegetation"),
    "prevention": ("105-7(b)(5)", "prevention"),
    "dewatering": ("105-7(c)(4)i", "dewatering"),
    "dust": ("105-7(c)(4)j", "dust"),
    "topsoil": ("105-7(c)(4)k", "topsoil"),
    "waste": ("105-7(c)(4)l", "waste"),
    "clean_up": ("105-7(c)(4)m", "clean_up"),
    "removal": ("105-7(c)(4)p", "removal"),
    "chemicals": ("105-7(c)(5)", "chemicals"),
    "wisdot_matrix": ("105-6(a)(4)", "matrix"),
}


def day(number):
    return (date(2027, 4, 1) + timedelta(number)).isoformat()


def schedule(plan, phase="", **steps):
    for activity, span in steps.items():
        if span is not None:
            dates = dict(zip(("starts", "ends"), map(day, span), strict=False))
            add(plan, "schedule", phase=phase, activity=activity, **dates)


def pile(plan, name, stay=(), protection=""):
    dates = dict(zip(("date_in", "date_out"), map(day, stay), strict=False))
    add(plan, "stockpiles", PILE, name=name, protection=protection, **dates)


def fence(plan, name, stay, **columns):
    dates = dict(zip(("date_in", "date_out"), map(day, stay), strict=False))
    add(plan, "control_lines", FENCE, name=name, **({"type": "silt_fence"} | dates | columns))


def clocks(result):
    return [result.status(f"{key}/site") for key in CLOCKS]


@pytest.fixture(scope="module")
def template(plugin, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("schedule")):
        cover = [layer(SITE, cover=["cropland"])]
        return new_plan(
            SITE=layer(SITE), DISTURBANCE=layer(LIMITS), LAND_COVER=cover, **NOTHING_NEAR
        )


@pytest.fixture
def plan(template):
    return copied(template)


def test_a_schedule_at_every_limit_meets_them(plan):
    schedule(plan, **AT_THE_LIMITS)
    fence(plan, "F", (5, 47))
    pile(plan, "brief", (10, 24))
    pile(plan, "left", (10, 25))
    pile(plan, "seeded", (10,), "Silt fence; seed if idle over 14 days")
    pile(plan, "seeded late", (10,), "Seed if idle over 30 days")
    pile(plan, "not seeded", (10,), "No seed")
    pile(plan, "undated")
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert clocks(result) == ["met"] * 5
    assert [result.finding(f"{key}/site")["measured"] for key in CLOCKS[1:4]] == [30, 14, 7]
    exposure = result.finding("exposure/site")
    assert (exposure["status"], exposure["measured"]) == ("needs_judgement", 47 - 5)
    piles = ("brief", "seeded", "left", "seeded late", "not seeded", "undated")
    assert [result.status(f"idle_pile/{name}") for name in piles] == [
        *["met"] * 2,
        *["needs_judgement"] * 3,
        "not_checked",
    ]


@pytest.mark.parametrize(
    ("change", "missed", "measured"),
    [
        ({"controls": (3, 6)}, "controls_first", None),
        ({"cropland": (28, 31)}, "cropland_cover", 31),
        ({"rough_grading": (11, 19)}, "idle_ground", 15),
        ({"final_grading": (35, 39)}, "final_cover", 8),
        ({"removal": (46, 48)}, "controls_removed", None),
    ],
)
def test_one_day_more_misses_that_limit_alone(plan, change, missed, measured):
    schedule(plan, **AT_THE_LIMITS | change)
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert clocks(result) == ["not_met" if key == missed else "met" for key in CLOCKS]
    assert result.finding(f"{missed}/site")["measured"] == measured


def test_temporary_cover_holds_idle_ground_but_not_a_stockpile(plan):
    schedule(plan, **AT_THE_LIMITS | {"rough_grading": (11, 19)})
    for start, cover in ((5, "bare"), (34, "mulch"), (35, "bare"), (47, "end")):
        add(plan, "cover_schedule", starts=day(start), cover=cover)
    pile(plan, "fenced", (10, 40), "Silt fence")
    pile(plan, "tarped", (10, 40), "Silt fence and tarp")
    only_typed = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert only_typed.status("idle_ground/site") == "needs_judgement"
    schedule(plan, temporary_cover=(34, 34))
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert clocks(result) == ["met"] * 5
    assert result.status("idle_pile/tarped") == "met"
    fenced = result.finding("idle_pile/fenced")
    assert (fenced["status"], fenced["measured"]) == ("not_met", 15)


def test_controls_are_held_to_their_own_dates_and_phases(plan):
    steps = {"controls": (0, 1), "clearing": (2, 10), "final_grading": (11, 20)}
    schedule(plan, "1", **steps, stabilization=(21, 22))
    later = {activity: (start + 60, end + 60) for activity, (start, end) in steps.items()}
    schedule(plan, "Phase 2", **later, stabilization=(81, 88))
    fence(plan, "first", (2, 22), phase="1")
    fence(plan, "late", (63,), phase="2")
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    for key in ("controls_first", "final_cover", "controls_removed"):
        assert [result.status(f"{key}/phase {n}") for n in (1, 2)] == ["met", "not_met"]
    assert "late" in result.finding("controls_first/phase 2")["summary"]
    assert "removed: late" in result.finding("controls_removed/phase 2")["summary"]
    # Nothing is bare between the phases.
    assert result.finding("idle_ground/site")["measured"] == 0


def test_what_is_not_dated_is_never_met(plan):
    schedule(plan, **AT_THE_LIMITS | {"clearing": (), "stabilization": (47, 45), "permit": ()})
    result = run("reviewplan", PLAN=plan, **ONLY_FINDINGS)
    assert [*clocks(result), result.status("exposure/site")] == ["not_checked"] * 6


def test_an_answer_is_quoted_and_follows_what_was_measured(plan):
    answers = {statement: f"<b>Our {statement}</b>" for _, statement in ASKED.values()}
    del answers["dewatering"], answers["dust"]
    before = fingerprint(Path(plan), MEASURED)
    put(plan, "statements", **answers)
    add(plan, "checklist", item="standards_dewatering", answer="not_applicable", note="Dry site")
    after = fingerprint(Path(plan), MEASURED)
    sql(plan, "INSERT INTO schedule (activity) VALUES ('clearing')")
    assert len({before, after, fingerprint(Path(plan), MEASURED)}) == 3
    result = run("reviewplan", PLAN=plan, **WITH_HTML)
    assert result.status("dust/site") == "not_checked"
    for key, (_, statement) in ASKED.items():
        if key != "dust":
            finding = result.finding(f"{key}/site")
            assert finding["status"] == "needs_judgement"
            assert answers.get(statement, "Dry site") in finding["summary"]
    report = Path(result["REPORT"]).read_text(encoding="utf-8")
    assert report.index("The rest of the chapter") < report.index("&lt;b&gt;Our")
    assert {clause for clause, _ in ASKED.values()} - {
        row["clause"] for row in checklist_of(plan).values()
    } == {f"105-7(c)(4){letter}" for letter in "jlm"}  # 105-9(b)(4) asks these three


def test_loose_layers_name_each_clause_once():
    findings = run("review", SITE=layer(SITE), **ONLY_FINDINGS).document["findings"]
    for clause in ("(b)(2)", "(b)(3)", "(b)(5)", "(c)(5)", *(f"(c)(4){x}" for x in "ijklmnop")):
        assert [f["status"] for f in findings if f["clause"] == f"105-7{clause}"] == ["not_checked"]
