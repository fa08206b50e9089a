"""Rates each map unit from its components and their horizons."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ... import wording
from ...model.notes import Notes
from ...progress import Progress
from ...text import message
from .tables import PackageTables, Record, SoilTables

COLUMNS: Mapping[str, type] = {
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
# Older surveys name every horizon "H", so that only its texture tells what it is.
ORGANIC_TEXTURES = {"MUCK", "PEAT", "MPT", "SPM", "MPM", "HPM", "PDOM", "UDOM"}
ORGANIC_HORIZON = re.compile(r"[\d^]*O")
# They also leave the kind of a component blank.
NO_SOIL = re.compile(r"(water|urban land|pits?|quarry|quarries|dumps?|rock outcrop)(,.*)?")
MAX_NAMED = 30


@dataclass(frozen=True)
class MapUnit:
    mukey: str
    musym: str
    name: str | None = None
    component: str | None = None
    k_factor: float | None = None
    k_subsoil: float | None = None
    hydro_group: str | None = None
    surface_texture: str | None = None
    subsoil_texture: str | None = None
    water_table_in: float | None = None
    hydric_percent: float | None = None
    is_mostly_not_soil: bool = False
    """Whether urban land, rock or the like is larger than the soil that stands for it."""

    @property
    def values(self) -> dict[str, str | float | None]:
        return {column: getattr(self, column) for column in COLUMNS}


@dataclass(frozen=True)
class _Horizon:
    top_cm: float
    k: float | None
    texture: str | None
    is_organic: bool


def map_units(tables: SoilTables | PackageTables, progress: Progress) -> dict[str, MapUnit]:
    """By their keys."""
    horizons = _horizons(tables)
    progress.report(0.6)
    components = defaultdict(list)
    for component in tables.records("component"):
        components[component["mukey"]].append(component)
    summaries = {summary["mukey"]: summary for summary in tables.records("muaggatt")}
    progress.report(1)
    units = {}
    for record in tables.records("mapunit"):
        mukey = record["mukey"]
        summary = summaries.get(mukey, {})
        water_cm = _number(summary, "wtdepannmin")
        unit = MapUnit(
            mukey,
            record["musym"],
            " ".join(record["muname"].split()) or None,
            hydro_group=summary.get("hydgrpdcd") or None,
            water_table_in=None if water_cm is None else round(water_cm / CM_PER_INCH, 1),
            hydric_percent=_number(summary, "hydclprs"),
        )
        units[mukey] = _with_soil(unit, components[mukey], horizons)
    return units


def note_gaps(units: list[MapUnit], label: str, notes: Notes) -> None:
    notes.assume(
        message(
            "A map unit has the K factors and textures of its largest soil, and the hydrologic "
            "group that covers most of it."
        )
    )
    if mixed := [unit for unit in units if unit.is_mostly_not_soil]:
        notes.assume(
            message(
                "Urban land, rock or water is the largest part of {units}, and the largest soil "
                "stands for the whole.",
                units=_named(mixed),
            )
        )
    if lacking := [unit for unit in units if unit.k_factor is None]:
        notes.warn(
            message(
                "{file} has no K factor for {units}: where work lies on one, take it from a "
                "boring or from the soil beside it.",
                file=label,
                units=_named(lacking),
            )
        )
    if lacking := [unit for unit in units if unit.hydro_group is None]:
        notes.warn(
            message(
                "{file} has no hydrologic group for {units}: where runoff comes from one, take it "
                "from a boring or from the soil beside it.",
                file=label,
                units=_named(lacking),
            )
        )


def _horizons(tables: SoilTables | PackageTables) -> dict[str, list[_Horizon]]:
    """By the key of their component, from the top down."""
    textures: dict[str, Record] = {}
    for texture in tables.records("chtexturegrp"):
        if _is_yes(texture["rvindicator"]):
            textures.setdefault(texture["chkey"], texture)
    horizons = defaultdict(list)
    for record in tables.records("chorizon"):
        if (top_cm := _number(record, "hzdept_r")) is None:
            continue
        texture = textures.get(record["chkey"], {})
        is_organic = texture.get("texture", "").upper().split("-")[-1] in ORGANIC_TEXTURES or bool(
            ORGANIC_HORIZON.match(record["desgnmaster"] or record["hzname"])
        )
        k = _number(record, "kwfact" if record["kwfact"] else "kffact")
        horizons[record["cokey"]].append(
            _Horizon(top_cm, k, texture.get("texdesc") or None, is_organic)
        )
    return {cokey: sorted(each, key=lambda h: h.top_cm) for cokey, each in horizons.items()}


def _with_soil(
    unit: MapUnit, components: list[Record], horizons: Mapping[str, list[_Horizon]]
) -> MapUnit:
    soils = [each for each in components if _is_soil(each) and _is_major(each)]
    if not soils:
        return unit

    def rank(component: Record) -> tuple[float, float, str]:
        """Of two as large, the one that erodes more."""
        k = _surface_k(horizons.get(component["cokey"], []))
        return _percent(component), k or 0, component["cokey"]

    soil = max(soils, key=rank)
    profile = horizons.get(soil["cokey"], [])
    unit = replace(
        unit,
        component=soil["compname"] or None,
        k_factor=_surface_k(profile),
        hydro_group=unit.hydro_group or soil["hydgrp"] or None,
        is_mostly_not_soil=max(map(_percent, components)) > _percent(soil),
    )
    if not profile:
        return unit
    surface = next(
        (h for h in profile if not h.is_organic and h.top_cm < THICK_ORGANIC_CM), profile[0]
    )
    below = [horizon for horizon in profile if surface.top_cm < horizon.top_cm < GRADED_DEPTH_CM]
    worst = max(below, key=lambda horizon: horizon.k or 0, default=None)
    return replace(
        unit,
        surface_texture=surface.texture,
        k_subsoil=worst.k if worst else None,
        subsoil_texture=worst.texture if worst else None,
    )


def _surface_k(profile: list[_Horizon]) -> float | None:
    return next((horizon.k for horizon in profile if not horizon.is_organic), None)


def _is_soil(component: Record) -> bool:
    if kind := component["compkind"].lower():
        return kind != "miscellaneous area"
    return not NO_SOIL.fullmatch(component["compname"].lower())


def _is_major(component: Record) -> bool:
    return _is_yes(component["majcompflag"]) or _percent(component) >= MAJOR_PERCENT


def _is_yes(flag: str) -> bool:
    return flag.lower() in ("yes", "true", "1")


def _percent(component: Record) -> float:
    return _number(component, "comppct_r") or 0


def _number(record: Record, column: str) -> float | None:
    return float(text) if (text := record.get(column)) else None


def _named(units: Iterable[MapUnit]) -> str:
    names: list[str] = sorted(
        wording.with_remark(unit.musym, unit.name or message("not in the tables")) for unit in units
    )
    if (others := len(names) - MAX_NAMED) > 1:
        names[MAX_NAMED:] = [message("{count} others", count=others)]
    return wording.listed(names)
