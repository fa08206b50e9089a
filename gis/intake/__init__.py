"""Takes a heap of files into a plan: `looking` lists what they hold, and `taking` reads it.

Call both through `on_python_thread`.
"""
