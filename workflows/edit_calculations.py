"""Redoes the soil loss and the quantities as the designer types, and saves what was typed.

Both start from the plan's last check, and are quick enough to run on the main thread at each key.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..core import wording
from ..core.analysis.quantities import Pricing, Quantities, measure_quantities
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.analysis.soil_loss.drainage_areas import SoilLoss, soil_loss
from ..core.checks.check import sorted_by_status
from ..core.checks.soil_loss import sediment_findings
from ..core.documents.calculations.soil_loss import DischargeChart, discharge_chart
from ..core.errors import InputError
from ..core.importers.tables.rainfall import read_atlas14
from ..core.model.columns import Column
from ..core.model.factors import EVERY_FACTOR, Factor, Reliability, distinct_factors
from ..core.model.findings import Finding
from ..core.model.notes import Notes
from ..core.model.paperwork import END, Period
from ..core.model.pay_items import MAX_UNIT_PRICE
from ..core.model.settings import MAX_TOPSOIL_IN, METHOD_RANGES, Methods, Rainfall
from ..core.storage.plan_file.schema import UNIT_PRICE
from ..core.text import message
from .edit_plan import OpenPlan, TypedRow, save_plan, typed_date

FACTOR_LABELS = {
    "r_factor": message("Rainfall erosivity, R"),
    "k_factor": message("Soil erodibility, K"),
    "deposition_factor": message("Deposition factor"),
}
TOPSOIL_DEPTH = Column("topsoil_in", message("The depth of topsoil"), float)


@dataclass(frozen=True)
class TypedSoilLoss:
    """The schedule of cover and the methods, as they were typed."""

    schedule: Sequence[TypedRow]
    factors: Mapping[str, str]
    """By the keys of `FACTOR_LABELS`. A blank one is the county's, the soils' or the default."""
    choices: Methods
    """The methods that are picked rather than typed, and the explanation."""
    confirms_factors: bool


@dataclass(frozen=True)
class SoilLossPreview:
    """What a check would find of the soil loss, on the slopes of the last one."""

    findings: Sequence[Finding]
    chart: DischargeChart | None
    doubtful: Sequence[Factor] | None
    """The estimated and unverified factors in use, or None if what was typed cannot be read."""
    changes_slopes: bool
    """Whether other slopes may be the worst, once the plan is checked under these methods."""
    derived: Sequence[TypedRow]
    """The periods of the areas for which nothing is typed."""


@dataclass(frozen=True)
class TypedPrices:
    """The depth of topsoil and the unit prices in dollars, as they were typed."""

    topsoil_in: str
    prices: Mapping[str, str]
    """By the keys of the quantities."""
    kept_prices: Mapping[str, float]
    """Those of the pay items that the plan does not have just now."""
    has_decimal_comma: bool
    """Where it has, 1,250 is a dollar and a quarter."""


@dataclass(frozen=True)
class QuantityEstimate:
    """The quantities of a plan, with the analysis that they were measured on."""

    analysis: SiteAnalysis
    quantities: Quantities


def cover_rows(periods: Sequence[Period]) -> list[TypedRow]:
    """Returns a schedule of cover as rows to edit."""
    return [{**vars(period), "starts": period.start} for period in periods]


def _derived_rows(loss: SoilLoss) -> list[TypedRow]:
    """The periods of each area's worst place, as a schedule of cover would give them."""
    rows: list[Period] = []
    for each, calculation in ((each, each.calculation) for each in loss.areas):
        if not (calculation and each.is_derived):
            continue
        area, own = each.area.discharge.area_name(), list[Period]()
        for span in calculation.spans:
            ground = span.ground.name.lower() if span.ground else ""
            practice = span.practice_word if len(span.practices) > 1 else span.practice_key
            row = Period(span.start, span.cover.key, practice, ground, area)
            if not own or replace(own[-1], start=span.start) != row:
                own.append(row)
        rows += [*own, Period(calculation.spans[-1].end, END, area=area)]
    return cover_rows(rows)


def read_rainfall(path: Path, analysis: SiteAnalysis) -> tuple[Rainfall, Notes]:
    """Reads the design storms' depths from a NOAA Atlas 14 file."""
    label, notes = message("The file '{name}' ({RAINFALL})", name=path.name), Notes()
    return read_atlas14(path, label, analysis.plan.crs, notes), notes


def preview_soil_loss(analysis: SiteAnalysis, typed: TypedSoilLoss) -> SoilLossPreview:
    """Judges the sediment discharge. Anything that cannot be read becomes the finding's reason."""
    rules, doubtful = analysis.rules, None
    slopes, county = analysis.worst_slopes, analysis.plan.answers.county
    try:
        periods, methods = _periods(typed), _methods(typed, ())
        loss = soil_loss(slopes, periods, county, methods, rules)
        doubtful = _doubtful_factors(analysis, loss)
        if (methods := _methods(typed, doubtful)).confirmed:
            loss = soil_loss(slopes, periods, county, methods, rules)
    except InputError as error:
        loss, methods = SoilLoss((), error.message), Methods()
    was = analysis.plan.methods
    is_same_k = typed.factors["k_factor"] == factor_text(was, "k_factor")
    return SoilLossPreview(
        sorted_by_status(sediment_findings(loss, analysis, methods, rules)),
        discharge_chart(loss, rules.sediment_discharge),
        doubtful,
        changes_slopes=not is_same_k or typed.choices.ls_method is not was.ls_method,
        derived=_derived_rows(loss),
    )


def save_soil_loss(plan: OpenPlan, typed: TypedSoilLoss, listed: Sequence[Factor]) -> None:
    """Saves the schedule and the methods. A tick confirms the `listed` factors, and no others."""
    paperwork = replace(plan.paperwork, periods=_periods(typed))
    methods = replace(_methods(typed, listed), topsoil_in=plan.settings.methods.topsoil_in)
    save_plan(plan, paperwork, replace(plan.settings, methods=methods))


def factor_text(methods: Methods, name: str) -> str:
    """Returns one of the typed factors as it is edited, which is blank for the default."""
    value = getattr(methods, name)
    return "" if value == getattr(Methods, name) else f"{value:g}"


def are_confirmed(factors: Sequence[Factor], methods: Methods) -> bool:
    """Tells whether the designer has confirmed any factors, and these among them."""
    tokens = methods.confirmed
    return EVERY_FACTOR in tokens or (bool(tokens) and all(f.token in tokens for f in factors))


def _periods(typed: TypedSoilLoss) -> tuple[Period, ...]:
    periods = []
    for number, row in enumerate(typed.schedule, start=1):
        place = message("Row {number} of the soil-loss schedule", number=number)
        start = typed_date(row["starts"], place)
        periods.append(Period(start, row["cover"], row["practice"], row["ground"], row["area"]))
    return tuple(periods)


def _methods(typed: TypedSoilLoss, listed: Sequence[Factor]) -> Methods:
    return replace(
        typed.choices,
        r_factor=_factor(typed, "r_factor"),
        k_factor=_factor(typed, "k_factor"),
        deposition_factor=_factor(typed, "deposition_factor") or 1.0,
        confirmed=frozenset(factor.token for factor in listed if typed.confirms_factors),
    )


def _factor(typed: TypedSoilLoss, name: str) -> float | None:
    if not (text := typed.factors[name]):
        return None
    min_value, max_value = METHOD_RANGES[name]
    with suppress(ValueError):
        if min_value <= (number := float(text.replace(",", "."))) <= max_value:
            return number
    raise _out_of_range(FACTOR_LABELS[name], text, min_value, max_value)


def _doubtful_factors(analysis: SiteAnalysis, loss: SoilLoss) -> list[Factor]:
    of_slopes = [factor for _, result in loss.calculated for factor in result.factors]
    of_runoff = [
        factor
        for site in analysis.hydrology.sites
        for _, catchment in site.catchments
        for factor in catchment.factors
    ]
    # As the tables have them, since the analysis's may have been confirmed already.
    tables = analysis.rules.factors
    unconfirmed = (
        tables[f.table].get(f.key, f) if f.mark is Reliability.CONFIRMED else f
        for f in (*of_slopes, *of_runoff)
    )
    return [factor for factor in distinct_factors(unconfirmed) if factor.is_doubtful]


def estimate_quantities(analysis: SiteAnalysis) -> QuantityEstimate:
    """Measures the pay items, at the depth of topsoil that the plan states."""
    return QuantityEstimate(analysis, measure_quantities(analysis))


def with_typed_topsoil(estimate: QuantityEstimate, typed: TypedPrices) -> QuantityEstimate:
    """Measures the pay items again, if another depth of topsoil has been typed."""
    plan, depth_in = estimate.analysis.plan, _topsoil_in(typed)
    if depth_in == plan.methods.topsoil_in:
        return estimate
    methods = replace(plan.methods, topsoil_in=depth_in)
    return estimate_quantities(estimate.analysis.revised(replace(plan, methods=methods)))


def price_quantities(estimate: QuantityEstimate, typed: TypedPrices) -> Pricing:
    """Returns the quantities at the typed prices. A blank leaves its item unpriced."""
    prices = dict(typed.kept_prices)
    for row in estimate.quantities.of(*typed.prices):
        text = typed.prices[row.key].strip().removeprefix("$")
        what = message("The price of {item}", item=wording.uncapitalized(row.item.label))
        price = _amount(text, UNIT_PRICE, what, MAX_UNIT_PRICE, typed.has_decimal_comma)
        if price is not None:
            prices[row.key] = price
    return Pricing(estimate.quantities, prices)


def save_prices(plan: OpenPlan, estimate: QuantityEstimate, typed: TypedPrices) -> None:
    """Saves the depth of topsoil and the unit prices in the plan."""
    methods = replace(plan.settings.methods, topsoil_in=_topsoil_in(typed))
    paperwork = replace(plan.paperwork, prices=price_quantities(estimate, typed).prices)
    save_plan(plan, paperwork, replace(plan.settings, methods=methods))


def _topsoil_in(typed: TypedPrices) -> float | None:
    what, has_comma = TOPSOIL_DEPTH.label, typed.has_decimal_comma
    return _amount(typed.topsoil_in, TOPSOIL_DEPTH, what, MAX_TOPSOIL_IN, has_comma)


def _amount(
    text: str, column: Column, what: str, max_value: float, has_decimal_comma: bool
) -> float | None:
    with suppress(ValueError):
        number: float | None = column.read(text.replace(",", ".") if has_decimal_comma else text)
        if number is None or number <= max_value:
            return number
    raise _out_of_range(what, text, 0, wording.number(max_value))


def _out_of_range(what: str, text: str, min_value: object, max_value: object) -> InputError:
    return InputError(
        "{parameter} is {value}: give a number from {least} to {most}.",
        parameter=what,
        value=f"'{text}'",
        least=min_value,
        most=max_value,
    )
