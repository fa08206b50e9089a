"""Jobs in memory for the checks of 105-4: on a bare lot, or on level ground that is graded."""

from shapely import LineString, box

from erosion_control.core.checks.limits import check_limits, check_sensitive_ground
from erosion_control.core.checks.stockpiles import check_stockpile_flow, check_stockpile_setbacks

from .ground import level, square
from .in_memory import NOTHING_NEAR, Checked, dem, layer, make_plan

TINY = square(12)


def job(limits, proposed=None, /, **more):
    """With no proposed ground there are no surfaces, and the user states that nothing is graded."""
    given = {"site": square(480), "disturbance": limits, "earthwork_cy": 0}
    if proposed:
        grid = (130, 5.0 if proposed is level else 2.0)
        surfaces = {"existing": dem(level, *grid), "proposed": dem(proposed, *grid)}
        given |= {"site": square(240), "earthwork_cy": None, **surfaces}
    return _checked(given | more)


def small_job(limits, proposed=None, /, **more):
    """A `job` whose surfaces, if it has any, are 120 ft square."""
    if proposed:
        surfaces = {"existing": dem(level, 60, 2.0), "proposed": dem(proposed, 60, 2.0)}
        more = {"site": square(100), "earthwork_cy": None, **surfaces} | more
    return job(limits, **more)


def yard(existing=None, proposed=None, /, extent=110, cell=4.0, **more):
    """A site 200 ft square, with limits of 50 ft square around the stockpile A."""
    given = {"site": square(200), "stockpiles": layer(box(-10, -10, 20, 10), name=["A"])}
    given |= {"existing": dem(existing, extent, cell), "proposed": dem(proposed, extent, cell)}
    return job(square(50), **given | {"earthwork_cy": None if proposed else 0} | more)


def _checked(inputs):
    checks = check_limits, check_sensitive_ground, check_stockpile_setbacks, check_stockpile_flow
    return Checked(make_plan(**NOTHING_NEAR | inputs), *checks)


def stream(x_ft, **columns):
    return layer(LineString([(x_ft, -900), (x_ft, 900)]), kind=["stream"], **columns)


def north_south(x_ft):
    return LineString([(x_ft, -100), (x_ft, 100)])


def pipe(line, **columns):
    return layer(line, **{name: [str(value)] for name, value in columns.items()})


def strip(line, width_ft):
    return line.buffer(width_ft / 2, cap_style="flat")


def verdict(result):
    return result.permit.status, result.triggers


def structure(shape, kind="paving", status="proposed"):
    return layer(shape, kind=[kind], status=[status])


def cover(shape, word, status="existing"):
    return layer(shape, cover=[word], status=[status])


def ends(result, rule):
    """The range of a finding on the whole site."""
    found = result.finding(f"{rule}/site")
    return found.low, found.high
