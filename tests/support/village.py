"""A small job for the village's side: a 400 ft square, with a creek 20 ft to its west."""

from pathlib import Path

from shapely import LineString, box

from .inputs import layer
from .plans import add, new_plan, records
from .printed import text_of
from .running import ONLY_FINDINGS, run

SITE = box(0, 0, 400, 400)
SMALL_SITE, SMALL_EXTENT = box(140, 160, 260, 240), (120, 140, 280, 260)
CREEK = LineString([(-20, -300), (-20, 700)])
# 30 by 100 ft, on the east side.
WETLAND = box(360, 150, 390, 250)
SIGNED = {"ruled_by": "Village engineer", "ruled_on": "2027-03-01", "reason": "A berm is there"}
_made = {}


def creek():
    return layer(CREEK, name=["Mill Creek"], kind=["stream"])


def pile(gap_ft, north_ft):
    """Its toe is `gap_ft` from the creek."""
    return box(gap_ft - 20, north_ft, gap_ft + 10, north_ft + 30)


FIRST = {"A": pile(20, 40), "B": pile(21, 140), "C": pile(22, 240)}
SECOND = {"A": pile(60, 40), "B": pile(21, 140), "C": pile(70, 240), "D": pile(23, 340)}


def submittal(name="plan.gpkg", piles=None, **inputs):
    """`piles` are by name. A plan that differs only in them and its county is made just once."""
    if inputs.keys() - {"COUNTY"}:
        return _new_submittal(name, piles, inputs)
    path, key = Path(name).absolute(), (*(piles or {}).items(), *inputs.items())
    if key in _made:
        path.write_bytes(_made[key])
    else:
        _made[key] = Path(_new_submittal(name, piles, inputs)).read_bytes()
    return str(path)


def _new_submittal(name, piles, inputs):
    own = {
        "SITE": layer(SITE, name=["Mill Lane"]),
        "DISTURBANCE": layer(box(0, 0, 350, 400)),
        "HYDROGRAPHY": [creek()],
        "NONE_PRESENT": [1, 2, 3, 4, 5],
    }
    if piles:
        own["STOCKPILES"] = layer(*piles.values(), name=list(piles))
    return new_plan(name, **own | inputs)


def small_lot():
    """For tests with ground, which is slow to route: 120 by 80 ft, amid the usual site."""
    return {"SITE": layer(SMALL_SITE), "DISTURBANCE": layer(SMALL_SITE)}


def overlay(plan, **inputs):
    """Filed in review.gpkg."""
    filed = {"REVIEW": str(Path("review.gpkg").absolute())}
    return run("overlay", PLAN=plan, **filed | ONLY_FINDINGS | inputs)


def rule(kind, review="review.gpkg", **columns):
    add(review, "rulings", kind=kind, **SIGNED | columns)


def comments():
    return {row["number"]: (row["key"], row["state"]) for row in records("review.gpkg", "comments")}


def letter(plan, decision, **inputs):
    result = run("reviewletter", PLAN=plan, REVIEW="review.gpkg", DECISION=decision, **inputs)
    return " ".join(text_of(result["OUTPUT"]).split()), result
