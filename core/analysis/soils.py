"""Looks up a plan's soils: which lies at a point, and its hydrologic group, texture and K."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import shapely
from shapely import Geometry

from ..model.columns import (
    K_FACTOR,
    K_SUBSOIL,
    MAP_UNIT,
    SOIL_GROUP,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
)
from ..model.factors import Factor, Factors, Reliability
from ..model.grid import Floats, Ints
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind
from ..model.settings import Methods
from .distances import prepared

HYDROLOGIC_GROUPS = ("A", "B", "C", "D")
MAX_K_FACTOR = 1
MIN_SHARE = 0.001


class ShapeFinder:
    """Finds which of some shapes holds each point. Two threads may not share one.

    It joins raw coordinates to the shapes. `geopandas.sjoin` must first make a geometry of each
    point, and takes several times as long.
    """

    def __init__(self, shapes: Sequence[Geometry]) -> None:
        self._bounds = shapely.bounds(shapes).reshape(-1, 4)
        self._indexed = cache(lambda index: prepared(shapes[index]))

    def first_holding(self, xy: Floats) -> Ints:
        """Returns the index of the first shape that holds each point; -1 where none does."""
        found, (x, y), bounds = np.full(len(xy), -1), xy.T, self._bounds
        if not found.size:
            return found
        is_near = (bounds[:, :2] <= (x.max(), y.max())).all(axis=1)
        is_near &= (bounds[:, 2:] >= (x.min(), y.min())).all(axis=1)
        eastwards = np.argsort(x)
        sorted_x = x[eastwards]
        for index in np.flatnonzero(is_near).tolist():
            west, south, east, north = bounds[index]
            near = eastwards[sorted_x.searchsorted(west) : sorted_x.searchsorted(east, "right")]
            near = near[(found[near] < 0) & (y[near] >= south) & (y[near] <= north)]
            if near.size:
                found[near[shapely.intersects_xy(self._indexed(index), x[near], y[near])]] = index
        return found


def soil_name(soil: Feature) -> str:
    """Returns the name of a soil's map unit, or else that of the feature."""
    return str(soil.detail(MAP_UNIT) or soil.name or "unnamed soil")


def hydrologic_group(soil: Feature) -> str:
    """Returns a soil's group from A to D, or a blank if it is not known.

    A dual group counts as D, since nothing shows that the land is drained.
    """
    group = str(soil.detail(SOIL_GROUP) or "")
    return group[-1] if group in SOIL_GROUP.choices else ""


def texture_key(text: str, factors: Factors) -> str:
    """Returns the texture class in a soil survey's words, or a blank if there is none.

    "Gravelly fine sandy loam" is sandy_loam.
    """
    words = re.sub(r"\b(very|fine|coarse) ", "", " ".join(re.findall("[a-z]+", text.lower())))
    keys = sorted(factors["textures"], key=len, reverse=True)
    return next((key for key in keys if f" {key.replace('_', ' ')} " in f" {words} "), "")


def texture_keys(soil: Feature, factors: Factors) -> list[str]:
    """Returns the texture classes of a soil's surface and subsoil, as far as they are known."""
    textures = (soil.detail(column) or "" for column in (SURFACE_TEXTURE, SUBSOIL_TEXTURE))
    return [key for text in textures if (key := texture_key(text, factors))]


def erodibility(soil: Feature, methods: Methods, factors: Factors) -> Factor | None:
    """Returns the higher of the surface's and the subsoil's K, since grading lays either bare."""
    given = [soil.details.get(column.name) for column in (K_FACTOR, K_SUBSOIL)]
    if known := [k for k in given if k is not None and 0 < k <= MAX_K_FACTOR]:
        source = "The plan's soil map: the higher of surface and subsoil"
        return Factor("textures", soil_name(soil), {"k": max(known)}, Reliability.PUBLISHED, source)
    rows = [factors["textures"][key] for key in texture_keys(soil, factors)]
    return methods.vouched(max(rows, key=lambda row: row["k"])) if rows else None


def soils_on_site(plan: Plan) -> list[tuple[Feature, float]]:
    """Returns one feature of each map unit with the unit's share of the site, largest first."""
    units: dict[str, tuple[Feature, float]] = {}
    for soil in plan.of(FeatureKind.SOIL):
        if (share := soil.geometry.intersection(plan.site).area / plan.site.area) > MIN_SHARE:
            first, earlier = units.get(soil_name(soil), (soil, 0.0))
            units[soil_name(soil)] = first, earlier + share
    return sorted(units.values(), key=lambda each: -each[1])
