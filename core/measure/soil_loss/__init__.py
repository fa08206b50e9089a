"""Sheet and rill erosion by the dated Universal Soil Loss Equation."""
