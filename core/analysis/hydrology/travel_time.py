"""Works out the velocity of water and its time along a flow path, by chapter 3 of TR-55.

The toolbox imports this when QGIS starts, so it loads no library.
"""

import math
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, TypeVar, cast

from ...text import message
from ...units import SECONDS_PER_HOUR

if TYPE_CHECKING:
    from ...model.grid import Floats

Amount = TypeVar("Amount", float, "Floats")

# Of TR-55's worksheet. On the terrain, flow is taken to gather after a third of that.
LONGEST_SHEET_FT = 300
SHALLOW_FPS = {False: 16.1345, True: 20.3282}
# Manning's factor for feet, which TR-55 rounds.
MANNING, TR55_MANNING = 1.486, 1.49


def manning_fps(radius_ft: Amount, slope: float, n: float, factor: float = MANNING) -> Amount:
    """Returns the mean velocity at a hydraulic radius: V = (1.486 / n) R^(2/3) S^0.5."""
    return cast(Amount, factor / n * radius_ft ** (2 / 3) * math.sqrt(max(slope, 0)))


def sheet_hours(n: Amount, length_ft: Amount, percent: Amount, rain_in: float) -> Amount:
    """Returns the travel time of sheet flow, by TR-55's equation 3-3."""
    hours: Amount = 0.007 * (n * length_ft) ** 0.8 / (rain_in**0.5 * (percent / 100) ** 0.4)
    return hours


class FlowRegime(Enum):
    """TR-55's three types of flow, in the order in which runoff passes through them, and pipes."""

    SHEET = message("sheet")
    SHALLOW = message("shallow")
    CHANNEL = message("channel")
    PIPE = message("pipe")
    """A storm pipe, which is taken to flow full."""


@dataclass(frozen=True)
class FlowSegment:
    """A stretch of a travel path that has one type of flow, on one slope."""

    regime: FlowRegime
    length_ft: float
    percent: float
    n: float = 0.0
    rain_in: float = 0.0
    """For sheet flow: the 2-year, 24-hour depth."""
    is_paved: bool = False
    section_sqft: float = 0.0
    wetted_ft: float = 0.0

    @property
    def hours(self) -> float:
        """The travel time along it."""
        if self.regime is FlowRegime.SHEET:
            return sheet_hours(self.n, self.length_ft, self.percent, self.rain_in)
        return self.length_ft / (SECONDS_PER_HOUR * self.velocity_fps)

    @property
    def velocity_fps(self) -> float:
        """The mean velocity: by TR-55's appendix F for shallow flow, and Manning in a channel."""
        if self.regime is FlowRegime.SHEET:
            return self.length_ft / (SECONDS_PER_HOUR * self.hours)
        root_slope = math.sqrt(self.percent / 100)
        if self.regime is FlowRegime.SHALLOW:
            return SHALLOW_FPS[self.is_paved] * root_slope
        return self.channel_fps(self.section_sqft / self.wetted_ft)

    def channel_fps(self, radius_ft: Amount) -> Amount:
        """Returns the velocity at a hydraulic radius, by TR-55's equation 3-4."""
        return manning_fps(radius_ft, self.percent / 100, self.n, TR55_MANNING)
