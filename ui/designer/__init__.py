"""The designer's mode of the panel: its pages and dialogs, around the plan that is open."""
