"""Runoff depths and peak flows, by the methods of the NRCS (TR-55)."""
