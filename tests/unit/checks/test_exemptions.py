"""Each exemption of 105-4(a)(2) covers its own activity, and no other work."""

from dataclasses import replace

import pytest
from shapely import LineString, box

from erosion_control.core.model.roles import Role
from erosion_control.core.model.settings import Exemption, OtherTrigger
from support.ground import Pad, level, raised, square, valley
from support.in_memory import Checked, dem, layer, none_but, tasks
from support.permit_sites import (
    TINY,
    cover,
    ends,
    job,
    north_south,
    pipe,
    small_job,
    stream,
    strip,
    structure,
    verdict,
    yard,
)

BORE = LineString([(-100, -75), (-100, 75)])
HOUSE, LOT = box(-28, -22, 28, 22), square(70)
RUN = LineString([(-210, 0), (210, 0)])


def lot(limits=None, /, **more):
    return job(limits or box(0, 0, 30, 30), **{"site": square(1000), "earthwork_cy": 5} | more)


def utility(feet, method=None):
    return layer(LineString([(-300, -100), (feet - 300, -100)]), method=[method])


def bored(limits, proposed, line=BORE, /, **more):
    utilities = pipe(line, method="bored")
    return job(limits, proposed, exemption=Exemption.TRENCHLESS, utilities=utilities, **more)


@pytest.mark.parametrize(
    ("exemption", "other_work", "permit"),
    [
        (Exemption.FARMING, "nothing", "exempt"),
        (Exemption.FARMING, "building", "required"),
        (Exemption.FARMING, "dredging", "required"),
        (Exemption.FARMING, "earthwork", "required"),
        (Exemption.FARMING, "unknown earthwork", "required"),
        (Exemption.MAINTENANCE, "building", "required"),
        (Exemption.MAINTENANCE, "paving", "exempt"),
        (Exemption.MAINTENANCE, "new main", "required"),
        (Exemption.HIGHWAY, "building", "required"),
        (Exemption.HIGHWAY, "earthwork", "exempt"),
        (Exemption.FEDERAL, "home", "required"),
        (Exemption.STATE_AGENCY, "building", "exempt"),
    ],
)
def test_each_exemption_covers_only_its_own_activity(exemption, other_work, permit):
    more = {
        "dredging": {"other_triggers": {OtherTrigger.DREDGING}},
        "earthwork": {"earthwork_cy": 5000},
        "unknown earthwork": {"earthwork_cy": None},
        "home": {"one_two_family": True},
        "new main": {"utilities": pipe(LineString([(0, -225), (0, 225)]))},
    }.get(other_work, {})
    if other_work in ("building", "paving"):
        more = {"structures": [structure(square(70), other_work)]}
    if other_work == "paving":
        more["structures"].append(layer(square(70), kind=["paving"]))
    assert job(square(100), exemption=exemption, **more).permit.status == permit


@pytest.mark.parametrize(
    ("exemption", "permit"), [(Exemption.FARMING, "required"), (Exemption.STATE_AGENCY, "exempt")]
)
def test_the_engineer_overrides_an_exemption_but_not_the_exclusion(exemption, permit):
    overridden = {OtherTrigger.ENGINEER_OVERRIDE}
    assert lot(exemption=exemption, other_triggers=overridden).permit.status == permit


# Plowed and bored utilities


def test_an_open_cut_is_not_an_exempt_bore():
    assert lot(utilities=utility(500), exemption=Exemption.TRENCHLESS).permit.status == "required"


def test_a_bore_does_not_exempt_the_grading_beside_it():
    assert (
        lot(
            square(100), utilities=utility(500, "bored"), exemption=Exemption.TRENCHLESS
        ).permit.status
        == "required"
    )


def test_a_bore_does_not_exempt_the_fill_beside_it():
    pad = Pad(30, 30, 3, 3)
    assert verdict(bored(pad.toe, pad, hydrography=stream(60))) == ("required", "d")


def test_a_bore_does_not_exempt_dredged_sediment():
    pad = Pad(14, 14, 1.5, 3)
    assert verdict(bored(pad.toe, pad, other_triggers={OtherTrigger.DREDGING})) == ("required", "e")


@pytest.mark.parametrize("limits", [None, strip(BORE, 30)])
def test_a_bore_alone_is_exempt_with_its_working_strip(limits):
    assert bored(limits, level, hydrography=stream(60)).permit.status == "exempt"


def test_small_work_beside_a_bore_is_judged_by_itself():
    result = bored(strip(BORE, 30) | TINY, level, hydrography=stream(60))
    assert result.permit.status == "no_trigger_met"
    assert (result.figure("disturbed_sqft"), *ends(result, "area_trigger")) == (
        4500 + 144,
        144,
        144,
    )


def test_fill_over_a_bore_is_no_part_of_it():
    filled = raised(level, (strip(BORE, 20), 1))
    assert verdict(bored(strip(BORE, 20), filled, hydrography=stream(60))) == ("required", "d")


@pytest.mark.parametrize(
    ("withheld", "permit"), [({}, "required"), ({"existing": None}, "undetermined")]
)
def test_a_bore_down_a_valley_is_not_exempt_for_want_of_a_dem(withheld, permit):
    line = LineString([(0, 200), (0, -230)])
    given = {"existing": dem(valley, (-250, -250, 250, 500), 5.0)} | withheld
    assert bored(strip(line, 2), None, line, **given).permit.status == permit


@pytest.mark.parametrize(
    ("other", "sqft"), [("woods", 8400), ("wooded cover", 8400), ("kept woods", 0), ("path", 8400)]
)
def test_a_bore_exempts_no_clearing_and_no_shoulder_of_other_work(other, sqft):
    more = {
        "woods": {"woodland": square(480)},
        "wooded cover": {"land_cover": cover(square(480), "woods")},
        "kept woods": {"woodland": layer(square(480), fate=["kept"])},
        "path": {"structures": structure(box(-210, -5, 210, 5), "paving")},
    }[other]
    bore = layer(RUN, method=["bored"])
    result = small_job(
        box(-210, -10, 210, 10), exemption=Exemption.TRENCHLESS, utilities=bore, **more
    )
    assert result.finding("area_trigger/site").measured == sqft


def test_a_plowed_run_that_may_lie_in_a_channel_leaves_the_permit_open():
    run_line = LineString([(-140, 0), (140, 0)])
    plowed = {"utilities": layer(run_line, method=["plowed"]), "exemption": Exemption.TRENCHLESS}
    assert (
        small_job(run_line.buffer(10, cap_style="flat"), **plowed).permit.status == "undetermined"
    )


# Farming and routine maintenance


def test_fill_beside_a_stream_is_not_plainly_farming():
    pad = Pad(30, 30, 3, 3)
    result = job(pad.toe, pad, exemption=Exemption.FARMING, hydrography=stream(60))
    assert verdict(result) == ("required", "d")
    assert result.status("farming_exemption/site") == "needs_judgement"


@pytest.mark.parametrize(("side_ft", "is_exempt"), [(90, False), (30, True)])
def test_a_farm_s_stockpile_shows_the_earth_that_it_moves(side_ft, is_exempt):
    result = small_job(square(120), exemption=Exemption.FARMING, stockpiles=square(side_ft))
    assert (result.permit.status == "exempt") == is_exempt


@pytest.mark.parametrize(
    ("sqft", "permit"), [(217_799, "exempt"), (217_800, "required"), (217_801, "required")]
)
def test_maintenance_is_exempt_under_five_acres(sqft, permit):
    assert lot(box(0, 0, 500, sqft / 500), exemption=Exemption.MAINTENANCE).permit.status == permit


def test_maintenance_that_moves_much_earth_is_questioned():
    result = lot(exemption=Exemption.MAINTENANCE, earthwork_cy=6000)
    assert result.permit.status == "required"
    assert result.status("maintenance_exemption/site") == "needs_judgement"


@pytest.mark.parametrize(
    ("work", "status"),
    [
        ("paving", "not_checked"),
        ("paving on open space", "not_checked"),
        ("overlay", "met"),
        ("armor", "not_checked"),
        ("stone in a ditch", "met"),
        ("razing", "not_applicable"),
    ],
)
def test_maintenance_paves_only_what_is_shown_to_be_paved(work, status):
    new = structure(LOT, "paving")
    more = {
        "paving": {"structures": new},
        "paving on open space": {"structures": new, "land_cover": cover(LOT, "developed_open")},
        "overlay": {"structures": [new, structure(LOT, "paving", "existing")]},
        "armor": {"armored": LOT},
        "stone in a ditch": {"armored": box(-35, -8, 35, 8), "ditches": RUN},
        "razing": {"structures": structure(HOUSE, "building", "removed")},
    }[work]
    assert (
        small_job(LOT, exemption=Exemption.MAINTENANCE, **more).status("maintenance_exemption/site")
        == status
    )


@pytest.mark.parametrize(("status", "permit"), [("proposed", False), ("existing", True)])
def test_a_new_ditch_is_not_routine_maintenance(status, permit):
    ditches = [layer(RUN, status=[status], width_ft=["8"])]
    none = {"none_present": none_but(Role.DITCHES)}
    result = small_job(RUN.buffer(10), exemption=Exemption.MAINTENANCE, ditches=ditches, **none)
    assert (result.permit.status == "exempt") == permit


@pytest.mark.parametrize(
    ("exemption", "before", "status"),
    [
        (Exemption.FARMING, "cropland", "not_applicable"),
        (Exemption.MAINTENANCE, "woods", "not_applicable"),
        (Exemption.MAINTENANCE, "gravel", "met"),
    ],
)
def test_new_paving_is_neither_farming_nor_maintenance(exemption, before, status):
    covers = [cover(square(200), before), cover(square(50), "impervious", "proposed")]
    result = yard(exemption=exemption, land_cover=covers)
    name = "farming" if exemption == Exemption.FARMING else "maintenance"
    assert result.status(f"{name}_exemption/site") == status


@pytest.mark.parametrize(
    ("proposed", "in_ditch", "status"),
    [
        (Pad(20, 20, 5, 2), False, "needs_judgement"),
        (raised(level, (box(-6, -22, 6, 22), -2)), False, "needs_judgement"),
        (raised(level, (box(-6, -22, 6, 22), -2)), True, "met"),
        (raised(level, (square(48), 0.3)), False, "met"),
    ],
    ids=["fill", "pit", "cleaned ditch", "overlay"],
)
def test_maintenance_keeps_the_line_and_grade(proposed, in_ditch, status):
    ditches = [north_south(0)] if in_ditch else None
    result = yard(level, proposed, exemption=Exemption.MAINTENANCE, ditches=ditches)
    assert result.status("maintenance_exemption/site") == status


@pytest.mark.parametrize(
    ("kind", "status", "claim"),
    [
        ("building", "to be built", "not_applicable"),
        ("building", "future", "needs_judgement"),
        ("building", "existing", "met"),
        ("paving", "future", "met"),
    ],
)
def test_a_building_of_unknown_status_may_be_no_part_of_a_highway(kind, status, claim):
    result = job(LOT, exemption=Exemption.HIGHWAY, structures=structure(HOUSE, kind, status))
    assert result.status("highway_exemption/site") == claim


@pytest.mark.parametrize(("word", "claim"), [("other", "needs_judgement"), (None, "met")])
@pytest.mark.parametrize("role", ["culverts", "woodland"])
def test_an_unknown_word_may_be_more_than_maintenance(role, word, claim):
    shape = RUN if role == "culverts" else box(100, 100, 190, 200)
    drawn = {role: layer(shape, status=[word], fate=[word])}
    result = job(LOT, exemption=Exemption.MAINTENANCE, **drawn)
    assert result.status("maintenance_exemption/site") == claim


@pytest.mark.parametrize(
    ("exemption", "step", "is_exempt"),
    [
        (Exemption.FARMING, "building", False),
        (Exemption.FARMING, "paving", False),
        (Exemption.FARMING, "clearing", True),
        (Exemption.MAINTENANCE, "building", False),
        (Exemption.MAINTENANCE, "paving", True),
    ],
)
def test_the_schedule_may_show_building_that_is_not_drawn(exemption, step, is_exempt):
    result = job(square(100), exemption=exemption, tasks=tasks((step, "05-03", "06-30")))
    assert (result.permit.status == "exempt") is is_exempt


@pytest.mark.parametrize("exemption", [Exemption.FARMING, Exemption.HIGHWAY])
def test_a_building_that_could_not_be_read_may_not_be_exempt(exemption):
    whole = job(square(100), exemption=exemption, structures=structure(TINY, status="existing"))
    plan = whole.analysis.plan
    assert whole.permit.status == "exempt"
    assert Checked(replace(plan, known=plan.known - {Role.STRUCTURES})).permit.status != "exempt"


@pytest.mark.parametrize(("old_y", "status"), [(30, "needs_judgement"), (2, "met")])
def test_maintenance_lays_pipe_only_where_there_is_one(old_y, status):
    culverts = [
        layer(LineString([(-30, y), (30, y)]), status=[state], size_in=["12"])
        for y, state in ((0, "proposed"), (old_y, "removed"))
    ]
    result = small_job(LOT, exemption=Exemption.MAINTENANCE, culverts=culverts)
    assert result.status("maintenance_exemption/site") == status
