"""Each feature of an agency's layer counts as what its code says."""

import pytest
from shapely import LineString, box

from erosion_control.core.model.roles import Role
from support.in_memory import Checked, layer, make_plan
from support.readers import Noted

SITE, PILE = box(0, 0, 400, 400), box(0, 0, 20, 20)


def strips(shape=box, **columns):
    """One feature for each value, 10 ft wide: the first lies 10 ft east of the pile, then 20..."""
    count = len(next(iter(columns.values())))
    return layer(*(shape(30 + 10 * n, 0, 40 + 10 * n, 20) for n in range(count)), **columns)


def line(west, south, _, north):
    return LineString([(west, south), (west, north)])


def apart(west, south, _, north):
    """A zone that touched a floodway would be its fringe."""
    return box(west, south, west + 5, north)


def read(**layers):
    """The plan of a pile beside the layers, and the notes on reading them."""
    plan = make_plan(site=SITE, stockpiles=PILE, **layers)
    return plan, Noted(plan.input_notes)


def nearest_ft(plan):
    return Checked(plan).figure("nearest_ft")


def kinds(plan, role):
    """By the number of each strip that was kept."""
    return {
        round((each.geometry.bounds[0] - 30) / 10): each.details.get("kind", each.kind.name.lower())
        for each in plan.with_role(role)
    }


@pytest.mark.parametrize(
    "columns",
    [
        {"FCODE": ["42000.0", "36700", "33600", "46,007"], "REACHCODE": ["1"] * 4},
        {"ftype": ["428", "343", "336", "460"]},
        {"FTYPE": ["Pipeline", "DamWeir", "CanalDitch", "Stream/River"], "FCODE": [None] * 4},
    ],
)
def test_nhd_s_codes_are_read_however_they_are_written(columns):
    plan, notes = read(hydrography=strips(line, **columns))
    assert (nearest_ft(plan), notes.warned("codes")) == (30, False)


def test_streams_given_as_ditches_are_pointed_out():
    plan, notes = read(ditches=strips(line, FCode=["42800", "46006", "33600"]))
    assert nearest_ft(plan) == 20
    assert notes.warned("1 feature", "HYDROGRAPHY")


def test_a_user_s_own_codes_do_not_overrule_their_type():
    plan, notes = read(hydrography=strips(line, fcode=["428"], type=["creek"]))
    assert (nearest_ft(plan), notes.assumed("read as")) == (10, False)


def test_the_dnr_s_codes():
    expected = {508: "stream", 505: "ditch", 704: None, "Sewage Disposal Pond": "stormwater_pond"}
    expected |= dict.fromkeys((705, 708, 709), "stormwater_pond")
    expected |= dict.fromkeys((502, 504, 507, 610, 701, 702, 703, 710), "water")
    plan, _ = read(hydrography=strips(HYDROTYPE=list(expected)))
    assert kinds(plan, Role.HYDROGRAPHY) == {n: k for n, k in enumerate(expected.values()) if k}
    assert plan.input_notes.warnings == ()


@pytest.mark.parametrize(
    ("columns", "feet", "kind"),
    [
        ({"WETLAND_CLASS_DESC": ["Upland", "Road", "Forested, Scrub/shrub"]}, 30, "wetland"),
        ({"WETLAND_CL": ["Filled/drained wetland, Forested", "Deep water lake"]}, 20, "lake"),
        ({"wetland_code": ["U", "ROAD", "T3/E2K"]}, 30, "wetland"),
        ({"WETCODE": ["U", "W0Hx"]}, 20, "pond"),
        ({"ATTRIBUTE": ["U", "R2UBH"], "WETLAND_TY": ["Other", "Riverine"]}, 20, "stream"),
        ({"ATTRIBUTE": ["PEM1C"], "WETLAND_TYPE": [None]}, 10, "wetland"),
        ({"WETLAND_TYPE": ["Road ditch wetland"]}, 10, "wetland"),
        ({"WETLAND_CL": ["Upland"], "kind": ["wetland"]}, 10, "wetland"),
    ],
)
def test_not_every_polygon_of_an_inventory_is_a_wetland(columns, feet, kind):
    plan, notes = read(wetlands=strips(**columns))
    assert nearest_ft(plan) == feet
    assert [each.kind.name.lower() for each in plan.with_role(Role.WETLANDS)] == [kind]
    assert not notes.warned("codes")


def test_an_unknown_class_of_an_inventory_is_a_wetland():
    plan, notes = read(wetlands=strips(WETLAND_CODE=["ZZ9", None, "U"], name=["a", "b", "c"]))
    assert (nearest_ft(plan), kinds(plan, Role.WETLANDS)) == (10, {0: "wetland", 1: "wetland"})
    assert notes.warned("blank", "'ZZ9'")


def test_fema_s_floodways():
    subtypes = [1020, 1030, 1040, 1050, 1200, 1210, 1220, 1230, 1240]
    subtypes += ["AREA OF SPECIAL CONSIDERATION", "DENSITY FRINGE AREA"]
    subtypes += ["1 PCT CONTAINED IN STRUCTURE, COMMUNITY ENCROACHMENT", "COASTAL FLOODPLAIN", 1020]
    plan, _ = read(floodplains=strips(apart, FLD_ZONE=[*["AE"] * 13, "X"], ZONE_SUBTY=subtypes))
    floodways = dict.fromkeys(range(12), "floodway")
    assert kinds(plan, Role.FLOODPLAINS) == floodways | {12: "floodplain"}
