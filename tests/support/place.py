"""Where the tests' sites lie. Shapes and ground are given in feet from ORIGIN."""

# Dane County's CRS, in US survey feet.
DANE = "EPSG:8193"
ORIGIN = (816_940, 481_118)
FEET_PER_METRE = 3937 / 1200
