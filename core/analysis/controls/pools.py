"""A trap, a basin or a pond as it is built: its levels, its outlets and the water that it holds."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Floats, Ints
from ...model.plan import Feature
from .control import Control

STEP_FT = 0.1


@dataclass(frozen=True, eq=False)
class StageArea:
    """The surface of the water at rising elevations, from the bottom up."""

    elevations_ft: Floats
    areas_sqft: Floats

    @classmethod
    def of_outline(
        cls, outline: Geometry, at_ft: float, side_slope: float, bottom_ft: float, top_ft: float
    ) -> "StageArea":
        """Returns that of a pit whose shore at one elevation is an outline, with even sides."""
        steps = np.arange(np.ceil((bottom_ft - at_ft) / STEP_FT), (top_ft - at_ft) / STEP_FT)
        rises_ft = np.unique([bottom_ft - at_ft, *steps * STEP_FT, top_ft - at_ft])
        shores = shapely.buffer(outline, rises_ft * side_slope, join_style="mitre")
        return cls(at_ft + rises_ft, shapely.area(shores))

    def area_sqft(self, elevation_ft: float) -> float:
        """Returns the surface at an elevation. Above the last row, the sides are upright."""
        return float(np.interp(elevation_ft, self.elevations_ft, self.areas_sqft, left=0))

    def volume_cuft(self, elevation_ft: float) -> float:
        """Returns the water below an elevation, by average end areas."""
        levels_ft = np.append(self.elevations_ft[self.elevations_ft < elevation_ft], elevation_ft)
        areas_sqft = np.interp(levels_ft, self.elevations_ft, self.areas_sqft)
        return float(np.diff(levels_ft) @ (areas_sqft[1:] + areas_sqft[:-1]) / 2)


@dataclass(frozen=True, eq=False)
class BuiltPool:
    """One trap, basin or permanent pond, cut into one ground. Sizes left out are standard ones."""

    control: Control
    cells: Ints
    """Those of the terrain that it covers."""
    stage_area: StageArea
    bottom_ft: float
    crest_ft: float
    """Of the weir, which is a trap's outlet and a basin's spillway."""
    top_ft: float
    """Of the embankment."""
    weir_ft: float
    """The weir's length. Its crest is broad."""
    orifice_in: float | None = None
    orifice_ft: float | None = None
    """The diameter and the invert of the low outlet. It has both or neither."""
    pipe: Feature | None = None
    """The storm pipe or culvert that the low outlet is, or that it discharges through."""

    @property
    def outlet_ft(self) -> float:
        """The elevation of its lowest outlet, at which the water stands when a storm begins."""
        return self.crest_ft if self.orifice_ft is None else min(self.orifice_ft, self.crest_ft)

    def area_sqft(self, elevation_ft: float) -> float:
        """Returns the surface of the water at an elevation."""
        return self.stage_area.area_sqft(elevation_ft)

    def volume_cuft(self, elevation_ft: float) -> float:
        """Returns the water between the bottom and an elevation."""
        return self.stage_area.volume_cuft(elevation_ft)
