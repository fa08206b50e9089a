"""Exact conversion factors."""

# The US survey foot, in which Wisconsin's county and state plane systems are defined.
FEET_PER_METRE = 3937 / 1200
INCHES_PER_FOOT = 12
FEET_PER_MILE = 5280
SQFT_PER_ACRE = 43_560
SQFT_PER_SQYD = 9
CUFT_PER_CY = 27
SECONDS_PER_HOUR = 3600
HOURS_PER_DAY = 24


def feet_per_unit(metres_per_unit: float) -> float:
    """Returns the feet in a unit. Both kinds of foot count as one, since they differ by 2 ppm."""
    feet = metres_per_unit * FEET_PER_METRE
    return 1.0 if abs(feet - 1) < 1e-5 else feet
