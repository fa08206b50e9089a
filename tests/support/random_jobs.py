"""Small jobs drawn at random, some sound and some not, that can be moved, turned and cut up."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

import numpy as np
import shapely
from shapely import LineString, Point, affinity, box
from shapely.ops import substring

from . import in_memory
from .controls import controls
from .ground import BASE_FT, Pad, ridged_valley
from .inputs import DANE, dem, layer, square
from .schedules import schedule

SITE = box(-110, -110, 110, 90)
DATES = {"date_in": "2027-03-12", "date_out": "2027-11-30"}
STEPS = ("clearing", "rough_grading", "temporary_cover", "stone_base", "building", "paving")
STEPS += ("final_grading", "stabilization")


@dataclass(frozen=True)
class Job:
    existing: object
    proposed: object
    layers: dict
    """For each parameter, its shapes, and the details that they share."""
    controls: list
    rows: list
    turn_deg: float = 0
    shift_ft: tuple = (0, 0)
    cell_ft: float = 2
    crs: str = DANE
    withheld: tuple = field(default=())
    steps: list = field(default_factory=list)
    """The construction schedule, which only `plan` takes."""

    def plan(self):
        """The job in memory, with its cover derived from its steps."""
        bounds = np.round(np.array(self._moved(SITE.buffer(30)).bounds) / 6) * 6
        layers = {
            name.lower(): in_memory.layer(
                *map(self._moved, shapes),
                **{column: _each(value, shapes) for column, value in details.items()},
            )
            for name, (shapes, details) in self.layers.items()
            if name not in self.withheld
        }
        drawn = [(self._moved(shape), key, details) for shape, key, details in self.controls]
        return in_memory.make_plan(
            existing=in_memory.dem(self._moved_ground(self.existing), bounds, self.cell_ft),
            proposed=in_memory.dem(self._moved_ground(self.proposed), bounds, self.cell_ft),
            controls=in_memory.controls(*drawn),
            tasks=tuple(self.steps),
            county="Dane",
            confirmed=in_memory.ALL_FACTORS,
            **layers,
        )

    def inputs(self):
        bounds = np.round(np.array(self._moved(SITE.buffer(30)).bounds) / 6) * 6
        drawn = [(self._moved(shape), key, details) for shape, key, details in self.controls]
        inputs = {
            name: layer(
                *map(self._moved, shapes),
                crs=self.crs,
                **{column: [value] * len(shapes) for column, value in details.items()},
            )
            for name, (shapes, details) in self.layers.items()
        } | {
            "EXISTING_DEM": dem(self._moved_ground(self.existing), bounds, self.cell_ft),
            "PROPOSED_DEM": dem(self._moved_ground(self.proposed), bounds, self.cell_ft),
            "CONTROLS": controls(*drawn, crs=self.crs) or [layer()],
            "SCHEDULE": schedule(*self.rows),
            "COUNTY": "Dane",
            "CONFIRM_FACTORS": True,
        }
        return {name: value for name, value in inputs.items() if name not in self.withheld}

    def split(self):
        """With its limits, its waters and its fences each drawn in two pieces."""
        layers = {
            name: (
                [half for shape in shapes for half in _halves(shape)],
                {c: np.repeat(v, 2).tolist() if type(v) is list else v for c, v in details.items()},
            )
            for name, (shapes, details) in self.layers.items()
            if name in ("DISTURBANCE", "HYDROGRAPHY", "WETLANDS", "ROADS")
        }
        drawn = [
            (piece, key, details)
            for shape, key, details in self.controls
            for piece in (_halves(shape) if key in ("silt_fence", "diversion") else [shape])
        ]
        return replace(self, layers=self.layers | layers, controls=drawn)

    def _moved(self, shape):
        turned = affinity.rotate(shape, self.turn_deg, origin=(0, 0))
        return affinity.translate(turned, *self.shift_ft)

    def _moved_ground(self, ground):
        cos, sin = np.cos(np.radians(self.turn_deg)), np.sin(np.radians(self.turn_deg))

        def moved(x, y):
            x, y = x - self.shift_ft[0], y - self.shift_ft[1]
            return ground(x * cos + y * sin, y * cos - x * sin)

        return moved


def random_job(seed):
    """Work on a hillside that falls south, above a fence or a trap, a road and some water."""
    rng = np.random.default_rng(seed)

    def chance(share):
        return rng.random() < share

    half_ft, depth_ft = rng.uniform(25, 60), rng.uniform(30, 70)
    ridge_ft = depth_ft + rng.choice([2, 2, 15])
    existing = ridged_valley(rng.uniform(1.5, 6.5), ridge_ft, rng.choice([0, 0, 1, 4]), 100)
    pad = Pad(16, 8, 2.5, rng.choice([3, 4])) if chance(0.4) else Pad(h=0)

    def proposed(x, y):
        return existing(x, y) + pad(x, y - depth_ft / 2) - BASE_FT

    drawn, practice = [], ""
    if chance(0.5):
        reach_ft = half_ft + rng.choice([6, 6, 6, -15])
        corners = [(-reach_ft, 12), (-reach_ft, -2), (reach_ft, -2), (reach_ft, 12)]
        drawn, practice = [(LineString(corners), "silt_fence", DATES)], "silt_fence"
    elif chance(0.85):
        trap = box(-12, -18 - rng.choice([10, 45, 45]), 12, -18)
        drawn, practice = [(trap, "sediment_trap", DATES)], "sediment_trap"
        for x in (-half_ft - 15, half_ft + 15):
            drawn.append((LineString([(x, -2), (0, -20)]), "diversion", DATES | {"depth_in": 18}))
    if chance(0.7):
        apron = box(80, -110, 104, -110 + rng.choice([50, 50, 35]))
        drawn.append((apron, "tracking_pad", DATES | {"depth_in": 12}))
    if pad.h and chance(0.6):
        mat = affinity.translate(pad.toe.buffer(2), 0, depth_ft / 2)
        drawn.append((mat, "slope_mat", {"date_in": "2027-03-16"}))

    water_ft = rng.choice([-85, -150, -400])
    pile = Point(rng.uniform(-15, 15), rng.uniform(12, 18)).buffer(7, quad_segs=4)
    soil = {"surface_texture": "Silt loam", "k_factor": "0.37", "hydro_group": "B"}
    layers = {
        "SITE": ([SITE], {}),
        "DISTURBANCE": ([box(-half_ft, 0, half_ft, depth_ft)], {}),
        "STOCKPILES": ([pile] * chance(0.5), {}),
        "HYDROGRAPHY": ([LineString([(-300, water_ft), (-40, water_ft)])] * chance(0.5), {}),
        "WETLANDS": ([box(-100, water_ft - 10, -30, water_ft + 15)] * chance(0.4), {}),
        "ROADS": ([box(-200, -134, 200, -110)], {}),
        "SOILS": ([square(2000)], soil | {"hydric_percent": "0"}),
        "LAND_COVER": ([square(2000)], {"cover": "cropland"}),
        "STRUCTURES": ([], {}),
        **{name: ([], {}) for name in ("DITCHES", "CORRIDORS", "FLOODPLAINS")},
    }
    seeded, grown = [("04-30", "06-29"), ("09-12", "11-11")][chance(0.3)]
    rows = [
        ("2027-03-16", "bare", practice),
        (f"2027-{seeded}", "seed_and_mulch", practice),
        (f"2027-{grown}", "end"),
    ]
    return Job(existing, proposed, layers, drawn, rows)


def random_staged_job(seed):
    """One with a control, a building, paving and a schedule. An odd seed has two phases."""
    job = next(each for each in map(random_job, range(seed * 50, seed * 50 + 50)) if each.controls)
    rng, [work] = np.random.default_rng(seed), job.layers["DISTURBANCE"][0]
    west, _, east, north = work.bounds
    built = [box(west + 4, north - 14, -6, north - 4), box(6, 4, east - 4, 14)]
    layers = {"STRUCTURES": (built, {"kind": ["building", "paving"], "status": "proposed"})}
    phases = ["1", "2"] if seed % 2 else [""]
    if seed % 2:
        halves = [box(west, 0, 0, north), box(0, 0, east, north)]
        layers["DISTURBANCE"] = (halves, {"phase": phases})
    steps = [("controls", "03-10", "03-12"), ("removal", "11-30", "11-30")]
    for number, phase in enumerate(phases):
        day = date(2027, 3, 16) + timedelta(40 * number)
        for activity in STEPS:
            end = day + timedelta(int(rng.integers(0, 5 if activity == "stabilization" else 14)))
            steps.append((activity, f"{day:%m-%d}", f"{end:%m-%d}", phase))
            day = end + timedelta(int(rng.integers(1, 4)))
    return replace(job, layers=job.layers | layers, steps=list(in_memory.tasks(*steps)))


def _each(value, shapes):
    return value if isinstance(value, list) else [value] * len(shapes)


def _halves(shape):
    if shape.geom_type == "LineString":
        return [substring(shape, *span, normalized=True) for span in ((0, 0.45), (0.45, 1))]
    west, south, east, north = shape.bounds
    left = shapely.box(west - 1, south - 1, west + 0.45 * (east - west), north + 1)
    return [shape & left, shape - left]
