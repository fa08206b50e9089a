"""Writes the generated parts of the manual: the algorithms, the rules and the README's picture."""

import re
import subprocess
import tempfile
from importlib import import_module
from pathlib import Path

import checkout
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
)

DOCS = checkout.ROOT / "docs"
RULES_TABLE = re.compile(r"(?<=<!-- rules -->\n).*(?=<!-- end of rules -->)", re.DOTALL)
# Each algorithm describes these in its own words.
DESCRIBED_APART = ("INPUT", "REVIEW")
TYPES = {
    "source": "vector layer",
    "multilayer": "list of layers",
    "enum": "choice",
    "string": "text",
    "sink": "layer",
    "folderDestination": "folder",
    "fileDestination": "file",
    "outputNumber": "number",
    "outputBoolean": "boolean",
    "outputString": "text",
    "outputFile": "file",
    "crs": "CRS",
}


def reference() -> str:
    algorithms = QgsApplication.processingRegistry().providerById("erosion").algorithms()
    algorithms.sort(key=lambda algorithm: (algorithm.name() != "review", algorithm.name()))
    inputs: dict[str, QgsProcessingParameterDefinition] = {}
    # The village's algorithms reword some of the inputs, so the others describe them.
    for algorithm in sorted(algorithms, key=lambda algorithm: algorithm.groupId() == "village"):
        for parameter in algorithm.parameterDefinitions():
            if not parameter.isDestination():
                name = f"`{parameter.name()}`"
                if parameter.name() in DESCRIBED_APART:
                    name += f" of `{algorithm.name()}`"
                inputs.setdefault(name, parameter)
    lines = [
        "# Algorithm reference",
        "",
        "<!-- Written by `make docs`. Edit the help in processing/, not this page. -->",
        "",
        "An input has the same name and meaning in every algorithm, except that the layers, "
        "`RULES` and `EXEMPTION` of the village's algorithms are the village's own. `INPUT` and "
        "`REVIEW` are described for each algorithm that takes them. Those in "
        "bold are required. A number that could not be measured is null, never 0.",
    ]
    for algorithm in algorithms:
        lines += _section(algorithm)
    lines += ["", "## Inputs", "", "| Name | Type | Meaning |", "|---|---|---|"]
    lines += [_row(inputs[name], name) for name in sorted(inputs, key=_apart_last)]
    return "\n".join(lines) + "\n"


def _apart_last(name: str) -> tuple[bool, str]:
    return (True, name) if " of " in name else (False, "")


def _name(parameter: QgsProcessingParameterDefinition) -> str:
    is_optional = parameter.flags() & Qgis.ProcessingParameterFlag.Optional
    return f"`{parameter.name()}`" if is_optional else f"**`{parameter.name()}`**"


def _section(algorithm: QgsProcessingAlgorithm) -> list[str]:
    parameters = algorithm.parameterDefinitions()
    names = ", ".join(_name(found) for found in parameters if not found.isDestination())
    lines = ["", f"## `{algorithm.id()}`: {algorithm.displayName()}", ""]
    lines += [algorithm.shortHelpString().replace("\n", "\n\n"), "", f"[Inputs](#inputs): {names}."]
    lines += ["", "| Output | Type | Meaning |", "|---|---|---|"]
    lines += [_row(parameter) for parameter in parameters if parameter.isDestination()]
    return lines + [
        f"| `{output.name()}` | {TYPES[output.type()]} | {output.description()} |"
        for output in algorithm.outputDefinitions()
        if algorithm.parameterDefinition(output.name()) is None
    ]


def _row(parameter: QgsProcessingParameterDefinition, name: str = "") -> str:
    text = f"{parameter.description()}. {parameter.help()}"
    kind = TYPES.get(parameter.type(), parameter.type())
    if isinstance(parameter, QgsProcessingParameterEnum):
        kind += "s" if parameter.allowMultiple() else ""
        text += "".join(
            f"<br>{index}: {option}" for index, option in enumerate(parameter.options())
        )
    if (
        parameter.type() == "number"
        and parameter.flags() & Qgis.ProcessingParameterFlag.Advanced
        and parameter.defaultValue() is not None
    ):
        text += f" The default is {parameter.defaultValue():g}."
    name = name or f"`{parameter.name()}`"
    return f"| {name} | {kind} | {text} |"


def rule_sets_page() -> str:
    """Returns the page on rule sets, with its table of rules made from the set that ships."""
    # The plugin can be imported only once it is loaded.
    rules = import_module("erosion_control.core.model.rules")
    rule_file = import_module("erosion_control.core.storage.rule_file")

    lines = [
        "<!-- Written by `make docs`. Edit resources/rules/chapter_105.toml, not this table. -->",
        "",
        "| Table | Clause | Title | Limit | Comparison |",
        "|---|---|---|---|---|",
    ]
    for key, rule in rule_file.load_rules().clauses.items():
        limit = comparison = ""
        if isinstance(rule, rules.Threshold):
            limit = f"`limit_{rule.unit.key} = {rule.limit:g}`"
            allowed = rule_file.allowed_comparisons(key, rule.comparison, rule.unit)
            choices = (rule.comparison, *allowed)
            comparison = " or ".join(f"`{choice}`" for choice in dict.fromkeys(choices))
        lines.append(f"| `{key}` | {rule.clause} | {rule.title} | {limit} | {comparison} |")
    page = (DOCS / "rule-sets.md").read_text(encoding="utf-8")
    before, after = RULES_TABLE.split(page)
    return before + "\n".join(lines) + "\n\n" + after


def main() -> None:
    checkout.start_qgis()
    (DOCS / "algorithms.md").write_text(reference(), encoding="utf-8")
    (DOCS / "rule-sets.md").write_text(rule_sets_page(), encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        report = checkout.run("review", checkout.sample_inputs(Path(folder)))["REPORT_PDF"]
        first_page = ["-png", "-singlefile", "-r", "110", "-y", "40", "-H", "1050"]
        subprocess.run(["pdftoppm", *first_page, report, DOCS / "pictures" / "report"], check=True)


if __name__ == "__main__":
    main()
