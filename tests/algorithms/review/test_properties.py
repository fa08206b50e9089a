"""What holds for any plan, tried on random ones. PROPERTY_SEEDS=100 tries more of them."""

import os
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import shapely
from pytest import approx
from shapely import affinity
from shapely.ops import substring

from support.random_jobs import SITE, random_job
from support.running import ONLY_FINDINGS, run

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", "6"))))

WORST_FIRST = ("not_met", "needs_judgement", "not_checked", "met", "not_applicable")
LEAKS = ("overland_flow", "channel_flow", "before_water")
# A job with no layer of its own piles, pipes or inlets has none, so those cannot be withheld.
INPUTS = (
    *("EXISTING_DEM", "PROPOSED_DEM", "DISTURBANCE", "CONTROLS", "SCHEDULE", "COUNTY", "SOILS"),
    *("HYDROGRAPHY", "WETLANDS", "ROADS", "DITCHES", "LAND_COVER", "STRUCTURES", "CONFIRM_FACTORS"),
)


def reviewed(job):
    return run("review", **job.inputs(), **ONLY_FINDINGS).document


@cache
def as_drawn(seed):
    """The review that each property starts from. It is only to be read."""
    return reviewed(random_job(seed))


def of_rule(review, *rules):
    return [each for each in review["findings"] if each["key"].split("/")[0] in rules]


def verdicts(review):
    """The worst of each rule, since subjects are renamed when a job is turned or cut up."""
    rules = {each["key"].split("/")[0] for each in review["findings"]}
    found = {
        rule: min((each["status"] for each in of_rule(review, rule)), key=WORST_FIRST.index)
        for rule in rules
    }
    return found | {"permit": review["permit"]["status"]}


def test_withholding_an_input_never_gives_a_pass(seed):
    job, rng = random_job(seed), np.random.default_rng(seed)
    whole = verdicts(as_drawn(seed))
    for withheld in [[INPUTS[seed % 7]], *rng.permutation(INPUTS).reshape(-1, 2)[:3]]:
        without = verdicts(reviewed(replace(job, withheld=tuple(withheld))))
        for rule, status in without.items():
            if status in ("met", "no_trigger_met") and not is_about_the_work(rule, withheld):
                assert whole.get(rule, status) == status, (rule, withheld)


def is_about_the_work(rule, withheld):
    """A trigger is met when it applies. Traps and pads are work, of which there is then less."""
    is_extent = rule in ("permit", "limits_shown")
    return rule.endswith("_trigger") or (is_extent and "CONTROLS" in withheld)


def test_a_lesser_control_never_lets_less_get_away(seed):
    seed += 0 if random_job(seed).controls else 1000
    job = random_job(seed)
    (shape, key, details), *others = job.controls
    lesser = {
        "shrunk": [(half_of(shape), key, details)],
        "delayed": [(shape, key, details | {"date_in": "2027-04-15"})],
        "removed": [],
    }
    whole = as_drawn(seed)
    for how, control in lesser.items():
        less = reviewed(replace(job, controls=[*control, *others]))
        assert tons(less) >= tons(whole) - 0.01, how
        assert uncaught_acres(less) >= uncaught_acres(whole), how
        for rule in (*LEAKS, "sediment_discharge"):
            assert verdicts(less)[rule] != "met" or verdicts(whole)[rule] != "not_met", how


def half_of(shape):
    if shape.area:
        return shape & affinity.scale(shape, 1, 0.5, origin=(0, shape.bounds[3]))
    return substring(shape, 0.25, 0.75, normalized=True)


def tons(review):
    return max(each["measured"] or 0 for each in of_rule(review, "sediment_discharge"))


def uncaught_acres(review):
    """That of the sheet flow, where none leaves by a channel."""
    if verdicts(review)["channel_flow"] == "not_met":
        return np.inf
    return sum(each["measured"] or 0 for each in of_rule(review, "overland_flow"))


def test_the_verdicts_do_not_depend_on_how_the_job_is_drawn(seed):
    job, rng = random_job(seed), np.random.default_rng(seed)
    whole = verdicts(as_drawn(seed))
    redrawn = {
        "moved and turned": replace(
            job, turn_deg=rng.uniform(0, 360), shift_ft=rng.uniform(-500, 500, 2)
        ),
        "reprojected": replace(job, crs=f"EPSG:{rng.choice([4326, 3071, 2289])}"),
        "split": job.split(),
    }
    for how, other in redrawn.items():
        assert verdicts(reviewed(other)) == whole, how
    for rule, status in verdicts(reviewed(replace(job, cell_ft=rng.choice([1.5, 3])))).items():
        assert {status, whole.get(rule)} != {"met", "not_met"}, rule


def test_every_acre_leaves_somewhere_or_ponds_once(seed):
    rng = np.random.default_rng(seed)
    job, (x0, y0), depth_ft = random_job(seed), rng.uniform(-60, 60, 2), rng.choice([0, 2, 12])

    def with_a_pit(x, y):
        return job.proposed(x, y) - depth_ft * np.maximum(1 - np.hypot(x - x0, y - y0) / 35, 0)

    turned = replace(job, proposed=with_a_pit, turn_deg=rng.uniform(0, 360))
    result = run("review", **turned.inputs())
    for name in ("drainage_areas", "existing_drainage_areas"):
        areas = result.table(name)
        assert sum(area["onsite_acres"] for area in areas) == approx(SITE.area / 43560, abs=0.003)
        shapes = [area["shape"] for area in areas]
        assert shapely.area(shapes).sum() == approx(SITE.area, rel=0.002)
        assert shapely.union_all(shapes).area == approx(SITE.area, rel=0.002)
