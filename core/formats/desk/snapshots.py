"""The text in which a review file keeps a submittal's drawing and a finding's basis: JSON."""

import json
import re
from dataclasses import asdict, fields
from typing import Any

import numpy as np
import shapely

from ...model.casefile import Basis, Drawing
from ...model.findings import Status
from ...model.grid import Grid, Heights
from ...model.plan import Condition, Feature
from ...model.roles import Kind, Role

# How format 1 gave the size and the place of a pile.
PILE = re.compile(r"([\d.]+) sq ft at (-?[\d.]+), (-?[\d.]+)")
SHAPES = ("place", "point")
DIGITS = 3


def basis_text(basis: Basis | None) -> str:
    """Returns a basis as it is stored; blank for none."""
    if basis is None:
        return ""
    values = {name: value for name, value in vars(basis).items() if value not in (None, "")}
    values |= {name: shapely.to_wkt(values[name], 8) for name in SHAPES if name in values}
    return json.dumps(values, ensure_ascii=False, default=float)


def read_basis(text: str) -> Basis | None:
    """Returns a stored basis, or None if there is none that can be read."""
    if pile := PILE.fullmatch(text):
        return Basis(pile=(float(pile[1]), float(pile[2]), float(pile[3])))
    try:
        stored = json.loads(text)
        values = {each.name: stored[each.name] for each in fields(Basis) if each.name in stored}
        readers: dict[str, Any] = dict.fromkeys(SHAPES, shapely.from_wkt)
        readers |= {"status": Status, "pile": tuple}
        values |= {name: read(values[name]) for name, read in readers.items() if name in values}
    except (ValueError, TypeError, shapely.GEOSException):
        return None
    return Basis(**values)


def drawing_text(drawing: Drawing) -> str:
    """Returns a drawing as it is stored."""
    features = [
        {
            "id": each.id,
            "role": each.role.name,
            "kind": each.kind.name,
            "name": each.name,
            "width_ft": each.width_ft,
            "only_in": each.only_in and each.only_in.value,
            "details": {k: v for k, v in each.details.items() if isinstance(v, str | int | float)},
            "shape": shapely.to_wkt(each.geometry, DIGITS),
        }
        for each in drawing.features
    ]
    ground = {
        condition.value: {
            "grid": asdict(each.grid),
            "feet": [None if np.isnan(feet) else round(feet, 2) for feet in each.feet.flat],
        }
        for condition, each in drawing.ground.items()
    }
    stored = {"crs_wkt": drawing.crs_wkt, "feet_per_unit": drawing.feet_per_unit}
    stored |= {"inputs": sorted(drawing.inputs), "features": features, "ground": ground}
    return json.dumps(stored, ensure_ascii=False, default=float)


def read_drawing(text: str) -> Drawing | None:
    """Returns a stored drawing, or None if it cannot be read."""
    try:
        stored = json.loads(text)
        return Drawing(
            stored["crs_wkt"],
            float(stored["feet_per_unit"]),
            tuple(map(_feature, stored["features"])),
            frozenset(stored["inputs"]),
            {Condition(key): _elevations(each) for key, each in stored["ground"].items()},
        )
    except (ValueError, TypeError, KeyError, shapely.GEOSException):
        return None


def _feature(stored: dict[str, Any]) -> Feature:
    return Feature(
        id=stored["id"],
        role=Role[stored["role"]],
        kind=Kind[stored["kind"]],
        # Rounding may make a sliver cross itself.
        geometry=shapely.make_valid(shapely.from_wkt(stored["shape"])),
        name=stored["name"],
        width_ft=stored["width_ft"],
        only_in=stored["only_in"] and Condition(stored["only_in"]),
        details=stored["details"],
    )


def _elevations(stored: dict[str, Any]) -> Heights:
    grid = Grid(**{name: tuple(pair) for name, pair in stored["grid"].items()})
    return Heights(grid, np.array(stored["feet"], dtype=float).reshape(grid.shape))
