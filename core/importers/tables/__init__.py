"""Reads users' tables: `read_sheet` finds the cells, and `find_table` the columns."""
