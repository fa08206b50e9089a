"""The algorithms, in a module for each subject."""
