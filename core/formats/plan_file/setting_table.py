"""Reads and writes what a plan is reviewed under: the permit's questions, settings and rules."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from osgeo import gdal

from ...errors import InputError
from ...model.answers import Answers, Exemption, OtherTrigger
from ...model.methods import (
    DISTRIBUTIONS,
    METHOD_RANGES,
    MOST_TOPSOIL_IN,
    STORM_YEARS,
    LsMethod,
    Methods,
    Rainfall,
    are_depths,
)
from ...model.settings import SETTING_INFO, Settings
from ...text import say
from ..factor_tables import erosivity_zones
from ..rule_file import RuleText
from .records import put_values, read_values

FLAGS = {"true": True, "false": False, "": False}


@dataclass(frozen=True)
class Terms:
    answers: Answers = field(default_factory=Answers)
    """The project's name and county are facts, and are not kept here."""
    settings: Settings = field(default_factory=Settings)
    rules: RuleText | None = None
    methods: Methods = field(default_factory=Methods)


def write_terms(plan: gdal.Dataset, terms: Terms) -> None:
    answers = terms.answers
    values = {
        "whole_site": str(answers.whole_site).lower(),
        "earthwork_cy": "" if answers.earthwork_cy is None else repr(float(answers.earthwork_cy)),
        "one_two_family": str(answers.one_two_family).lower(),
        "exemption": answers.exemption.value,
        "other_triggers": " ".join(sorted(trigger.value for trigger in answers.other_triggers)),
        **{name: repr(float(value)) for name, value in asdict(terms.settings).items()},
        "rules_file": terms.rules.file_name if terms.rules else "",
        "rules_toml": terms.rules.toml if terms.rules else "",
    }
    put_values(plan, "settings", values | _method_values(terms.methods))


def _method_values(methods: Methods) -> dict[str, str]:
    numbers = {name: getattr(methods, name) for name in (*METHOD_RANGES, "topsoil_in")}
    rainfall = methods.rainfall
    return {
        **{name: "" if value is None else repr(float(value)) for name, value in numbers.items()},
        "ei_zone": methods.ei_zone,
        "ls_method": methods.ls_method.name.lower(),
        "distribution": methods.distribution,
        "rain_in": " ".join(map(repr, rainfall.depths_in)) if rainfall else "",
        "rain_source": rainfall.source if rainfall else "",
        "confirmed_factors": " ".join(sorted(methods.confirmed)),
        "explanation": methods.explanation,
    }


def read_terms(plan: gdal.Dataset, label: str) -> Terms:
    values = read_values(plan, "settings")

    def read(key: str, convert: Callable[[str], Any]) -> Any:
        try:
            return convert(values.get(key, "").strip().lower())
        except (KeyError, ValueError):
            raise InputError(
                say(
                    "{plan} has the setting {key} = '{value}', which cannot be used: correct or "
                    "clear it in the plan's table 'settings'.",
                    plan=label,
                    key=key,
                    value=values[key],
                )
            ) from None

    answers = Answers(
        whole_site=read("whole_site", FLAGS.__getitem__),
        earthwork_cy=read("earthwork_cy", _number_within(0, 1e12)),
        one_two_family=read("one_two_family", FLAGS.__getitem__),
        exemption=read("exemption", lambda text: Exemption(text or "none")),
        other_triggers=read("other_triggers", lambda t: frozenset(map(OtherTrigger, t.split()))),
    )
    numbers: Mapping[str, float | None] = {
        name: read(name, _number_within(info.least, info.most))
        for name, info in SETTING_INFO.items()
    }
    settings = Settings(**{name: value for name, value in numbers.items() if value is not None})
    toml = values.get("rules_toml", "")
    given = {name: read(name, _number_within(*within)) for name, within in METHOD_RANGES.items()}
    depths_in = read("rain_in", _depths_in)
    methods = Methods(
        **{name: value for name, value in given.items() if value is not None},
        ei_zone=read("ei_zone", _one_of(erosivity_zones())),
        ls_method=read("ls_method", lambda text: LsMethod[text.upper() or "AH537"]),
        distribution=read("distribution", _one_of(DISTRIBUTIONS)),
        rainfall=Rainfall(depths_in, values.get("rain_source", "")) if depths_in else None,
        confirmed=read("confirmed_factors", lambda text: frozenset(text.split())),
        explanation=values.get("explanation", "").strip(),
        topsoil_in=read("topsoil_in", _number_within(0, MOST_TOPSOIL_IN)),
    )
    rules = RuleText(values.get("rules_file", ""), toml) if toml else None
    return Terms(answers, settings, rules, methods)


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    return {"": "", **{choice.lower(): choice for choice in choices}}.__getitem__


def _depths_in(text: str) -> tuple[float, ...]:
    depths_in = tuple(map(float, text.split()))
    if depths_in and not (len(depths_in) == len(STORM_YEARS) and are_depths(depths_in)):
        raise ValueError(text)
    return depths_in


def _number_within(least: float, most: float) -> Callable[[str], float | None]:
    def convert(text: str) -> float | None:
        if text and not least <= float(text) <= most:
            raise ValueError(text)
        return float(text) if text else None

    return convert
