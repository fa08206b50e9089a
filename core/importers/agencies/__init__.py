"""Layers that agencies publish: which one a layer is, and what its codes mean."""
