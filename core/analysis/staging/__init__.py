"""The job in time: its schedule, its stages, and the ground and the cover of each."""
