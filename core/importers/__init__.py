"""Reads other people's formats into the model, and refuses what could be misread."""
