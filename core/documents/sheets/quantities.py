"""The quantities on a sheet, which never shows their prices."""

import math

from ... import wording
from ...measure.quantities import measure_quantities
from ...model.findings import causes_of
from ..quantity_tables import amount_of, basis_of, rate_in_words, rates_of, unmeasured_in_words
from .blocks import Block, Blocks
from .subject import Subject

DOUBTFUL_SHARE = 0.1


def quantities(blocks: Blocks, subject: Subject) -> list[Block]:
    found = measure_quantities(subject.survey)
    rows = [(row.item.label, amount_of(row), basis_of(row)) for row in found.rows]
    notes = unmeasured_in_words(found)
    if rates := [wording.uncapitalized(rate_in_words(rate)) for rate in rates_of(found)]:
        notes.append(f"Rates: {'; '.join(rates)}.")
    return [
        blocks.table("Areas and earthwork", ("Item", ">Amount"), _earthwork(subject)),
        blocks.table("Quantities", ("Item", ">Amount", "Basis"), rows),
        blocks.paragraphs("Notes on the quantities", notes),
    ]


def _earthwork(subject: Subject) -> list[tuple[str, str]]:
    survey = subject.survey
    earthwork, area_sqft = survey.earthwork, survey.disturbance.area_sqft.value
    matting_sqyd = survey.slopes.matting_sqyd
    rows = [
        ("Site", wording.sqft_and_acres(subject.plan.site.area)),
        ("Disturbed", "" if area_sqft is None else wording.sqft_and_acres(area_sqft)),
        ("Cut", "" if earthwork.cut_cy is None else wording.cy(earthwork.cut_cy)),
        ("Fill", "" if earthwork.fill_cy is None else wording.cy(earthwork.fill_cy)),
        ("Slopes that need matting", "" if matting_sqyd is None else f"{matting_sqyd:,.0f} sq yd"),
    ]
    gross = earthwork.gross_cy
    if earthwork.cut_cy is not None and gross.high - gross.low > 1 + DOUBTFUL_SHARE * gross.low:
        most = "or more" if gross.high == math.inf else f"to {wording.cy(gross.high)}"
        rows.insert(
            4,
            (
                f"Cut plus fill, since {causes_of(gross.doubts)}",
                f"{wording.cy(gross.low)} {most}",
            ),
        )
    if matting_sqyd is not None and survey.slopes.all_doubts:
        rows[-1] = (f"{rows[-1][0]} (some could not be measured)", f"{rows[-1][1]} or more")
    return [(item, amount or "not checked") for item, amount in rows]
