"""Reads CAD drawings, and works out the role of each layer."""
