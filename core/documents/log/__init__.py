"""The erosion control log and its field form, as they are printed."""
