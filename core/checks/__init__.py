"""The ordinance as checks: small functions from a site's analysis and the rules to findings.

There is a module for each part of the ordinance. `check.py` says how to write one, and
`review.CHECKS` lists them all.
"""
