"""The slopes that a designer draws in place of those found on the terrain."""

import math

import numpy as np
import shapely

from ...errors import InputError
from ...model.details import K_FACTOR, SLOPE_GROUND, SLOPE_PERCENT
from ...model.grid import Floats, Grid
from ...model.periods import Ground
from ...model.plan import Feature, Plan
from ...model.shapes import LINE, parts
from ...text import say
from ..soils import HIGHEST_K
from .search import grade_percent
from .terrain import GROUNDS, Erodibility
from .usle import Slope

CONDITIONS = {ground: condition for condition, ground in GROUNDS.items()}


def drawn_slopes(feature: Feature, plan: Plan, soils: Erodibility) -> dict[Ground, Slope]:
    """For the ground that it names, or else for both. Its length is the line's."""
    line = max(parts(shapely.line_merge(feature.geometry), LINE), key=lambda part: part.length)
    xy = shapely.get_coordinates(line.interpolate(np.linspace(0, 1, 50), normalized=True))
    k, soil, factors = soils.along(xy)
    if given_k := feature.detail(K_FACTOR):
        k, factors = given_k, (plan.methods.stated("textures", feature.name, k=given_k),)
    if not k <= HIGHEST_K:
        raise InputError(
            say(
                "The drawn slope '{name}' has no usable K factor: give SOILS under it, or its "
                "own k_factor, from 0 to 1.",
                name=feature.name,
            )
        )
    slopes = {}
    for ground in Ground:
        if feature.detail(SLOPE_GROUND) in (ground.name.lower(), SLOPE_GROUND.default):
            fall_ft = _height_ft(xy[0], ground, plan) - _height_ft(xy[-1], ground, plan)
            percent = feature.detail(SLOPE_PERCENT) or grade_percent(abs(fall_ft), line.length)
            if not math.isnan(percent):
                downhill = line.reverse() if fall_ft < 0 else line
                size = float(percent), max(round(line.length), 1)
                method = plan.methods.ls_method
                slopes[ground] = Slope(
                    *size, k, method, soil, factors, downhill, feature.name, ground
                )
    if not slopes:
        raise InputError(
            say(
                "The drawn slope '{name}' has no ground under an end: move it, give its "
                "slope_percent, or set its ground to stripped, graded or both.",
                name=feature.name,
            )
        )
    return slopes


def _height_ft(xy: Floats, ground: Ground, plan: Plan) -> float:
    """NaN where the plan has no such ground."""
    around = Grid((xy[0] - 0.5, xy[1] + 0.5), (1.0, 0.0), (0.0, -1.0), (1, 1))
    heights_ft = plan.ground(around).get(CONDITIONS[ground])
    return math.nan if heights_ft is None else float(heights_ft[0, 0])
