"""The controls that a plan shows, against the terrain and the DNR's technical standards."""
