"""The ordinance as checks: small functions from a site's analysis and the rules to findings.

There is a module for each part of the ordinance. `review.CHECKS` lists every check."""
