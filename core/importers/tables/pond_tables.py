"""Reads a pond's stage-storage-outflow table, and an inflow hydrograph, in the units they name."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...analysis.hydrology.level_pool import SECONDS_PER_MINUTE, Rating
from ...errors import InputError
from ...model.grid import Floats, Ints
from ...model.notes import Notes
from ...text import message
from ...units import CUFT_PER_CY, SQFT_PER_ACRE
from ..files import excerpt
from .columns import ExpectedColumn, IgnorableColumns, TableRows, find_table, plain_heading
from .worksheet import Worksheet

# Larger than any pond or flood, and small enough for the arithmetic.
MAX_VALUE = 1e12


@dataclass(frozen=True)
class _Quantity:
    """A column, with the words that may head it and the units that may follow them."""

    name: str
    words: tuple[str, ...]
    units: Mapping[str, float]
    """What to multiply by, under each spelling. A blank is there if the unit may be left out."""
    usual_unit: str

    @property
    def column(self) -> ExpectedColumn:
        """The column as a table is searched for it."""
        spelled = (word + unit for word in self.words for unit in ("", *self.units))
        return ExpectedColumn(self.name, tuple(filter(None, spelled)))

    def values(self, records: TableRows) -> Floats:
        """Returns its numbers in its usual unit. It refuses a blank, or an unknown unit."""
        heading = records.heading(self.name)
        plain = plain_heading(heading.replace("³", "3").replace("'", "ft"))
        units = (plain.removeprefix(word) for word in self.words if plain.startswith(word))
        if (scale := next((self.units[u] for u in units if u in self.units), None)) is None:
            raise InputError(
                "{line} has the column '{heading}', whose unit the plugin cannot tell: give it in "
                "{unit}, under the heading '{name}'.",
                line=records.sheet.where(records.header.index),
                heading=excerpt(heading),
                unit=self.usual_unit,
                name=self.name,
            )
        numbers = records.numbers(self.name)
        for index, (number, text) in enumerate(zip(numbers, records.texts(self.name), strict=True)):
            if number is None or abs(number) > MAX_VALUE or "%" in text:
                raise records.refusal(index, self.name, message("write a plain number, as in 12.5"))
        return np.array(numbers, dtype=float) * scale


def _spelled(scale: float, spellings: str) -> dict[str, float]:
    return dict.fromkeys(spellings.split(), scale)


def _or_total(*words: str) -> tuple[str, ...]:
    return (*words, *(f"total{word}" for word in words))


CFS = {"": 1.0} | _spelled(1, "cfs ft3s cufts ft3sec cuftsec cubicfeetpersecond")
STAGE = _Quantity(
    "stage_ft",
    ("stage", "elevation", "elev", "waterlevel", "level", "depth", "head"),
    {"": 1.0} | _spelled(1, "ft feet"),
    message("feet"),
)
STORAGE = _Quantity(
    "storage_cuft",
    ("storage", "totalstorage", "cumulativestorage", "cumstorage", "volume", "totalvolume"),
    {"": 1.0}
    | _spelled(1, "cuft cf ft3 cubicfeet cubicft")
    | _spelled(SQFT_PER_ACRE, "acft acreft acrefeet af")
    | _spelled(CUFT_PER_CY, "cy cuyd yd3 cubicyards"),
    message("cubic feet"),
)
OUTFLOW = _Quantity(
    "outflow_cfs", _or_total("outflow", "discharge", "flow", "q"), CFS, message("cfs")
)
TIME = _Quantity(
    "minutes",
    ("", "time", "elapsedtime", "elapsed", "t"),
    _spelled(1, "minutes minute min mins minutesmin")
    | _spelled(60, "hours hour hr hrs h hourshr hoursh")
    | _spelled(1 / SECONDS_PER_MINUTE, "seconds sec secs s"),
    message("minutes"),
)
INFLOW = _Quantity(
    "cfs", ("", *_or_total("inflow", "flow", "discharge", "runoff", "q")), CFS, message("cfs")
)
# What a spreadsheet of either has besides: the steps by which its columns were worked out.
WORKINGS = IgnorableColumns(
    r"\w*area\w*|(inc|incr|incremental)\w+|(weir|orifice|culvert|riser|spillway|pipe)\w*|2s\w*"
)


def read_rating(sheet: Worksheet, notes: Notes) -> Rating:
    """Returns the table from its lowest stage up, though it may be written from the top down."""
    quantities = STAGE, STORAGE, OUTFLOW
    records = find_table(sheet, [each.column for each in quantities], notes, WORKINGS)
    _require_two_rows(records)
    stage_ft, storage_cuft, outflow_cfs = (each.values(records) for each in quantities)
    order = np.arange(len(records))[:: -1 if (np.diff(stage_ft) < 0).all() else 1]
    rising = message("each stage must be higher than the one before")
    _refuse(records, STAGE, order[1:][np.diff(stage_ft[order]) <= 0], rising)
    remedies = (
        message("storage cannot fall as the water rises, so give the total at each stage"),
        message("outflow cannot fall as the water rises, so give that of all outlets together"),
    )
    for quantity, values, remedy in zip(
        (STORAGE, OUTFLOW), (storage_cuft, outflow_cfs), remedies, strict=True
    ):
        _refuse(records, quantity, np.flatnonzero(values < 0), message("give zero or more"))
        _refuse(records, quantity, order[1:][np.diff(values[order]) < 0], remedy)
    return Rating(stage_ft[order], storage_cuft[order], outflow_cfs[order])


def read_inflow(sheet: Worksheet, notes: Notes) -> tuple[Floats, Floats]:
    """Returns the minutes and the cfs of a hydrograph, whose steps need not be even."""
    records = find_table(sheet, [TIME.column, INFLOW.column], notes, WORKINGS)
    _require_two_rows(records)
    minutes, flows_cfs = TIME.values(records), INFLOW.values(records)
    later = message("each time must be later than the one before")
    _refuse(records, TIME, np.flatnonzero(np.diff(minutes) <= 0) + 1, later)
    _refuse(records, INFLOW, np.flatnonzero(flows_cfs < 0), message("give zero or more"))
    return minutes, flows_cfs


def _require_two_rows(records: TableRows) -> None:
    if len(records) < 2:
        raise InputError("{table} has only one row: give two or more.", table=records.sheet.label)


def _refuse(records: TableRows, quantity: _Quantity, rows: Ints, remedy: str) -> None:
    if rows.size:
        raise records.refusal(int(rows[0]), quantity.name, remedy)
