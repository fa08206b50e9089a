"""Runoff and peak flows by the methods of the NRCS."""
