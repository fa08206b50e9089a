"""Makes a surface of a layer of lines, with elevations from a field or from its Z values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.grid import Floats
from ...terrain.contours import is_level, lines_made_from
from ...terrain.tin import TinSource
from ...text import message
from ...units import FEET_PER_METRE
from .source_surface import SourceSurface
from .survey_points import GROUND_ELEVATIONS

Z_VALUES = "$z"
# Without separators. A shapefile cuts ContourElevation down to ContourEle.
ELEVATION_NAME = re.compile(
    r"(?:(?:contour|cont|cntr)?(?:el|ele|elev|elevation|height|z)|contour|altitude)"
    r"(?:val|value)?(?:(?P<feet>ft|feet)|(?P<metres>m|meters?|metres?))?"
)
AGREEING = 0.01


@dataclass(frozen=True)
class ContourLines:
    """The lines of a GIS layer, with the fields that may hold their elevations."""

    name: str
    label: str
    lines: Sequence[Floats]
    """Z is NaN where there is none."""
    values: Mapping[str, Floats]
    """Each field that may hold the elevations, with a value for each line."""
    all_fields: Sequence[str]


def elevation_fields(names: Sequence[str], wanted: str, label: str) -> list[str]:
    """Returns the field that is asked for, or else those that are named like elevations."""
    if not (key := wanted.strip().casefold()):
        return [name for name in names if _match_elevation_name(name)]
    named = [name for name in names if name.casefold() == key]
    if not named and key != Z_VALUES:
        raise InputError(
            "{file} has no field '{name}': give {HEIGHT_FIELD} as {fields}.",
            file=label,
            name=wanted,
            fields=_choices([*names, Z_VALUES]),
        )
    return named[:1]


def surface_of_lines(layer: ContourLines, wanted: str, crs_wkt: str) -> SourceSurface:
    """Returns the lines as a surface, and refuses a layer whose sources of elevation differ."""
    counts = [len(line) for line in layer.lines]
    vertices = np.concatenate(layer.lines)
    offered = {name: np.repeat(values, counts) for name, values in layer.values.items()}
    if not (wanted.strip() and offered):
        offered[Z_VALUES] = vertices[:, 2]
    source, elevations = _agreed_elevations(layer, offered)
    all_lines = np.split(np.column_stack([vertices[:, :2], elevations]), np.cumsum(counts)[:-1])
    lines = [line for line in all_lines if np.isfinite(line).all()]
    if not lines:
        raise _no_elevations(layer)
    warnings = []
    if missing := len(all_lines) - len(lines):
        warnings.append(
            message(
                "{file} has {lines} with no elevation in '{field}', left out here: "
                "fill in any that belong to the surface.",
                file=layer.label,
                lines=wording.counted(missing, message("line"), message("lines")),
                field=source,
            )
        )
    named = _match_elevation_name(source)
    unit_m = {"feet": 1 / FEET_PER_METRE, "metres": 1.0}.get((named and named.lastgroup) or "")
    is_contours = all(map(is_level, lines))
    return SourceSurface(
        layer.name,
        layer.label,
        TinSource.CONTOURS if is_contours else lines_made_from(lines, layer.name),
        lines=lines,
        crs=crs_wkt,
        metres_per_z_unit=unit_m,
        warnings=warnings,
    )


def _agreed_elevations(layer: ContourLines, offered: Mapping[str, Floats]) -> tuple[str, Floats]:
    """One that is empty, or all 0, is no rival to another. Nor is one that agrees with it."""
    known = {
        name: np.where(
            (values > GROUND_ELEVATIONS[0]) & (values < GROUND_ELEVATIONS[1]), values, np.nan
        )
        for name, values in offered.items()
    }
    usable = {name: values for name, values in known.items() if np.nan_to_num(values).any()}
    if not usable:
        raise _no_elevations(layer)
    source, elevations = max(usable.items(), key=lambda each: np.isfinite(each[1]).sum())
    if any((np.abs(values - elevations) > AGREEING).any() for values in usable.values()):
        raise InputError(
            "{file} has more than one set of elevations, and they differ: "
            "give {HEIGHT_FIELD} as {fields}.",
            file=layer.label,
            fields=_choices(list(usable)),
        )
    return source, elevations


def _match_elevation_name(name: str) -> re.Match[str] | None:
    return ELEVATION_NAME.fullmatch(re.sub(r"[\W_]", "", name.lower()))


def _choices(names: Sequence[str]) -> str:
    z_values = message("'$z' for the Z values")
    return wording.listed((z_values if name == Z_VALUES else f"'{name}'" for name in names), "or")


def _no_elevations(layer: ContourLines) -> InputError:
    return InputError(
        "{file} has no elevations in its Z values or in a field named for them: "
        "give {HEIGHT_FIELD} as the one that holds them, out of {fields}.",
        file=layer.label,
        fields=_choices([*layer.all_fields, Z_VALUES]),
    )
