"""A site in memory that drains to a dug pond, whose storage has a closed form."""

import numpy as np
from shapely import box

from erosion_control.core.checks.peak_flows import check_runoff_figures

from .ground import square
from .in_memory import ALL_FACTORS, NOTHING_NEAR, Checked, dem, layer, make_plan

SITE, POND = box(-100, -120, 100, 140), box(-42, -72, 42, -8)


def bowl(x, y):
    """A valley that rises from a level bench at 904 ft, and falls away beyond its ridges."""
    rise_ft = 0.03 * (96 - np.abs(np.abs(x) - 96)) + 0.03 * (136 - np.abs(y - 136))
    return np.maximum(904, 903.5 + rise_ft) - np.maximum(-84 - y, 0) * (0.2 - np.abs(x) / 1000)


def dug(x, y):
    """With a pit of 60 by 40 ft at 900 ft, whose sides are 3:1."""
    out_ft = np.maximum(np.maximum(np.abs(x) - 30, np.abs(y + 40) - 20), 0)
    return np.minimum(bowl(x, y), 900 + out_ft / 3)


def reviewed(proposed=dug, existing=bowl, cover="impervious", **others):
    given = {
        "existing": dem(existing, SITE.buffer(20).bounds, 2),
        "proposed": dem(proposed, SITE.buffer(20).bounds, 2),
        "land_cover": layer(
            square(2000), square(2000), cover=[cover] * 2, status=["existing", "proposed"]
        ),
        "soils": layer(square(2000), hydro_group=["B"]),
        "whole_site": True,
        "county": "Dane",
        "confirmed": ALL_FACTORS,
    }
    return Checked(make_plan(site=SITE, **NOTHING_NEAR | given | others), check_runoff_figures)


def with_pond(cover="impervious", **details):
    drawn = {name: [value] for name, value in details.items()}
    pond = layer(POND, kind=["stormwater_pond"], status=["proposed"], **drawn)
    return reviewed(cover=cover, hydrography=pond, none_present=())
