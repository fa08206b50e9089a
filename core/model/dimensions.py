"""The dimension of a geometry, as shapely numbers it. Importing this loads no library."""

POINT, LINE, AREA = 0, 1, 2
