"""Proposes the erosion controls that a plan lacks, trying each against the review's own checks.

`proposal.propose_controls` is the way in."""
