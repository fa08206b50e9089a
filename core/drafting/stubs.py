"""Takes out the short runs of fence that turn out not to be needed."""

from ..measure.protection.protection import Protection
from ..model.details import CONTROL_TYPE
from ..model.plan import Feature
from .fences import HOOK_FT, STUB_FT

# Each trial routes the runoff again.
MOST_TRIALS = 8


def without_stubs(drafted: list[Feature], base: Protection, tried: Protection) -> list[Feature]:
    """`tried` is `base` with all of them."""
    stubs = [
        each
        for each in drafted
        if each.detail(CONTROL_TYPE) == "silt_fence"
        and each.geometry.length < STUB_FT + 2 * HOOK_FT
    ]
    for stub in sorted(stubs, key=lambda each: each.geometry.length)[:MOST_TRIALS]:
        rest = [each for each in drafted if each is not stub]
        trial = base.adding(rest)
        if _leaking_sqft(trial) <= _leaking_sqft(tried) and _faults(trial) <= _faults(tried):
            drafted, tried = rest, trial
    return drafted


def _leaking_sqft(protection: Protection) -> float:
    return sum(leak.sqft.base for leak in protection.leaks)


def _faults(protection: Protection) -> int:
    overloads = sum(bool(slope.overloading.size) for slope in protection.fence_slopes)
    return overloads + sum(load.is_direct for load in protection.inlet_loads)
