"""Triangulates a surface that has no faces, and reports what is doubtful. Plan is in feet."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ... import wording
from ...errors import InputError
from ...measure.noding import MOST_CROSSINGS, TangleError
from ...measure.triangulation import MOST_VERTICES, NoAreaError, Triangulation, triangulate
from ...model.grid import Floats, Mask
from ...model.notes import Notes
from ...model.tin import MadeFrom, plan_areas
from ...progress import Progress
from ...text import joined, say
from .blunders import Blunder, Fault, blunders
from .contour_blunders import without_contour_blunders
from .contour_levels import SAME_HEIGHT
from .found import FoundSurface

# Ground that comes this near to 0, in its own unit, may really reach it.
NEAR_ZERO = 5
LEAST_CLASH_FT = 0.05
LEAST_BRIDGED_SHARE = 0.01
MOST_NAMED = 10

Place = Callable[[Floats], str]
"""A point in feet, as the file's coordinates."""


def require_few_vertices(found: FoundSurface) -> None:
    if sum(map(len, found.lines)) + len(found.points) > MOST_VERTICES:
        raise too_many_points(found.label)


def too_many_points(label: str) -> InputError:
    return InputError(
        say(
            "{file} has more than the limit of {limit:,} points to triangulate: "
            "crop it to the site, or export its triangles as LandXML.",
            file=label,
            limit=MOST_VERTICES,
        )
    )


def left_at_zero(heights: Floats) -> Mask:
    """Which were never given a height, judging by how far the others are from 0."""
    is_zero = np.abs(heights) <= SAME_HEIGHT
    if is_zero.all() or not is_zero.any():
        return np.zeros_like(is_zero)
    others = np.unique(heights[~is_zero])
    step = np.median(np.diff(others)) if others.size > 2 else 0
    return is_zero & (np.abs(others).min() > max(NEAR_ZERO, 2 * step))


def without_zeros(found: FoundSurface, notes: Notes) -> FoundSurface:
    """A line is cut at each vertex that was left at 0. A survey's zeros count as blunders."""
    if found.point_names or not (is_zero := left_at_zero(found.vertices[:, 2])).any():
        return found
    *in_lines, in_points = np.split(
        is_zero, np.cumsum([len(line) for line in found.lines], dtype=int)
    )
    lines = []
    for line, zeros in zip(found.lines, in_lines, strict=True):
        cuts = np.flatnonzero(zeros[1:] != zeros[:-1]) + 1
        lines += np.split(line, cuts)[int(zeros[0]) :: 2]
    counts = (
        (sum(zeros.any() for zeros in in_lines), say("line"), say("lines")),
        (in_points.sum(), say("point"), say("points")),
    )
    notes.warn(
        say(
            "{file} has {things} at height 0, far from the rest of '{name}', and what is at 0 was "
            "left out: give it its height if it belongs to the surface.",
            file=found.label,
            things=wording.listed(wording.counted(int(n), *words) for n, *words in counts if n),
            name=found.name,
        )
    )
    return replace(found, lines=lines, points=found.points[~in_points])


def without_blunders(
    found: FoundSurface, feet_per_height: float, keeps: bool, place: Place, notes: Notes
) -> FoundSurface:
    if found.made_from is MadeFrom.CONTOURS:
        return without_contour_blunders(found, feet_per_height, keeps, place, notes)
    if found.lines or not (faults := blunders(found.points * (1, 1, feet_per_height))):
        return found

    def name(index: int) -> str:
        return found.point_names[index] if found.point_names else place(found.points[index])

    warn_of_blunders(found.label, faults, name, keeps, notes)
    if keeps:
        return found
    kept = np.delete(found.points, [fault.index for fault in faults], axis=0)
    return replace(found, points=kept, point_names=())


def warn_of_blunders(
    label: str, faults: list[Blunder], name: Callable[[int], str], keeps: bool, notes: Notes
) -> None:
    """Names the worst of the points, and says whether they are kept."""
    worst = sorted(faults, key=lambda fault: -abs(fault.off_ft))[:MOST_NAMED]
    told = [_told(fault, name) for fault in worst]
    if more := len(faults) - len(worst):
        told.append(say("{count:,} more", count=more))
    about = {
        "file": label,
        "blunders": wording.counted(len(faults), say("likely blunder"), say("likely blunders")),
        "points": joined(told, "; "),
    }
    if keeps:
        notes.warn(say("{file} has {blunders}, kept as KEEP_BLUNDERS asks: {points}.", **about))
    else:
        notes.warn(
            say("{file} has {blunders}, left out unless KEEP_BLUNDERS is set: {points}.", **about)
        )


def meshed(
    found: FoundSurface,
    feet_per_height: float,
    max_edge_ft: float | None,
    place: Place,
    notes: Notes,
    progress: Progress,
) -> Floats:
    """The corners."""
    try:
        mesh = triangulate(found.points, found.lines, progress, max_edge_ft)
    except NoAreaError:
        raise no_area(found) from None
    except TangleError:
        raise InputError(
            say(
                "{file} has lines that cross over {limit:,} times in '{name}': "
                "choose the contours or breaklines of one surface.",
                file=found.label,
                limit=MOST_CROSSINGS,
                name=found.name,
            )
        ) from None
    if not len(mesh.corners):
        raise InputError(
            say(
                "{file} has no triangle left once edges over {length} are peeled off: "
                "raise MAX_EDGE_FT.",
                file=found.label,
                length=wording.feet(mesh.bridge_ft),
            )
        )
    _warn_of_lines(mesh, found.label, feet_per_height, place, notes)
    if not (mesh.is_enclosed or max_edge_ft):
        _note_edge(mesh, found.label, notes)
    return mesh.corners


def no_area(found: FoundSurface) -> InputError:
    return InputError(
        say(
            "{file} has nothing in '{name}' that covers any ground, as it lies along one line: "
            "choose a surface of three or more points that spread out.",
            file=found.label,
            name=found.name,
        )
    )


def _told(fault: Blunder, name: Callable[[int], str]) -> str:
    about = {"point": name(fault.index), "off": wording.feet(abs(fault.off_ft))}
    if fault.other is not None:
        return say(
            "point {point} differs by {off} from point {other} at the same place",
            other=name(fault.other),
            **about,
        )
    if fault.fault is Fault.PLACE:
        return say("point {point} is {off} away from the rest", **about)
    if fault.off_ft > 0:
        return say("point {point} is {off} above its neighbours", **about)
    return say("point {point} is {off} below its neighbours", **about)


def _warn_of_lines(
    mesh: Triangulation, label: str, feet_per_height: float, place: Place, notes: Notes
) -> None:
    clashes = mesh.clashes[mesh.clashes[:, 2] * feet_per_height > LEAST_CLASH_FT]
    if count := len(np.unique(clashes[:, :2].round(2), axis=0)):
        worst = clashes[clashes[:, 2].argmax()]
        notes.warn(
            say(
                "{file} has two heights at {places} where lines cross or points repeat, up to "
                "{gap} apart at {place}, and one of each was used: check that it holds one "
                "surface, and offset the two lines of a wall.",
                file=label,
                places=wording.counted(count, say("place"), say("places")),
                gap=wording.feet(worst[2] * feet_per_height),
                place=place(worst),
            )
        )
    if len(mesh.unfollowed):
        notes.warn(
            say(
                "{file} has lines so close together that the triangles cut across them at "
                "{places}, such as {place}: check the surface there.",
                file=label,
                places=wording.counted(len(mesh.unfollowed), say("place"), say("places")),
                place=place(mesh.unfollowed[0]),
            )
        )


def _note_edge(mesh: Triangulation, label: str, notes: Notes) -> None:
    notes.assume(
        say(
            "{file} has no closed line around all of its data, so the surface reaches straight "
            "across from each outermost point to the next.",
            file=label,
        )
    )
    areas = plan_areas(mesh.corners)
    if (bridged_sqft := float(areas[mesh.bridges].sum())) > LEAST_BRIDGED_SHARE * areas.sum():
        notes.warn(
            say(
                "{file} has gaps at its edge, where triangles over {length} long make up {area} "
                "of ground ({share} of the surface): set MAX_EDGE_FT to peel them off.",
                file=label,
                length=wording.feet(mesh.bridge_ft),
                area=wording.sqft(bridged_sqft),
                share=wording.share(bridged_sqft / float(areas.sum())),
            )
        )
