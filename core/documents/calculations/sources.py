"""The soils and the factors that the calculations rest on."""

from collections.abc import Iterable

from ... import wording
from ...measure.soils import soil_name, soils_on_site
from ...model.details import (
    K_FACTOR,
    K_SUBSOIL,
    SOIL_GROUP,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
    WATER_TABLE_IN,
)
from ...model.factors import Factor, each_once
from ...model.plan import Plan
from ..listing import Listing, figure

# By table. A factor that was stated outright may lack some of its table's columns.
PHRASES = {
    "erosivity": "R = {r}, zone {zone}",
    "rainfall": "{year_2_in}, {year_10_in} and {year_100_in} in; {distribution}",
    "covers": "C = {c}",
    "practices": "{efficiency}",
    "textures": "K = {k}",
    "land_covers": "CN = {cn_a}, {cn_b}, {cn_c}, {cn_d}; n = {sheet_n}",
    "coefficients": "C = {c_flat}; {c_rolling} from a {rolling_from_percent}% slope; "
    "{c_steep} from {steep_from_percent}%",
    "linings": "n = {n}",
}


def soils(plan: Plan) -> Listing:
    rows = [
        (
            soil_name(soil),
            soil.name,
            figure(100 * share),
            *(
                soil.detail(column) or "–"
                for column in (SOIL_GROUP, SURFACE_TEXTURE, SUBSOIL_TEXTURE)
            ),
            *(figure(soil.detail(column), 2) for column in (K_FACTOR, K_SUBSOIL)),
            figure(soil.detail(WATER_TABLE_IN)),
        )
        for soil, share in soils_on_site(plan)
    ]
    header = (
        "Unit",
        "Name",
        ">Site, %",
        "Group",
        "Surface",
        "Subsoil",
        ">K",
        ">Subsoil K",
        ">Water table, in",
    )
    return Listing(
        "Soils",
        header,
        rows,
        after=["– The soil map gives none."] * any("–" in row for row in rows),
    )


def factors(used: Iterable[Factor], title: str = "Factors and their sources") -> Listing:
    distinct = each_once(used)
    rows = [
        (
            wording.capitalized(factor.title),
            _values(factor),
            factor.mark.value.upper() if factor.is_doubtful else factor.mark.value,
            factor.source,
        )
        for factor in distinct
    ]
    has_land = any(factor.table == "land_covers" for factor in distinct)
    notes = ["A land cover's CN is for soil groups A to D, and its n is for sheet flow."] * has_land
    doubtful = [number for number, factor in enumerate(distinct) if factor.is_doubtful]
    return Listing(
        title, ("Factor", "Values", "Standing", "Source"), rows, after=notes, totals=doubtful
    )


def _values(factor: Factor) -> str:
    texts = {column: factor.text(column) for column in factor.values}
    try:
        phrase = PHRASES[factor.table].format_map(texts)
    except KeyError:
        return ", ".join(f"{column.replace('_', ' ')} = {text}" for column, text in texts.items())
    paved = texts.get("paved_percent", "0")
    return phrase + f"; {paved} % paved" * (paved != "0")
