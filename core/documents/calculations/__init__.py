"""The runoff and the soil loss as layers, as tables, and as an appendix that shows the work."""
