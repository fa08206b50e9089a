"""Reads a soil survey, and rates each map unit from its components and their horizons."""

from pathlib import Path

import pandas as pd

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.result_table import ResultTable
from ...progress import Progress
from ...text import message
from .tables import SoilTables, read_map_and_tables

COLUMNS: dict[str, type] = {
    "musym": str,
    "name": str,
    "mukey": str,
    "component": str,
    "k_factor": float,
    "k_subsoil": float,
    "hydro_group": str,
    "surface_texture": str,
    "subsoil_texture": str,
    "water_table_in": float,
    "hydric_percent": float,
}
CM_PER_INCH = 2.54
GRADED_DEPTH_CM = 152  # 5 ft, as the survey rounds it.
# A thinner organic layer is litter on the soil, and a thicker one is the soil.
THICK_ORGANIC_CM = 20
# A smaller component that the survey does not flag as major cannot stand for its map unit.
MAJOR_PERCENT = 15
ORGANIC_HORIZON = r"[\d^]*O"
# Older surveys name every horizon "H", so that only its texture tells what it is.
ORGANIC_TEXTURE = r"(?:.*-)?(?:MUCK|PEAT|MPT|SPM|MPM|HPM|PDOM|UDOM)"
# They also leave the kind of a component blank.
NO_SOIL = r"(?:water|urban land|pits?|quarry|quarries|dumps?|rock outcrop)(?:,.*)?"
YES = "yes|true|1"
MAX_NAMED = 30


def read_soils(path: Path, label: str, notes: Notes, progress: Progress) -> ResultTable:
    """Returns the soil polygons in the survey's own CRS, each with its map unit's ratings.

    `path` is a GeoPackage or a geodatabase, or else the zip, its folder or a file in it. Call this
    through `on_python_thread`.
    """
    progress.report(0, message("Reading the soil survey"))
    (polygons, crs_wkt), tables = read_map_and_tables(path, label, notes, progress)
    units = rate_map_units(tables)
    if not polygons.mukey.isin(units.index).any():
        raise InputError(
            "{file} has tables that are not of its polygons: "
            "unzip the download again, into an empty folder.",
            file=label,
        )
    soils = polygons.join(units, on="mukey", lsuffix="_mapped")
    soils["musym"] = soils.musym.where(soils.musym.notna(), soils.musym_mapped)
    _note_gaps(soils.drop_duplicates("mukey"), label, notes)
    values = soils[list(COLUMNS)].astype(object)
    records = values.where(values.notna(), None).to_dict("records")
    rows = tuple(zip(soils.geometry, records, strict=True))
    return ResultTable("soils", message("Soils"), "soils", "MultiPolygon", COLUMNS, crs_wkt, rows)


def rate_map_units(tables: SoilTables) -> pd.DataFrame:
    """Returns the ratings of each map unit, by its key. What the survey does not rate is NaN.

    K and the textures are those of the unit's largest soil. The hydrologic group is the one that
    covers most of it, or else that soil's. The depth to water is the year's shallowest, in inches.
    """
    mapunit, summary = (
        tables[name].drop_duplicates("mukey", keep="last").set_index("mukey")
        for name in ("mapunit", "muaggatt")
    )
    units = mapunit.join(summary).join(_largest_soils(tables))
    group = _blank_as_nan(units.hydgrpdcd)
    return units.assign(
        name=_blank_as_nan(units.muname.map(lambda name: " ".join(name.split()))),
        component=_blank_as_nan(units.compname),
        hydro_group=group.where(group.notna(), _blank_as_nan(units.hydgrp)),
        water_table_in=(units.wtdepannmin / CM_PER_INCH).round(1),
        hydric_percent=units.hydclprs,
    )


def _largest_soils(tables: SoilTables) -> pd.DataFrame:
    """Returns the largest major soil of each map unit. Of two as large, it is the more erodible."""
    components = tables["component"].join(_profiles(tables), on="cokey")
    percent = components.comppct_r.fillna(0)
    is_major = _matches(components.majcompflag, YES) | (percent >= MAJOR_PERCENT)
    is_no_soil = _matches(components.compkind, "miscellaneous area") | (
        components.compkind.eq("") & _matches(components.compname, NO_SOIL)
    )
    components["is_outweighed"] = percent < percent.groupby(components.mukey).transform("max")
    ranked = components.assign(percent=percent, erodibility=components.k_factor.fillna(0))
    soils = ranked[is_major & ~is_no_soil].sort_values(["percent", "erodibility", "cokey"])
    return soils.drop_duplicates("mukey", keep="last").set_index("mukey")


def _profiles(tables: SoilTables) -> pd.DataFrame:
    """Returns the K and the texture of each component's surface, and of its worst subsoil."""
    horizons = _horizons(tables)
    mineral = horizons[~horizons.is_organic]
    surface = _first_of_each(pd.concat([mineral[mineral.hzdept_r < THICK_ORGANIC_CM], horizons]))
    is_below = horizons.hzdept_r > horizons.cokey.map(surface.hzdept_r)
    graded = horizons[is_below & (horizons.hzdept_r < GRADED_DEPTH_CM)]
    subsoil = _first_of_each(graded.sort_values("k", key=lambda k: -k.fillna(0), kind="stable"))
    return pd.DataFrame(
        {
            "k_factor": _first_of_each(mineral).k,
            "surface_texture": _blank_as_nan(surface.texdesc),
            "k_subsoil": subsoil.k,
            "subsoil_texture": _blank_as_nan(subsoil.texdesc),
        }
    )


def _horizons(tables: SoilTables) -> pd.DataFrame:
    """Returns the horizons from the top down, each with its representative texture."""
    textures = tables["chtexturegrp"]
    textures = textures[_matches(textures.rvindicator, YES)].drop_duplicates("chkey")
    horizons = tables["chorizon"].merge(textures, "left", "chkey").dropna(subset=["hzdept_r"])
    designation = horizons.desgnmaster.where(horizons.desgnmaster.ne(""), horizons.hzname)
    is_named_organic = designation.str.match(ORGANIC_HORIZON).astype(bool)
    return horizons.assign(
        k=horizons.kwfact.fillna(horizons.kffact),
        is_organic=is_named_organic | _matches(horizons.texture, ORGANIC_TEXTURE),
    ).sort_values("hzdept_r", kind="stable")


def _first_of_each(horizons: pd.DataFrame) -> pd.DataFrame:
    return horizons.drop_duplicates("cokey").set_index("cokey")


def _matches(texts: pd.Series, pattern: str) -> pd.Series:
    return texts.astype(object).str.fullmatch(pattern, case=False, na=False).astype(bool)


def _blank_as_nan(texts: pd.Series) -> pd.Series:
    return texts.astype(object).mask(texts.eq(""))


def _note_gaps(units: pd.DataFrame, label: str, notes: Notes) -> None:
    notes.assume(
        "A map unit has the K factors and textures of its largest soil, and the hydrologic "
        "group that covers most of it."
    )
    if len(mixed := units[units.is_outweighed.eq(True)]):
        notes.assume(
            "Urban land, rock or water is the largest part of {units}, and the largest soil "
            "stands for the whole.",
            units=_named(mixed),
        )
    if len(lacking := units[units.k_factor.isna()]):
        notes.warn(
            "{file} has no K factor for {units}: where work lies on one, take it from a "
            "boring or from the soil beside it.",
            file=label,
            units=_named(lacking),
        )
    if len(lacking := units[units.hydro_group.isna()]):
        notes.warn(
            "{file} has no hydrologic group for {units}: where runoff comes from one, take it "
            "from a boring or from the soil beside it.",
            file=label,
            units=_named(lacking),
        )


def _named(units: pd.DataFrame) -> str:
    names = (name if pd.notna(name) else message("not in the tables") for name in units["name"])
    titles = sorted(map(wording.with_remark, units.musym, names))
    return wording.listed(wording.first_few(titles, MAX_NAMED))
