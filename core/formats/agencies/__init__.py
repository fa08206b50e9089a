"""Layers that agencies publish: which one a layer is, and what its codes mean."""

from .recognition import Agency, agency_of

__all__ = ["Agency", "agency_of"]
