"""The kinds of erosion control that a plan can hold."""

from dataclasses import dataclass

from ..text import message
from .dimensions import AREA, LINE, POINT


@dataclass(frozen=True)
class ControlType:
    label: str
    prefix: str
    """Begins the tag of a control that has no name, as in SF-1."""
    dimensions: tuple[int, ...]
    """How it may be drawn; the first is usual."""
    is_permanent: bool = False
    synonyms: tuple[str, ...] = ()


CONTROL_TYPES = {
    "silt_fence": ControlType(message("Silt fence"), "SF", (LINE,), synonyms=("sf",)),
    "sediment_log": ControlType(
        message("Sediment log"), "SL", (LINE,), synonyms=("wattle", "silt sock", "filter sock")
    ),
    "tracking_pad": ControlType(
        message("Tracking pad"),
        "TP",
        (AREA,),
        synonyms=("construction entrance", "trackout control"),
    ),
    "inlet_protection": ControlType(message("Inlet protection"), "IP", (POINT,)),
    "ditch_check": ControlType(
        message("Ditch check"), "DC", (POINT, LINE), synonyms=("check dam",)
    ),
    "sediment_trap": ControlType(message("Sediment trap"), "ST", (AREA,), synonyms=("trap",)),
    "sediment_basin": ControlType(message("Sediment basin"), "SB", (AREA,), synonyms=("basin",)),
    "diversion": ControlType(
        message("Diversion"), "DV", (LINE,), synonyms=("diversion berm", "berm")
    ),
    "dewatering": ControlType(message("Dewatering"), "DW", (POINT, AREA)),
    "filter_strip": ControlType(message("Vegetated filter strip"), "FS", (AREA,)),
    "washout": ControlType(message("Concrete washout"), "CW", (POINT, AREA)),
    "slope_mat": ControlType(message("Slope mat"), "SM", (AREA,), True, ("erosion mat", "matting")),
    "channel_mat": ControlType(message("Channel mat"), "CM", (AREA, LINE), True),
    "riprap": ControlType(message("Riprap"), "RR", (AREA, POINT), True, ("outlet protection",)),
    "seeding": ControlType(message("Seed and mulch"), "SD", (AREA,), True, ("seed", "sod")),
    "swale": ControlType(message("Open channel"), "CH", (LINE,), True, ("channel", "ditch")),
    "stormwater": ControlType(
        message("Stormwater facility"), "SW", (AREA,), True, ("pond", "wet pond", "rain garden")
    ),
}
FENCES = ("silt_fence", "sediment_log")
TRAPS = ("sediment_trap", "sediment_basin")
BASINS = ("sediment_basin", "stormwater")
PONDS = (*TRAPS, "stormwater")
SLOPE_BREAKS = (*FENCES, "diversion")
CHANNEL_LININGS = ("channel_mat", "riprap")
LININGS = ("slope_mat", *CHANNEL_LININGS)
# How near an inlet, a culvert or an outlet its protection is drawn.
PROTECTED_WITHIN_FT = 15
# The Wisconsin DNR's technical standards, in the editions whose figures are used.
STANDARDS = {
    "silt_fence": message("DNR standard 1056, Silt Fence, undated edition"),
    "tracking_pad": message("DNR standard 1057, Stone Tracking Pad, before its revision"),
    "inlet_protection": message("DNR standard 1060, 06/16 edition"),
    "ditch_check": message("DNR standard 1062, undated edition"),
    "sediment_trap": message("DNR standard 1063, 09/05 edition"),
    "sediment_basin": message("DNR standard 1064, undated edition"),
    "diversion": message("DNR standard 1066, undated edition"),
}
OTHER_CONTROL = ControlType(message("Other control"), "BMP", (POINT, LINE, AREA))
