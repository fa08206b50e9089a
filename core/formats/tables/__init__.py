"""The one reader of users' tables: `read_sheet` finds the cells, and `find_table` the columns."""

from .header import Wanted
from .reading import read_sheet
from .records import Records, find_table
from .sheet import Sheet
from .unread import Remarks

__all__ = ["Records", "Remarks", "Sheet", "Wanted", "find_table", "read_sheet"]
