"""The appendix of calculations, with the soils and the factors that they rest on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from ... import wording
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.soils import soil_name, soils_on_site
from ...checks.peak_flows import check_runoff_figures
from ...checks.soil_loss import check_sediment_discharge
from ...model.columns import (
    K_FACTOR,
    K_SUBSOIL,
    SOIL_GROUP,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
    WATER_TABLE_IN,
)
from ...model.factors import Factor, distinct_factors
from ...model.findings import Status
from ...model.plan import Plan
from ..document import Document
from ..prose import TextTable, number_text
from . import ponds, runoff, soil_loss
from .channels import channel_tables
from .soil_loss import DischargeChart, discharge_chart
from .stages import stage_tables
from .storm_sewer import sewer_tables
from .traps import trap_workings

SOILS_HEADER = (
    *("Unit", "Name", ">Site, %", "Group", "Surface", "Subsoil"),
    *(">K", ">Subsoil K", ">Water table, in"),
)
# By table. A factor that was stated outright may lack some of its table's columns.
FACTOR_PHRASES = {
    "erosivity": "R = {r}, zone {zone}",
    "rainfall": "{year_2_in}, {year_10_in} and {year_100_in} in; {distribution}",
    "covers": "C = {c}",
    "practices": "{efficiency}",
    "textures": "K = {k}",
    "land_covers": "CN = {cn_a}, {cn_b}, {cn_c}, {cn_d}; n = {sheet_n}",
    "coefficients": "C = {c_flat}; {c_rolling} from a {rolling_from_percent}% slope; "
    "{c_steep} from {steep_from_percent}%",
    "settling": "{trap_sqft_per_acre} sq ft per acre",
    "settling_speeds": "{ft_per_hour} ft per hour",
    "pool_proportions": "{depth_ft} ft deep; length {length_to_width}:1; sides {side_slope}:1; "
    "freeboard {freeboard_ft} ft; bank {bank_ft} ft",
    "linings": "n = {n}",
    "channel_linings": "{shear_psf} lb/sq ft; n = {n}",
    "ripraps": "D50 = {d50_in} in; n = {n}",
}


def soils_table(plan: Plan) -> TextTable:
    """Returns each soil map unit's share of the site, group, textures, K and water table."""
    rows = []
    for soil, share in soils_on_site(plan):
        words = [soil.detail(c) or "–" for c in (SOIL_GROUP, SURFACE_TEXTURE, SUBSOIL_TEXTURE)]
        factors = [number_text(soil.detail(column), 2) for column in (K_FACTOR, K_SUBSOIL)]
        water = number_text(soil.detail(WATER_TABLE_IN))
        rows.append((soil_name(soil), soil.name, number_text(100 * share), *words, *factors, water))
    notes = ["– The soil map gives none."] * any("–" in row for row in rows)
    return TextTable("Soils", SOILS_HEADER, rows, after=notes)


def factors_table(used: Iterable[Factor], title: str = "Factors and their sources") -> TextTable:
    """Lists each factor once with its source. Those that are estimated or unverified stand out."""
    distinct, rows = distinct_factors(used), []
    for factor in distinct:
        standing = factor.mark.value.upper() if factor.is_doubtful else factor.mark.value
        rows.append((wording.capitalized(factor.title), _values(factor), standing, factor.source))
    has_land = any(factor.table == "land_covers" for factor in distinct)
    notes = ["A land cover's CN is for soil groups A to D, and its n is for sheet flow."] * has_land
    doubtful = [number for number, factor in enumerate(distinct) if factor.is_doubtful]
    header = ("Factor", "Values", "Standing", "Source")
    return TextTable(title, header, rows, after=notes, totals=doubtful)


def _values(factor: Factor) -> str:
    texts = {column: factor.text(column) for column in factor.values}
    try:
        phrase = FACTOR_PHRASES[factor.table].format_map(texts)
    except KeyError:
        return ", ".join(f"{column.replace('_', ' ')} = {text}" for column, text in texts.items())
    paved = texts.get("paved_percent", "0")
    return phrase + f"; {paved} % paved" * (paved != "0")


@dataclass(frozen=True)
class Appendix:
    """The calculations as tables: the results, and the workings by which a reviewer redoes them."""

    summaries: list[TextTable]
    workings: list[TextTable]
    """Empty if nothing could be worked out."""
    pictures: dict[str, DischargeChart]
    """The chart, if there is one, by the name under which its table asks for it."""


def build_appendix(analysis: SiteAnalysis) -> Appendix:
    """Returns the tables of runoff and soil loss, with the factors used and their sources."""
    plan, rules, loss = analysis.plan, analysis.rules, analysis.soil_loss
    sites, storms = analysis.hydrology.sites, analysis.hydrology.storms
    rule, summaries, workings = rules.sediment_discharge, list[TextTable](), list[TextTable]()
    used = [factor for site in sites for _, each in site.catchments for factor in each.factors]
    workings += stage_tables(analysis)
    if storms and used:
        summaries += map(runoff.runoff_summary, sites)
        summaries[0] = replace(summaries[0], before=[runoff.rainfall_text(storms)])
        workings.append(runoff.runoff_method(storms))
        workings += [table for site in sites for table in runoff.runoff_workings(site)]
        if routed := [site for site in sites if site.ponds]:
            summaries += map(ponds.pond_summary, routed)
            workings.append(ponds.routing_method())
            workings += [table for site in routed for table in ponds.pond_workings(site)]
        used += rules.factors["linings"].values()
    pool_tables, pool_factors = trap_workings(analysis)
    workings += pool_tables
    used += pool_factors
    workings += sewer_tables(analysis)
    if loss.calculated:
        caveat = soil_loss.method_caveat(rules)
        summaries.append(replace(soil_loss.soil_loss_summary(loss, rule), before=[caveat]))
        workings.append(soil_loss.soil_loss_method(loss.calculated[0][1], plan.methods, rules))
        workings += [soil_loss.soil_loss_workings(*each, rule) for each in loss.calculated]
        workings.append(soil_loss.dnr_spreadsheet_inputs(loss, plan.answers.county))
        used += [factor for _, each in loss.calculated for factor in each.factors]
    results, worked, factors = channel_tables(analysis)
    summaries, workings, used = [*summaries, *results], [*workings, *worked], [*used, *factors]
    if doubtful := [factor for factor in used if factor.is_doubtful]:
        summaries.append(factors_table(doubtful, "Factors to confirm"))
    workings += [each for each in (soils_table(plan), factors_table(used)) if each.rows]
    chart = discharge_chart(loss, rule)
    return Appendix(summaries, workings, {soil_loss.CHART: chart} if chart else {})


def build_calculations(analysis: SiteAnalysis) -> Document:
    """Returns the report's appendix as a document of its own, headed by what was not checked."""
    name, today = analysis.plan.answers.project_name, date.today().isoformat()
    checks = (check_runoff_figures, check_sediment_discharge)
    gaps = [finding for check in checks for finding in check(analysis, analysis.rules)]
    appendix = build_appendix(analysis)
    content = {
        "plan": analysis.plan,
        "rules": analysis.rules,
        "today": today,
        "appendix": appendix,
        "findings": [finding for finding in gaps if finding.status is Status.NOT_CHECKED],
    }
    title, footer = f"Calculations: {name}", f"{name} · {today}"
    return Document("calculations.html", title, footer, content, appendix.pictures)
