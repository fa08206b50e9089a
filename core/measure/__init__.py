"""Measurements of a plan. `survey.Survey` makes each one once."""
