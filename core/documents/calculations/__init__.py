"""The runoff and soil-loss calculations as tables, in enough detail for a reviewer to redo them."""
