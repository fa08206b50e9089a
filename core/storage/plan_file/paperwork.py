"""Reads and writes a plan's facts, contacts, schedules, sources and answers, and its settings."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from itertools import starmap
from typing import Any, TypeVar

from osgeo import gdal

from ...errors import InputError
from ...model.factors import erosivity_zones
from ...model.paperwork import (
    Answer,
    Contact,
    Knowledge,
    Paperwork,
    Party,
    Period,
    Provenance,
    Response,
    Revision,
    Task,
)
from ...model.settings import (
    DISTRIBUTIONS,
    MAX_TOPSOIL_IN,
    METHOD_RANGES,
    SETTING_INFO,
    STORM_YEARS,
    Answers,
    Exemption,
    LsMethod,
    Methods,
    OtherTrigger,
    Rainfall,
    Settings,
    are_storm_depths,
)
from ..geopackage import put_records, put_values, read_records, read_values, replace_records
from ..rule_file import RuleText
from .schema import ASSUMED, PLAN

Member = TypeVar("Member", bound=StrEnum)
FLAGS = {"true": True, "false": False, "": False}


def read_paperwork(plan: gdal.Dataset) -> Paperwork:
    """Returns the plan's paperwork. An answer that is not one of the choices counts as none."""
    return Paperwork(
        facts=_filled(read_values(plan, "facts")),
        statements=_filled(read_values(plan, "statements")),
        contacts={
            Party(party): Contact(*details)
            for party, *details in _rows(plan, "contacts")
            if party in list(Party)
        },
        schedule=tuple(map(_task, _rows(plan, "schedule"))),
        periods=tuple(starmap(Period, _rows(plan, "cover_schedule"))),
        revisions=tuple(starmap(Revision, _rows(plan, "revisions"))),
        responses={
            item: Response(_member(answer, Answer.OPEN), note)
            for item, answer, note in _rows(plan, "checklist")
        },
        provenances={
            layer: Provenance(_member(knowledge, Knowledge.UNKNOWN), source, dated)
            for layer, knowledge, source, dated in _rows(plan, "sources")
        },
        prices=_prices(plan),
    )


def write_paperwork(plan: gdal.Dataset, new: Paperwork, old: Paperwork | None = None) -> None:
    """Writes only what differs from `old`, so that another window's other changes are kept."""
    old = old or Paperwork()

    def changed(name: str) -> dict[Any, Any]:
        before = getattr(old, name)
        return {key: value for key, value in getattr(new, name).items() if before.get(key) != value}

    put_values(plan, "facts", changed("facts"))
    put_values(plan, "statements", changed("statements"))
    for table, key, name in (
        ("contacts", "party", "contacts"),
        ("checklist", "item", "responses"),
        ("sources", "topic", "provenances"),
    ):
        records = [{key: str(each), **asdict(value)} for each, value in changed(name).items()]
        put_records(plan, table, key, records)
    if new.schedule != old.schedule:
        replace_records(plan, "schedule", "uid", map(_task_record, new.schedule))
    if new.periods != old.periods:
        replace_records(plan, "cover_schedule", "starts", map(_period_record, new.periods))
    if new.revisions != old.revisions:
        replace_records(plan, "revisions", "number", map(asdict, new.revisions))
    if new.prices != old.prices:
        prices = ({"item": key, "unit_price": price} for key, price in new.prices.items())
        replace_records(plan, "prices", "item", prices)


def _prices(plan: gdal.Dataset) -> dict[str, float]:
    """A price of 0 is no blank: the item is paid for under another."""
    prices, item = {}, PLAN.tables["prices"].columns[0]
    for record in read_records(plan, "prices"):
        with suppress(ValueError):
            prices[item.read(record["item"]) or ""] = float(record["unit_price"])
    return prices


def _task(row: list[Any]) -> Task:
    phase, activity, description, start, end, uid, assumed = row
    return Task(uid, phase, activity, description, start, end, assumed == ASSUMED)


def _task_record(task: Task) -> dict[str, Any]:
    record = asdict(task)
    record["starts"], record["ends"] = record.pop("start"), record.pop("end")
    record["assumed"] = ASSUMED if record.pop("is_assumed") else ""
    return record


def _period_record(period: Period) -> dict[str, Any]:
    texts = {name: getattr(period, name) for name in ("cover", "practice", "ground", "area")}
    return {"starts": period.start, **texts}


def _rows(plan: gdal.Dataset, table: str) -> list[list[Any]]:
    """Returns each row's values in the order of the schema. Only a blank date is None."""
    columns = PLAN.tables[table].columns
    return [
        [each.read(record[each.name]) or ("" if each.kind is str else None) for each in columns]
        for record in read_records(plan, table)
    ]


def _filled(values: dict[str, str]) -> dict[str, str]:
    return {key: text.strip() for key, text in values.items() if text.strip()}


def _member(value: str, otherwise: Member) -> Member:
    return next((member for member in type(otherwise) if member == value), otherwise)


@dataclass(frozen=True)
class PlanSettings:
    """What a plan is reviewed under: the permit's questions, the settings, rules and methods."""

    answers: Answers = field(default_factory=Answers)
    """The project's name and county are facts, and are not kept here."""
    settings: Settings = field(default_factory=Settings)
    rules: RuleText | None = None
    methods: Methods = field(default_factory=Methods)


def write_plan_settings(plan: gdal.Dataset, chosen: PlanSettings) -> None:
    """Stores them as text in the table 'settings', under their parameters' names in lower case."""

    def text(number: float | None) -> str:
        return "" if number is None else repr(float(number))

    answers, methods, rainfall = chosen.answers, chosen.methods, chosen.methods.rainfall
    values = {
        "whole_site": str(answers.whole_site).lower(),
        "earthwork_cy": text(answers.earthwork_cy),
        "one_two_family": str(answers.one_two_family).lower(),
        "restore_grade": str(answers.restore_grade).lower(),
        "exemption": answers.exemption.value,
        "other_triggers": " ".join(sorted(trigger.value for trigger in answers.other_triggers)),
        **{name: text(value) for name, value in asdict(chosen.settings).items()},
        "rules_file": chosen.rules.file_name if chosen.rules else "",
        "rules_toml": chosen.rules.toml if chosen.rules else "",
        **{name: text(getattr(methods, name)) for name in (*METHOD_RANGES, "topsoil_in")},
        "ei_zone": methods.ei_zone,
        "ls_method": methods.ls_method.name.lower(),
        "distribution": methods.distribution,
        "rain_in": " ".join(map(repr, rainfall.depths_in)) if rainfall else "",
        "rain_source": rainfall.source if rainfall else "",
        "confirmed_factors": " ".join(sorted(methods.confirmed)),
        "explanation": methods.explanation,
    }
    put_values(plan, "settings", values)


def write_restore_grade(plan: gdal.Dataset, is_restored: bool) -> None:
    """Stores the one setting that revised layers can change."""
    put_values(plan, "settings", {"restore_grade": str(is_restored).lower()})


def read_plan_settings(plan: gdal.Dataset, label: str) -> PlanSettings:
    """Returns the settings. A blank is the default, and an unusable value is refused by name."""
    values = read_values(plan, "settings")

    def read(key: str, convert: Callable[[str], Any]) -> Any:
        try:
            return convert(values.get(key, "").strip().lower())
        except (KeyError, ValueError):
            raise InputError(
                "{plan} has the setting {key} = '{value}', which cannot be used: correct or "
                "clear it in the plan's table 'settings'.",
                plan=label,
                key=key,
                value=values[key],
            ) from None

    def numbers(ranges: Mapping[str, tuple[float, float]]) -> dict[str, Any]:
        given = {name: read(name, _number_within(*within)) for name, within in ranges.items()}
        return {name: value for name, value in given.items() if value is not None}

    answers = Answers(
        whole_site=read("whole_site", FLAGS.__getitem__),
        earthwork_cy=read("earthwork_cy", _number_within(0, 1e12)),
        one_two_family=read("one_two_family", FLAGS.__getitem__),
        restore_grade=read("restore_grade", FLAGS.__getitem__),
        exemption=read("exemption", lambda text: Exemption(text or "none")),
        other_triggers=read("other_triggers", lambda t: frozenset(map(OtherTrigger, t.split()))),
    )
    settings = Settings(**numbers({n: (i.min_value, i.max_value) for n, i in SETTING_INFO.items()}))
    toml, factors = values.get("rules_toml", ""), numbers(METHOD_RANGES)
    depths_in = read("rain_in", _depths_in)
    methods = Methods(
        **factors,
        ei_zone=read("ei_zone", _one_of(erosivity_zones())),
        ls_method=read("ls_method", lambda text: LsMethod[text.upper() or "AH537"]),
        distribution=read("distribution", _one_of(DISTRIBUTIONS)),
        rainfall=Rainfall(depths_in, values.get("rain_source", "")) if depths_in else None,
        confirmed=read("confirmed_factors", lambda text: frozenset(text.split())),
        explanation=values.get("explanation", "").strip(),
        topsoil_in=read("topsoil_in", _number_within(0, MAX_TOPSOIL_IN)),
    )
    rules = RuleText(values.get("rules_file", ""), toml) if toml else None
    return PlanSettings(answers, settings, rules, methods)


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    return {"": "", **{choice.lower(): choice for choice in choices}}.__getitem__


def _depths_in(text: str) -> tuple[float, ...]:
    depths_in = tuple(map(float, text.split()))
    if depths_in and not (len(depths_in) == len(STORM_YEARS) and are_storm_depths(depths_in)):
        raise ValueError(text)
    return depths_in


def _number_within(min_value: float, max_value: float) -> Callable[[str], float | None]:
    def convert(text: str) -> float | None:
        if text and not min_value <= float(text) <= max_value:
            raise ValueError(text)
        return float(text) if text else None

    return convert
