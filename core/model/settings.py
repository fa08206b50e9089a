"""Detection settings. They are not law, so every report prints them."""

from dataclasses import dataclass, field, fields
from typing import Any


@dataclass(frozen=True)
class SettingInfo:
    label: str
    unit: str
    help: str
    least: float
    most: float


def _setting(default: float, label: str, unit: str, help: str, within: tuple[float, float]) -> Any:
    return field(default=default, metadata={"info": SettingInfo(label, unit, help, *within)})


@dataclass(frozen=True)
class Settings:
    """Each field is also an advanced Processing parameter, under its name in capitals."""

    road_width_ft: float = _setting(
        24,
        "Pavement width of a road centreline",
        "ft",
        "Used for a road line that has no width_ft field.",
        within=(0, 300),
    )
    noise_floor_ft: float = _setting(
        0.1,
        "Least change that counts as grading",
        "ft",
        "Raised by itself where the surfaces are noisy. It never trims a volume.",
        within=(0.01, 2),
    )
    slope_tolerance_percent: float = _setting(
        0.5,
        "Tolerance below the matting slope",
        "%",
        "A face built at exactly the limit reads a little to either side of it on a raster.",
        within=(0, 5),
    )
    borderline_band_percent: float = _setting(
        1.0,
        "Width of the borderline class",
        "%",
        "Built slopes this far below the flagged slope are listed apart, outside the total.",
        within=(0, 10),
    )
    least_face_sqft: float = _setting(
        40,
        "Smallest steep face",
        "sq ft",
        "Smaller patches are dropped, and smaller holes are filled.",
        within=(0, 2000),
    )
    least_face_rise_ft: float = _setting(
        0.75,
        "Least rise of a steep face",
        "ft",
        "Within about 12 ft. It keeps curbs and noise out.",
        within=(0, 3),
    )
    channel_acres: float = _setting(
        0.5,
        "Least drainage area of concentrated flow",
        "acres",
        "Flow is concentrated where this much land drains through a deep enough section.",
        within=(0.05, 100),
    )
    channel_depth_ft: float = _setting(
        0.5,
        "Least depth of a channel section",
        "ft",
        "The ground must rise this much on both sides, within 50 ft.",
        within=(0.05, 10),
    )
    ponding_depth_ft: float = _setting(
        0.5,
        "Least depth of ponding",
        "ft",
        "Shallower depressions are drained but not reported.",
        within=(0.05, 10),
    )


SETTING_INFO: dict[str, SettingInfo] = {f.name: f.metadata["info"] for f in fields(Settings)}
