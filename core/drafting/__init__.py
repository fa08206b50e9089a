"""Drafts the erosion controls, trying each against the checks that a review makes."""
