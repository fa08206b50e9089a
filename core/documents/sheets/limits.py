"""Refuses the paper, scale and contour interval that the ordinance forbids."""

from dataclasses import dataclass

from ... import wording
from ...errors import InputError
from ...model.clauses import Threshold
from ...model.rules import Rules
from ...text import say
from .options import ENGINEERS_SCALES, SheetOptions

FINEST_INTERVAL_FT = 0.25


@dataclass(frozen=True)
class MapLimits:
    scale: Threshold
    interval: Threshold

    @classmethod
    def under(cls, rules: Rules, *, is_home: bool) -> "MapLimits":
        if is_home:
            return cls(rules.home_map_scale, rules.home_contour_interval)
        return cls(rules.map_scale, rules.contour_interval)

    @property
    def scales(self) -> list[int]:
        """The closest first."""
        return [scale for scale in ENGINEERS_SCALES if self.scale.holds(scale)]

    @property
    def intervals_ft(self) -> list[float]:
        """Those that are picked without being asked for, the finest first."""
        usual = [each for each in (1.0, 2.0, 5.0) if self.interval.holds(each)]
        return usual or [max(self.interval.limit / 2, FINEST_INTERVAL_FT)]


def require_lawful(options: SheetOptions, limits: MapLimits, rules: Rules) -> None:
    paper, short, long = options.paper, rules.sheet_short_side, rules.sheet_long_side
    if not (short.holds(paper.height_in) and long.holds(paper.width_in)):
        raise InputError(
            say(
                "A sheet of {size} (PAPER) is larger than {clause} allows: choose one within "
                "{short} x {long}.",
                size=paper.name,
                clause=short.clause,
                short=wording.trimmed(short.limit),
                long=long.amount,
            )
        )
    scale = options.feet_per_inch or ENGINEERS_SCALES[0]
    if not limits.scale.holds(scale):
        raise InputError(
            say(
                "A scale of {scale} ft per inch (SCALE) is smaller than {clause} allows: choose "
                "{limit}, and a large site will be tiled.",
                scale=wording.trimmed(scale),
                clause=limits.scale.clause,
                limit=limits.scale.phrase,
            )
        )
    if scale not in ENGINEERS_SCALES:
        raise InputError(
            say(
                "{scale} ft per inch (SCALE) is not on an engineer's scale: choose {scales}.",
                scale=wording.trimmed(scale),
                scales=wording.listed(map(str, limits.scales), "or"),
            )
        )
    if not limits.interval.holds(options.interval_ft):
        raise InputError(
            say(
                "A contour interval of {interval} ft (CONTOUR_INTERVAL) is wider than {clause} "
                "allows: choose {limit}.",
                interval=wording.trimmed(options.interval_ft),
                clause=limits.interval.clause,
                limit=limits.interval.phrase,
            )
        )
    if 0 < options.interval_ft < FINEST_INTERVAL_FT:
        raise InputError(
            say(
                "A contour interval of {interval} ft (CONTOUR_INTERVAL) would draw only noise: "
                "choose {least} ft or more.",
                interval=f"{options.interval_ft:g}",
                least=FINEST_INTERVAL_FT,
            )
        )
