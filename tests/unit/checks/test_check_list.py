"""Every check has one signature, cites its clause, and is listed once."""

import importlib
import inspect
import pkgutil
from types import SimpleNamespace

import pytest

from erosion_control.core import checks
from erosion_control.core.checks.check import keys_worse_in, run_checks
from erosion_control.core.checks.review import CHECKS
from erosion_control.core.model.findings import Status
from erosion_control.core.model.rules import Clause

# The permit's own checks.
RUN_ELSEWHERE = {"check_triggers", "check_exemptions"}
RULE = Clause("pile", "105-7(c)(4)d", "Pile", "")


def written_checks():
    for module in pkgutil.walk_packages(checks.__path__, f"{checks.__name__}."):
        for name, each in vars(importlib.import_module(module.name)).items():
            if name.startswith("check_") and each.__module__ == module.name:
                yield each


def parameters(function):
    return list(inspect.signature(function).parameters)


def finding(about, status=Status.MET):
    return RULE.finding(status, "A pile.", about=about)


def test_every_check_that_is_written_is_listed_once():
    written = [c.__name__ for c in written_checks() if parameters(c) == ["analysis", "rules"]]
    assert sorted(set(written) - RUN_ELSEWHERE) == sorted(check.__name__ for check in CHECKS)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_a_check_cites_its_clause(check):
    assert "105-" in (check.__doc__ or "")


def test_a_key_that_repeats_is_numbered():
    def check(analysis, rules):
        yield from (finding("A"), finding("B"), finding("A"))

    analysis = SimpleNamespace(rules=None, stop_if_cancelled=lambda: None)
    keys = [each.key for each in run_checks(analysis, [check])]
    assert keys == ["pile/A", "pile/B", "pile/A #2"]


def test_only_a_finding_that_gets_worse_is_named():
    here = [finding("A"), finding("B"), finding("C", Status.NOT_MET)]
    there = [finding("A", Status.NOT_CHECKED), finding("B"), finding("C", Status.NOT_MET)]
    assert keys_worse_in(there, here) == {"pile/A"}
