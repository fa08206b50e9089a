"""Checks: small functions from measurements and rules to findings."""
