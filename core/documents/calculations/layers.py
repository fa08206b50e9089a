"""The calculations as result layers."""

from ...measure.soil_loss.usle import Calculation
from ...measure.survey import Survey
from ...model.methods import STORM_YEARS
from ...model.table import Table
from ...text import say

STORM_COLUMNS = (("runoff", "in"), ("peak", "cfs"), ("velocity", "fps"))


def longest_paths(survey: Survey) -> Table:
    """Each area's figures, on its slowest flow path."""
    columns = (
        dict.fromkeys(
            ("area", "part", "condition", "leaves_at", "drains_to", "cover", "soil_group"), str
        )
        | dict.fromkeys(
            ("acres", "slope_percent", "runoff_c", "cn", "length_ft", "tc_hours"), float
        )
        | {f"{what}_{years}_{unit}": float for what, unit in STORM_COLUMNS for years in STORM_YEARS}
        | dict.fromkeys(("unrouted", "complete", "within_limits"), bool)
    )
    rows = []
    for site in survey.hydrology.conditions:
        for area, each in site.catchments:
            land, storms = each.land, each.storms or [None] * len(STORM_YEARS)
            by_storm = [
                None
                if (value := getattr(storm, f"{what}_{unit}", None)) is None
                else round(value, 3)
                for what, unit in STORM_COLUMNS
                for storm in storms
            ]
            names = (area.name, each.part.name.lower(), site.condition.value, area.discharge.name)
            about = (*names, area.destination.phrase, land.covers, land.groups)
            sizes = (
                land.acres,
                land.percent,
                land.c,
                land.cn,
                round(each.path.length),
                each.tc_hours,
            )
            flags = (each.is_unrouted, not each.is_partial, not each.limits_passed)
            rows.append((each.path, (*about, *sizes, *by_storm, *flags)))
    return Table.build(
        "longest_paths",
        say("Slowest flow paths and peaks"),
        "LineString",
        columns,
        survey.plan.frame,
        rows,
    )


def worst_slopes(survey: Survey) -> Table:
    columns = dict.fromkeys(
        ("area", "leaves_at", "ground", "drawn_as", "soil"), str
    ) | dict.fromkeys(
        ("percent", "length_ft", "run_on_ft", "k", "ls", "soil_loss", "discharge"), float
    )
    losses = {id(each.area): each for each in survey.soil_loss.areas}
    rows = []
    for area in survey.worst_slopes.areas:
        loss = losses.get(id(area))
        found = loss and loss.calculation
        tons = (
            (round(found.soil_loss_tons, 2), round(found.discharge_tons, 2))
            if found
            else (None, None)
        )
        for ground, slope in (loss or area).slopes.items():
            names = (
                area.discharge.area_name(),
                area.discharge.name,
                ground.name.lower(),
                slope.drawn_as,
                slope.soil or None,
            )
            rows.append(
                (
                    slope.line,
                    (
                        *names,
                        slope.percent,
                        slope.length_ft,
                        slope.run_on_ft,
                        slope.k,
                        round(slope.ls, 3),
                        *tons,
                    ),
                )
            )
    return Table.build(
        "worst_slopes",
        say("Worst slopes for soil loss"),
        "LineString",
        columns,
        survey.plan.frame,
        rows,
    )


def periods(calculation: Calculation) -> Table:
    columns = (
        dict.fromkeys(("start", "end", "cover", "practice"), str)
        | dict.fromkeys(
            ("r", "r_percent", "k", "ls", "c", "soil_loss", "efficiency", "discharge"), float
        )
        | {"in_worst": bool, "unverified": str}
    )
    rows = []
    for row in calculation.rows:
        span, slope = row.span, row.slope
        words = (
            row.start.isoformat(),
            row.end.isoformat(),
            span.cover.key,
            span.practice.key if span.practice else None,
        )
        factors = (calculation.erosivity.r, row.r_percent, slope.k, slope.ls, span.cover["c"])
        numbers = (*factors, row.soil_loss_tons, span.efficiency, row.discharge_tons)
        used = (calculation.erosivity.factor, span.cover, span.practice)
        doubtful = "; ".join(each.marked_title for each in used if each and each.is_doubtful)
        rows.append(
            (*words, *(round(each, 4) for each in numbers), row.is_in_worst, doubtful or None)
        )
    return Table.plain("soil_loss", say("Soil loss by period"), columns, rows)
