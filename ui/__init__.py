"""The menu, and a docked panel with one mode for the designer and one for the village."""
