"""The checklists of 105-9: what a plan must hold, and what this one does."""
