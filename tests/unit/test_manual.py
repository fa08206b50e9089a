"""The manual names all that the formats hold, and its links lead somewhere."""

import itertools
import re

from erosion_control.core.storage.plan_file import schema
from support.checkout import ROOT


def test_the_manual_names_every_table_column_and_value_of_a_plan_file():
    named = set(re.findall(r"\w+", (ROOT / "docs" / "plan-file.md").read_text(encoding="utf-8")))
    for spec in (spec for spec in schema.PLAN.tables.values() if not spec.is_optional):
        table, columns = spec.name, spec.columns
        choices = (column.choices for column in columns if column.name != "topic")
        values = re.findall(r"\w+", " ".join(itertools.chain(*choices)))
        assert {table, *(column.name for column in columns), *values} <= named


def test_the_manual_gives_the_plan_file_s_format():
    page = (ROOT / "docs" / "plan-file.md").read_text(encoding="utf-8")
    assert f"The current format is {schema.PLAN.format}." in page


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_the_manual_s_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for target, anchor in links:
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            assert not anchor or anchor in anchors_of(linked), (page.name, target, anchor)


def test_the_files_that_the_contributors_pages_name_exist():
    text = "".join(
        (ROOT / "docs" / page).read_text(encoding="utf-8")
        for page in ("architecture.md", "contributing.md", "releasing.md")
    )
    named = re.findall(r"`(\w+/[\w/.]*)`", text)
    assert named
    assert [
        path for path in named if not (path.startswith("dist/") or (ROOT / path).exists())
    ] == []
