"""Builds inputs and runs the algorithms, without using any of the plugin's own code."""
