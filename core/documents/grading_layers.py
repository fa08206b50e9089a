"""The layers that show a grading: its limits, its contours and its walls."""

from ..model.result_table import ResultTable
from ..model.working_crs import WorkingCrs
from ..terrain.contours import triangle_contours
from ..terrain.grading import Grading
from ..text import message


def grading_limits_table(grading: Grading, crs: WorkingCrs) -> ResultTable:
    """Returns all the graded ground as one feature, with its area and its volumes."""
    columns = {"area_sqft": float, "cut_cy": float, "fill_cy": float}
    values = [round(each, 1) for each in (grading.limits.area, grading.cut_cy, grading.fill_cy)]
    title, rows = message("Limits of grading"), [(grading.limits, values)]
    return ResultTable.build("grading_limits", title, "MultiPolygon", columns, crs, rows)


def grading_contours_table(grading: Grading, crs: WorkingCrs, interval_ft: float) -> ResultTable:
    """Returns the contours of the graded ground, each of which ends on the existing one."""
    lines = triangle_contours(grading.surface.corners_ft, interval_ft)
    rows = [(line, [round(level_ft, 4)]) for level_ft, line in lines]
    title, columns = message("Proposed contours"), {"elevation_ft": float}
    return ResultTable.build("grading_contours", title, "LineString", columns, crs, rows)


def walls_table(grading: Grading, crs: WorkingCrs) -> ResultTable:
    """Returns a line for each stretch along which the grading stops short of the ground."""
    sizes = ("height_ft", "mean_ft", "length_ft")
    columns = {"feature": str, "retains": str, **dict.fromkeys(sizes, float)}
    rows = []
    for wall in grading.walls:
        sizes_ft = (wall.max_height_ft, wall.mean_height_ft, wall.line.length)
        about = (wall.feature.name, "fill" if wall.is_fill else "cut")
        rows.append((wall.line, [*about, *(round(each, 2) for each in sizes_ft)]))
    return ResultTable.build("walls", message("Walls needed"), "LineString", columns, crs, rows)
