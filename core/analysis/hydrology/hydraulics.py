"""The flow through weirs, orifices, culverts, channels and full pipes, in feet and cfs.

Outlets follow FHWA HEC-22, section 10.3.3, and culverts FHWA HDS-5. Each discharges freely, with
no tailwater. A head may be one number or an array, and one below zero gives no flow.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import cast

import numpy as np

from ...model.grid import Floats
from .travel_time import Amount, manning_fps

GRAVITY_FPS2 = 32.2
ROOT_2G = math.sqrt(2 * GRAVITY_FPS2)
# It has no units. Times the root of 2g, it is the usual 2.65.
BROAD_CREST = 0.33
RISER_RIM = 0.41
ORIFICE_COEFFICIENT = 0.6
# Of Q / (A D^0.5): an inlet is open to the air up to the first, and submerged from the second.
UNSUBMERGED_TO, SUBMERGED_FROM = 3.5, 4.0
FRICTION_FACTOR = 29


@dataclass(frozen=True)
class CulvertInlet:
    """The constants of HDS-5's equations for one kind of inlet to a round pipe."""

    k: float
    m: float
    c: float
    y: float
    entrance_loss: float
    slope_factor: float = -0.5


CONCRETE_SQUARE_EDGE = CulvertInlet(0.0098, 2, 0.0398, 0.67, 0.5)
CONCRETE_GROOVE = CulvertInlet(0.0018, 2, 0.0292, 0.74, 0.2)


def circle_sqft(diameter_ft: float) -> float:
    """Returns the area of a round opening."""
    return math.pi * diameter_ft**2 / 4


def weir_cfs(length_ft: float, head_ft: Amount, coefficient: float = BROAD_CREST) -> Amount:
    """Returns the flow over a level weir: Q = Cw (2g)^0.5 L h^1.5."""
    return cast(Amount, coefficient * ROOT_2G * length_ft * np.maximum(head_ft, 0) ** 1.5)


def orifice_cfs(
    diameter_ft: float, depth_ft: Amount, coefficient: float = ORIFICE_COEFFICIENT
) -> Amount:
    """Returns the flow through a round hole in a wall, with water so deep above its invert.

    Q = C A (2gh)^0.5, with h to its centre. Until it is covered, it acts as a weir.
    """
    head_ft = np.maximum(depth_ft, diameter_ft) - diameter_ft / 2
    covered_cfs = coefficient * circle_sqft(diameter_ft) * ROOT_2G * np.sqrt(head_ft)
    return cast(Amount, covered_cfs * np.clip(depth_ft / diameter_ft, 0, 1) ** 1.5)


def riser_cfs(diameter_ft: float, head_ft: float) -> float:
    """Returns the flow into an upright pipe: the lesser of a weir at its rim and an orifice."""
    bore_cfs = ORIFICE_COEFFICIENT * circle_sqft(diameter_ft) * ROOT_2G * max(head_ft, 0) ** 0.5
    return float(min(weir_cfs(math.pi * diameter_ft, head_ft, RISER_RIM), bore_cfs))


def min_riser_in(barrel_in: float, rise_ft: float, head_ft: float) -> int:
    """Returns the least riser, in steps of 6 in, that takes all that its barrel can pass.

    Its rim is `rise_ft` above the barrel's invert, and the water `head_ft`, over 0, above its rim.
    """
    barrel_cfs = orifice_cfs(barrel_in / 12, rise_ft + head_ft)
    return next(size for size in count(6, 6) if riser_cfs(size / 12, head_ft) >= barrel_cfs)


def full_pipe_cfs(diameter_ft: float, slope: float, n: float) -> float:
    """Returns the flow of a round pipe that is just full, by Manning. `slope` is in ft per ft."""
    return circle_sqft(diameter_ft) * manning_fps(diameter_ft / 4, slope, n)


def culvert_headwater_ft(
    diameter_ft: float, slope: float, flow_cfs: float, inlet: CulvertInlet = CONCRETE_SQUARE_EDGE
) -> float:
    """Returns the depth above a culvert's invert under inlet control, by HDS-5's appendix A.

    Outlet control can only make it deeper.
    """
    intensity = flow_cfs / (circle_sqft(diameter_ft) * math.sqrt(diameter_ft))
    is_submerged = intensity >= SUBMERGED_FROM
    depth = inlet.c * intensity**2 + inlet.y
    depth = depth if is_submerged else float(np.interp(intensity, *_inlet_curve(inlet)))
    return max(depth + inlet.slope_factor * slope, 0) * diameter_ft


def inlet_control_cfs(
    diameter_ft: float, slope: float, depth_ft: Amount, inlet: CulvertInlet = CONCRETE_SQUARE_EDGE
) -> Amount:
    """Returns the flow at which `culvert_headwater_ft` is that depth."""
    intensities, depths = _inlet_curve(inlet)
    depth = depth_ft / diameter_ft - inlet.slope_factor * slope
    submerged = np.sqrt(np.maximum(depth - inlet.y, 0) / inlet.c)
    intensity = np.where(depth > depths[-1], submerged, np.interp(depth, depths, intensities))
    return cast(Amount, intensity * (depth_ft > 0) * circle_sqft(diameter_ft) * diameter_ft**0.5)


def culvert_cfs(
    diameter_ft: float,
    length_ft: float,
    slope: float,
    n: float,
    depth_ft: Amount,
    inlet: CulvertInlet = CONCRETE_SQUARE_EDGE,
) -> Amount:
    """Returns a culvert's flow at a depth above its invert: the lesser of inlet and outlet control.

    Outlet control is HDS-5's full barrel, with the water at its end midway between critical depth
    and the crown. Below the crown of the inlet, that flow falls off as a weir's does.
    """
    intensities, _, critical_depths = _critical_flow()
    intensities = np.append(intensities, intensities[-1] * np.geomspace(1.02, 40, 190))
    area_sqft, critical_depths = circle_sqft(diameter_ft), np.append(critical_depths, [1] * 190)
    flows_cfs = intensities * area_sqft * math.sqrt(diameter_ft)
    friction = FRICTION_FACTOR * n**2 * length_ft / (diameter_ft / 4) ** (4 / 3)
    lost_ft = (1 + inlet.entrance_loss + friction) * (flows_cfs / area_sqft / ROOT_2G) ** 2
    headwaters_ft = lost_ft + diameter_ft * (1 + critical_depths) / 2 - slope * length_ft
    barrel_cfs = np.interp(np.maximum(depth_ft, diameter_ft), headwaters_ft, flows_cfs)
    barrel_cfs *= np.clip(depth_ft / diameter_ft, 0, 1) ** 1.5
    inlet_cfs = inlet_control_cfs(diameter_ft, slope, depth_ft, inlet)
    return cast(Amount, np.minimum(inlet_cfs, barrel_cfs))


@cache
def _critical_flow() -> tuple[Floats, Floats, Floats]:
    """In a round pipe: Q / (A D^0.5), with the specific head and the depth over the diameter."""
    angle = np.linspace(1e-3, 1.8 * math.pi, 400)
    area, width, depth = (angle - np.sin(angle)) / 8, np.sin(angle / 2), (1 - np.cos(angle / 2)) / 2
    flow = np.sqrt(GRAVITY_FPS2 * area**3 / width)
    return flow / circle_sqft(1), depth + area / width / 2, depth


@cache
def _inlet_curve(inlet: CulvertInlet) -> tuple[Floats, Floats]:
    """Q / (A D^0.5) and HW / D on no slope, up to where the inlet is submerged."""
    intensities = np.linspace(0, UNSUBMERGED_TO**0.5, 200) ** 2
    depths = np.interp(intensities, *_critical_flow()[:2]) + inlet.k * intensities**inlet.m
    submerged = inlet.c * SUBMERGED_FROM**2 + inlet.y
    return np.append(intensities, SUBMERGED_FROM), np.append(depths, submerged)
