"""Detection settings. They are not law, so every report prints them."""

from dataclasses import dataclass, field, fields
from typing import Any

from ..text import say


@dataclass(frozen=True)
class SettingInfo:
    label: str
    unit: str
    help: str
    least: float
    most: float


def setting(default: float, label: str, unit: str, help: str, within: tuple[float, float]) -> Any:
    return field(default=default, metadata={"info": SettingInfo(label, unit, help, *within)})


@dataclass(frozen=True)
class Settings:
    """Each field is also an advanced Processing parameter, under its name in capitals."""

    road_width_ft: float = setting(
        24,
        say("Pavement width of a road centreline"),
        say("ft"),
        say("Used for a road line that has no width_ft field."),
        within=(0, 300),
    )
    noise_floor_ft: float = setting(
        0.1,
        say("Least change that counts as grading"),
        say("ft"),
        say("Raised by itself where the surfaces are noisy. It never trims a volume."),
        within=(0.01, 2),
    )
    slope_tolerance_percent: float = setting(
        0.5,
        say("Tolerance below the matting slope"),
        "%",
        say("A face built at exactly the limit reads a little to either side of it on a raster."),
        within=(0, 5),
    )
    borderline_band_percent: float = setting(
        1.0,
        say("Width of the borderline class"),
        "%",
        say("Built slopes this far below the flagged slope are listed apart, outside the total."),
        within=(0, 10),
    )
    least_face_sqft: float = setting(
        40,
        say("Smallest steep face"),
        say("sq ft"),
        say("Smaller patches are dropped, and smaller holes are filled."),
        within=(0, 2000),
    )
    least_face_rise_ft: float = setting(
        0.75,
        say("Least rise of a steep face"),
        say("ft"),
        say("Within about 12 ft. It keeps curbs and noise out."),
        within=(0, 3),
    )
    channel_acres: float = setting(
        0.5,
        say("Least drainage area of concentrated flow"),
        say("acres"),
        say("Flow is concentrated where this much land drains through a deep enough section."),
        within=(0.05, 100),
    )
    channel_depth_ft: float = setting(
        0.5,
        say("Least depth of a channel section"),
        say("ft"),
        say("The ground must rise this much on both sides, within 50 ft."),
        within=(0.05, 10),
    )
    ponding_depth_ft: float = setting(
        0.5,
        say("Least depth of ponding"),
        say("ft"),
        say("Shallower depressions are drained but not reported."),
        within=(0.05, 10),
    )


SETTING_INFO: dict[str, SettingInfo] = {f.name: f.metadata["info"] for f in fields(Settings)}
