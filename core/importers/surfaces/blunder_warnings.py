"""Names a surface's likely blunders to the user, and leaves them out unless they are to be kept."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ... import wording
from ...model.notes import Notes
from ...terrain.blunders import Blunder, BlunderKind, contour_blunders_ft, point_blunders
from ...terrain.contours import is_level
from ...terrain.tin import TinSource
from ...text import joined, message
from .georeferencing import CrsScale
from .source_surface import SourceSurface

MAX_NAMED = 10


def without_blunders(
    surface: SourceSurface, z_unit_ft: float, keeps: bool, scale: CrsScale, notes: Notes
) -> SourceSurface:
    """Returns contours or points, whose east and north are in feet, without their blunders.

    Breaklines are not judged, since they may well stand clear of the ground beside them.
    """
    if surface.made_from is TinSource.CONTOURS:
        return _without_contour_blunders(surface, z_unit_ft, keeps, scale, notes)
    if surface.lines or not (blunders := point_blunders(surface.points * (1, 1, z_unit_ft))):
        return surface

    def name(index: int) -> str:
        names = surface.point_names
        return names[index] if names else scale.coordinates(surface.points[index])

    warn_of_blunders(surface.label, blunders, partial(describe_point, name), keeps, notes)
    if keeps:
        return surface
    kept = np.delete(surface.points, [blunder.index for blunder in blunders], axis=0)
    return replace(surface, points=kept, point_names=())


def warn_of_blunders(
    label: str,
    blunders: list[Blunder],
    describe: Callable[[Blunder], str],
    keeps: bool,
    notes: Notes,
) -> None:
    """Describes the worst of the blunders, and says whether they are kept."""
    worst_first = sorted(blunders, key=lambda blunder: -abs(blunder.off_ft))
    count = wording.counted(len(blunders), message("likely blunder"), message("likely blunders"))
    points = joined(wording.first_few(map(describe, worst_first), MAX_NAMED), "; ")
    about = {"file": label, "blunders": count, "points": points}
    notes.warn(
        message("{file} has {blunders}, kept as {KEEP_BLUNDERS} asks: {points}.", **about)
        if keeps
        else message(
            "{file} has {blunders}, left out unless {KEEP_BLUNDERS} is set: {points}.", **about
        )
    )


def describe_point(name: Callable[[int], str], blunder: Blunder) -> str:
    """Says how a point is off. `name` gives the name, or the place, of the point at an index."""
    about = {"point": name(blunder.index), "off": wording.feet(abs(blunder.off_ft))}
    if blunder.other is not None:
        return message(
            "point {point} differs by {off} from point {other} at the same place",
            other=name(blunder.other),
            **about,
        )
    if blunder.kind is BlunderKind.PLACE:
        return message("point {point} is {off} away from the rest", **about)
    if blunder.off_ft > 0:
        return message("point {point} is {off} above its neighbours", **about)
    return message("point {point} is {off} below its neighbours", **about)


def _without_contour_blunders(
    surface: SourceSurface, z_unit_ft: float, keeps: bool, scale: CrsScale, notes: Notes
) -> SourceSurface:
    lines = surface.lines
    level = [index for index, line in enumerate(lines) if len(line) > 1 and is_level(line)]
    offsets_ft = contour_blunders_ft([lines[index] * (1, 1, z_unit_ft) for index in level])
    blunders = [Blunder(level[n], float(offsets_ft[n])) for n in np.flatnonzero(offsets_ft)]

    def describe(blunder: Blunder) -> str:
        line = lines[blunder.index]
        about = {
            "elevation": wording.trimmed(float(line[0, 2])),
            "place": scale.coordinates(line[len(line) // 2]),
            "off": wording.feet(abs(blunder.off_ft)),
        }
        if blunder.off_ft > 0:
            return message(
                "the {elevation} contour at {place} is {off} above its neighbours", **about
            )
        return message("the {elevation} contour at {place} is {off} below its neighbours", **about)

    if blunders:
        warn_of_blunders(surface.label, blunders, describe, keeps, notes)
    left_out = set() if keeps else {blunder.index for blunder in blunders}
    return replace(surface, lines=[line for n, line in enumerate(lines) if n not in left_out])
