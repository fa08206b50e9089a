"""A map unit is rated by its largest soil. The expected values are worked out by hand."""

import pandas as pd

from erosion_control.core.importers.soils.download import SSURGO_TABLES
from erosion_control.core.importers.soils.survey import rate_map_units
from erosion_control.core.importers.soils.tables import MAX_VALUES


def rated(**rows):
    """Gives the ratings of the one map unit, "1". A table or a column left out is blank."""
    rows["mapunit"] = [{"musym": "A", "mukey": "1"}]
    tables = {}
    for name, layout in SSURGO_TABLES.items():
        tables[name] = pd.DataFrame(
            {
                column: pd.Series([row.get(column) for row in rows.get(name, [])], dtype=float)
                if column in MAX_VALUES
                else pd.Series([row.get(column, "") for row in rows.get(name, [])], dtype=object)
                for column in layout.positions
            }
        )
    return rate_map_units(tables).loc["1"]


def soil(name, percent):
    return {"mukey": "1", "cokey": name, "compname": name, "comppct_r": percent}


def horizon(cokey, top_cm, k, name="A"):
    keys = {"cokey": cokey, "chkey": f"{cokey}{top_cm}"}
    return {**keys, "hzdept_r": top_cm, "kwfact": k, "hzname": name}


def test_of_two_soils_as_large_the_more_erodible_stands_for_the_unit():
    unit = rated(
        component=[soil("Loam", 45), soil("Sand", 45), soil("Silt", 10)],
        chorizon=[horizon("Loam", 0, 0.32), horizon("Sand", 0, 0.1), horizon("Silt", 0, 0.55)],
    )
    assert (unit.component, unit.k_factor) == ("Loam", 0.32)


def test_the_subsoil_is_the_most_erodible_horizon_under_the_surface_and_within_five_feet():
    tops_and_ks = [(152, 0.64), (60, 0.28), (30, 0.37), (5, 0.49)]
    horizons = [horizon("Loam", 0, None, "Oi"), *(horizon("Loam", *each) for each in tops_and_ks)]
    unit = rated(component=[soil("Loam", 100)], chorizon=horizons)
    assert (unit.k_factor, unit.k_subsoil) == (0.49, 0.37)


def test_a_unit_with_empty_tables_is_left_unrated():
    assert rated()[["component", "k_factor", "hydro_group", "water_table_in"]].isna().all()
