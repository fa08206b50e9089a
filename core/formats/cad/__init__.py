"""Reads CAD drawings, and works out what their layers stand for."""
