"""A mypy plugin that types `rules.stockpile_setback` and its kin from the shipped rule set.

A table with a `comparison` is a `Threshold`, any other is a `Clause`, and a name that the rule set
lacks is an error. So a rule is declared only in the rule set, and is still checked.
"""

import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mypy.nodes import TypeInfo
from mypy.plugin import AttributeContext, Plugin, ReportConfigContext
from mypy.types import Instance, Type

RULE_SET = Path(__file__).resolve().parents[1] / "resources" / "rules" / "chapter_105.toml"
MODULE = "erosion_control.core.model.rules"
CLASS_OF_RULE = {
    key: "Threshold" if "comparison" in table else "Clause"
    for key, table in tomllib.loads(RULE_SET.read_text(encoding="utf-8")).items()
    if isinstance(table, dict) and "clause" in table
}


class RulesPlugin(Plugin):
    """Answers for the attributes of `Rules` that go through its `__getattr__`."""

    def report_config_data(self, ctx: ReportConfigContext) -> dict[str, str]:
        """Returns what mypy's cache depends on, so that a change to the rule set renews it."""
        return CLASS_OF_RULE

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        """Returns the hook for an attribute of `Rules` that the class does not itself declare."""
        owner, _, key = fullname.rpartition(".")
        if owner != f"{MODULE}.Rules" or key in self._class("Rules").names:
            return None
        return partial(self._type_of_rule, key)

    def _type_of_rule(self, key: str, ctx: AttributeContext) -> Type:
        if key not in CLASS_OF_RULE:
            ctx.api.fail(f"{RULE_SET.name} has no rule [{key}]", ctx.context)
            return ctx.default_attr_type
        return Instance(self._class(CLASS_OF_RULE[key]), [])

    def _class(self, name: str) -> TypeInfo:
        symbol = self.lookup_fully_qualified(f"{MODULE}.{name}")
        if symbol is None or not isinstance(symbol.node, TypeInfo):
            raise LookupError(f"{MODULE} has no class {name}")
        return symbol.node


def plugin(version: str) -> type[Plugin]:
    """Returns the plugin's class, as mypy asks of every plugin."""
    return RulesPlugin
