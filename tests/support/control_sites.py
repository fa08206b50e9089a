"""Sites in memory for the checks of controls, with the controls and schedules that suit them."""

from shapely import LineString, box

from erosion_control.core.checks.review import CONTROL_CHECKS, DRAINAGE_CHECKS

from .ground import hill, hollow, square
from .in_memory import (
    ALL_FACTORS,
    NOTHING_NEAR,
    Checked,
    controls,
    dem,
    layer,
    make_plan,
    periods,
    tasks,
)

CHECKS = (*DRAINAGE_CHECKS, *CONTROL_CHECKS)
ONE_SUMMER = [
    ("controls", "04-28", "04-30"),
    ("rough_grading", "05-03", "06-30"),
    ("final_grading", "07-01", "07-09"),
    ("stabilization", "07-12", "07-14"),
    ("removal", "09-15", "09-16"),
]
MAY = [("controls", "04-28", "04-30"), ("rough_grading", "05-03", "05-25")]
MAY += [("stabilization", "05-26", "05-28"), ("removal", "08-01", "08-02")]
AUGUST = [("controls", "08-10", "08-12"), ("rough_grading", "08-16", "09-02")]
AUGUST += [("stabilization", "09-03", "09-05"), ("removal", "11-10", "11-11")]
PHASES = [*((*step, "1") for step in MAY), *((*step, "2") for step in AUGUST)]

# The ground and the site of a wide field, and limits that reach down to y = -38.
FIELD = hill(3, 10), box(-220, -50, 220, 60)
TO_THE_FENCE = box(-175, -38, 175, 10)

# What `on_slope` works on, a fence below it, and berms that lead its runoff to a pool.
SLOPE, WORK = hill(3, 102), box(-40, 0, 40, 60)
U = LineString([(-50, 8), (-50, -2), (50, -2), (50, 8)])
FENCE = U, "silt_fence", {}
BERM_LINES = [LineString([(x, -2), (0, -20)]) for x in (-55, 55)]
BERMS = [(line, "diversion", {"depth_in": 18}) for line in BERM_LINES]
POOL = box(-12, -66, 12, -18)


def on_site(ground, site, limits, /, *drawn, margin_ft=40, checks=CHECKS, **others):
    """The ground is the same before and after. Each control is a shape, a type and its details."""
    both = dem(ground, site.buffer(margin_ft).bounds, 2)
    given = {"site": site, "disturbance": limits, "existing": both, "proposed": both}
    given["controls"] = controls(*drawn)
    return Checked(make_plan(**NOTHING_NEAR | given | others), *checks)


def in_season(*terms, **others):
    return on_site(*terms, tasks=tasks(*ONE_SUMMER), **others)


def on_slope(*drawn, ground=SLOPE, **others):
    """Work of 80 by 60 ft in silt loam, which drains south to y = 0."""
    soils = layer(square(2000), surface_texture=["Silt loam"], hydro_group=["B"])
    site = box(-80, -80, 80, 110)
    return on_site(ground, site, WORK, *drawn, margin_ft=20, **{"soils": soils} | others)


def in_hollow(*drawn, limits, **others):
    """A drainage way runs south along x = 0, and falls 2 %."""
    return on_site(hollow, square(160), limits, *drawn, channel_acres=0.15, **others)


def scheduled(steps, *drawn, **others):
    return on_slope(*drawn, tasks=tasks(*steps), **others)


def phased(steps, **others):
    """Two work areas side by side, each with its own phase and fence."""
    fences = [
        (LineString([(x, 8), (x, -2), (x + 56, -2), (x + 56, 8)]), "silt_fence", {"phase": phase})
        for x, phase in ((-68, "1"), (12, "2"))
    ]
    limits = layer(box(-60, 0, -20, 60), box(20, 0, 60, 60), phase=["1", "2"])
    return scheduled(steps, *fences, disturbance=limits, ground=hill(4, 62), **others)


def fence(west, east, y, **details):
    """With its ends turned 10 ft uphill."""
    line = LineString([(west, y + 10), (west, y), (east, y), (east, y + 10)])
    return line, "silt_fence", details


def pieces(*xs, y=-38):
    return [
        (LineString([(a, y), (b, y)]), "silt_fence", {})
        for a, b in zip(xs[::2], xs[1::2], strict=True)
    ]


def trap(shape=POOL, **details):
    return shape, "sediment_trap", {"depth_in": 36, **details}


def fenced_cover(*rows):
    """The inputs of soil loss, with a schedule of days and covers that claims a silt fence."""
    dated = ((f"2027-{day}", name, "silt_fence" * (name != "end")) for day, name in rows)
    soils = layer(square(2000), surface_texture=["Silt loam"], k_factor=["0.37"])
    return {"periods": periods(*dated), "soils": soils, "county": "Dane", "confirmed": ALL_FACTORS}
