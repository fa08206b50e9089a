"""Result layers of the drainage, for the final ground or for the ground before grading."""

from collections.abc import Iterable, Mapping
from typing import Any

from shapely import Geometry

from ..measure.drainage.discharges import Discharge
from ..measure.drainage.runoff import Runoff
from ..measure.survey import Survey
from ..model.table import Shape, Table
from ..text import say

SAME_OUTFALL_FT = 50
DISCHARGE_COLUMNS = {
    "name": str,
    "number": int,
    "way": str,
    "side": str,
    "onsite_acres": float,
    "offsite_acres": float,
    "disturbed_acres": float,
}


def before(survey: Survey) -> Runoff | None:
    """None unless there is a design to be before."""
    return survey.runoffs[0] if len(survey.runoffs) == 2 else None


def counterpart(outfall: Discharge, own: Runoff, other: Runoff) -> Discharge | None:
    """The outfall at the same place in the other condition. Each must be the other's nearest."""
    match = _nearest(outfall, other)
    return match if match and _nearest(match, own) is outfall else None


def _nearest(outfall: Discharge, runoff: Runoff) -> Discharge | None:
    near = [o for o in runoff.outfalls if o.geometry.dwithin(outfall.geometry, SAME_OUTFALL_FT)]
    return min(near, key=lambda other: other.geometry.distance(outfall.geometry), default=None)


class DrainageTables:
    def __init__(self, survey: Survey, *, before_grading: bool = False) -> None:
        self._survey, self._before_grading = survey, before_grading
        self._runoff = before(survey) if before_grading else survey.runoff

    def paths(self) -> Table:
        columns = {"flow": str, "acres": float, "length_ft": float, "percent": float}
        rows = [
            (
                path.line,
                (
                    "concentrated" if path.is_concentrated else "sheet",
                    round(path.acres, 3),
                    round(path.line.length, 1),
                    round(100 * path.fall_ft / path.line.length, 1),
                ),
            )
            for path in (self._runoff.paths if self._runoff else ())
        ]
        return self._table("flow_paths", say("Flow paths"), "LineString", columns, rows)

    def areas(self) -> Table:
        rows = [
            (found.area, _values(found))
            for found in (self._runoff.discharges if self._runoff else ())
        ]
        return self._table(
            "drainage_areas", say("Drainage areas"), "MultiPolygon", DISCHARGE_COLUMNS, rows
        )

    def outfalls(self) -> Table:
        earlier = None if self._before_grading else before(self._survey)
        rows = []
        for outfall in self._runoff.outfalls if self._runoff else ():
            was = counterpart(outfall, self._runoff, earlier) if self._runoff and earlier else None
            structure = outfall.structure.name if outfall.structure else None
            rows.append(
                (
                    outfall.geometry,
                    (*_values(outfall), structure, was and round(was.onsite_acres, 3)),
                )
            )
        columns = DISCHARGE_COLUMNS | {"structure": str, "before_acres": float}
        return self._table("outfalls", say("Outfalls"), "Point", columns, rows)

    def reaches(self) -> Table:
        rows = [
            (reach.geometry, (*_values(reach), round(reach.geometry.length, 1)))
            for reach in (self._runoff.reaches if self._runoff else ())
        ]
        columns = DISCHARGE_COLUMNS | {"length_ft": float}
        return self._table("reaches", say("Sheet-flow reaches"), "LineString", columns, rows)

    def ponding(self) -> Table:
        sizes = ("area_sqft", "depth_ft", "volume_cy", "spill_ft", "drained_acres")
        columns = (
            {"name": str}
            | dict.fromkeys(sizes, float)
            | dict.fromkeys(("on_site", "mapped_water", "held"), bool)
        )
        rows = []
        for pond in self._runoff.ponds if self._runoff else ():
            values = (
                pond.polygon.area,
                pond.depth_ft,
                pond.volume_cy,
                pond.spill_ft,
                pond.drained_acres,
            )
            rounded = (round(value, 2) for value in values)
            rows.append(
                (
                    pond.polygon,
                    (pond.name, *rounded, pond.is_on_site, pond.is_mapped_water, pond.is_held),
                )
            )
        return self._table("ponding", say("Ponding"), "MultiPolygon", columns, rows)

    def upslope(self) -> Table:
        rows = [
            (runoff.upslope, (round(runoff.upslope_acres, 3), runoff.upslope_is_complete))
            for runoff in filter(None, [self._runoff])
        ]
        columns = {"acres": float, "complete": bool}
        return self._table(
            "upslope", say("Off-site land draining in"), "MultiPolygon", columns, rows
        )

    def all(self) -> list[Table]:
        """From the top of a map down."""
        return [
            self.outfalls(),
            self.reaches(),
            self.paths(),
            self.ponding(),
            self.areas(),
            self.upslope(),
        ]

    def _table(
        self,
        name: str,
        title: str,
        shape: Shape,
        columns: Mapping[str, type],
        rows: Iterable[tuple[Geometry, Iterable[Any]]],
    ) -> Table:
        if self._before_grading:
            name, title = f"existing_{name}", say("{layer}, before grading", layer=title)
        condition = self._runoff.condition.value if self._runoff else None
        rows = [(geometry, (*values, condition)) for geometry, values in rows]
        return Table.build(
            name, title, shape, {**columns, "condition": str}, self._survey.plan.frame, rows
        )


def _values(found: Discharge) -> tuple[Any, ...]:
    disturbed_acres = None if found.disturbed_acres is None else round(found.disturbed_acres, 3)
    acres = (round(found.onsite_acres, 3), round(found.offsite_acres, 3), disturbed_acres)
    return (found.name, found.number, found.way.value, found.side, *acres)
