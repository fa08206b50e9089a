"""Reads an NRCS soil survey (SSURGO), as Web Soil Survey gives it."""
