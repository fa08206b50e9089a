"""Steep slopes: found on a raster or a TIN, and classed by `steep_slopes` for erosion mat."""
