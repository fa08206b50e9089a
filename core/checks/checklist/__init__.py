"""The checklists of 105-9: what a plan must hold, and what this one does.

`checklist.py` lists the items, each with the functions that find its evidence in a plan. Those are
in `maps.py` and `narrative.py`.
"""
