"""Takes loose files into a plan: `scan` lists what they hold, and `load` reads it.

Call both through `on_python_thread`.
"""
