"""Sheet and rill erosion by the dated Universal Soil Loss Equation.

`drainage_areas` is the way in. The slow search for slopes (`slope_search`, `slopes`, `credits`,
`exposure`) is kept apart from the quick sum (`history`, `usle`, `remedies`), which a dialog redoes
at each key.
"""
