"""Whatever a dialog or the log shows can be translated. The test's language is capitals."""

import re
from pathlib import Path

import pytest
from qgis.core import QgsProcessingContext, QgsProject
from shapely import LineString, Point, box

from erosion_control.core import wording
from erosion_control.core.checks import finding_text
from erosion_control.core.documents import report
from erosion_control.core.errors import MissingLibraryError
from erosion_control.core.libraries import require_libraries
from erosion_control.core.model.columns import PROTECTION
from erosion_control.core.model.roles import FeatureKind, Role
from erosion_control.core.model.settings import SETTING_INFO
from erosion_control.core.storage.rule_file import load_rules
from erosion_control.core.text import message, translated
from erosion_control.processing.layer_outputs import LayerToLoad, load_as_group
from erosion_control.ui.messages import PANEL_LABELS
from support import inputs
from support.ground import Pad, level, valley
from support.inputs import NOTHING_NEAR, square
from support.running import Log, refusal, run
from support.toolbox_names import bare_names

SMALL = box(0, 0, 30, 30)


def in_capitals(template):
    return re.sub(r"(\{.*?\})|[a-z]+", lambda found: found[1] or found[0].upper(), template)


def assert_translated(texts, names=()):
    """Single letters pass, since clauses end in them."""
    left = []
    for text in filter(None, texts):
        rest = shown = translated(text, in_capitals)
        for name in sorted(names, key=len, reverse=True):
            rest = rest.replace(name, "")
        if re.search("[a-z]{2}", rest):
            left.append(shown)
    assert left == []


def assert_no_toolbox_names(texts):
    """A message that went through an f-string has lost its typed names, and would show them."""
    in_the_panel = (translated(text, str, PANEL_LABELS) for text in filter(None, texts))
    assert [text for text in in_the_panel if bare_names(text)] == []


def layer(*shapes, **more):
    return inputs.layer(*shapes, title="MINE", **more)


def dem(ground, name, **more):
    return inputs.dem(ground, cell=2, name=f"{name}.TIF", **more)


class FullLog(Log):
    """With the progress texts, and without the line that Processing adds."""

    def pushInfo(self, text):
        if not text.startswith("Results: "):
            super().pushInfo(text)

    def setProgressText(self, text):
        self.lines.append(text)


@pytest.fixture(autouse=True)
def _translator(monkeypatch):
    monkeypatch.setattr("erosion_control.gis.translation._look_up", in_capitals)


@pytest.fixture
def check_review(monkeypatch):
    """Runs a review without writing its files, and checks all that it can show."""
    made, real_package = [], report.build_review_package

    def package(review, *args, **options):
        made[:] = review, real_package(review, *args, **options)
        return made[1]

    monkeypatch.setattr("erosion_control.workflows.review.build_review_package", package)
    monkeypatch.setattr("erosion_control.workflows.review.write_review", lambda *args: None)

    def check(**parameters):
        log = run("review", FullLog(), **parameters).log
        review, packed = made
        plan, permit = review.analysis.plan, review.permit
        texts = [permit.summary, permit.reviewer, *permit.remarks, packed.verdict, *packed.alerts]
        texts += [
            *review.analysis.notes.warnings,
            *review.analysis.notes.assumptions,
            *log.warnings,
            *log.lines,
        ]
        for found in (*review.findings, *permit.triggers, *permit.exemptions):
            texts += [found.subject, found.summary, found.remedy, found.reading]
            assert_no_toolbox_names([found.summary, found.remedy])
        assert_no_toolbox_names(review.analysis.notes.warnings)
        texts += [packed.report.title, *(table.title for table in packed.tables)]
        texts += [part for headline in packed.report.content["headlines"] for part in headline]
        names = {feature.name for feature in plan.features} | {s.layer for s in plan.sources}
        typed = filter(None, (feature.detail(PROTECTION) for feature in plan.features))
        assert_translated(texts, {*names, *(f"“{words}”" for words in typed)})
        return packed

    return check


def test_the_sample(check_review, sample):
    packed = check_review(**sample)
    assert "A permit is required under" in packed.json


def test_a_bare_site(check_review):
    check_review(SITE=layer(square(400)))


@pytest.mark.parametrize("exemption", range(1, 7))
def test_exemptions(check_review, exemption):
    check_review(
        SITE=layer(square(1000)),
        WHOLE_SITE=exemption == 1,
        UTILITIES=layer(LineString([(0, 0), (450, 0)]), method=["bored"]),
        EXEMPTION=exemption,
        EARTHWORK_CY=700 if exemption == 5 else None,
        ONE_TWO_FAMILY=True,
    )


@pytest.mark.parametrize("stated", [[], [0, 1, 2, 3]])
def test_a_small_job_near_water(check_review, stated):
    check_review(
        SITE=layer(square(400)),
        DISTURBANCE=layer(SMALL),
        STOCKPILES=layer(box(-12, 0, -5, 9), box(150, 0, 160, 9)),
        HYDROGRAPHY=[layer(LineString([(-10, -900), (-10, 900)]))],
        WETLANDS=[layer(Point(5, 5))],
        UTILITIES=layer(LineString([(0, 0), (90, 0)]), method=["DUG"]),
        ROADS=[layer(LineString([(-900, 20), (900, 20)]))],
        EARTHWORK_CY=5,
        OTHER_TRIGGERS=stated,
        **NOTHING_NEAR,
    )


def test_a_screen_of_existing_ground(check_review):
    check_review(SITE=layer(square(120)), EXISTING_DEM=dem(valley, "OLD"))


def test_grading_without_limits(check_review):
    surfaces = {"EXISTING_DEM": dem(level, "OLD"), "PROPOSED_DEM": dem(Pad(s=3), "NEW")}
    check_review(SITE=layer(square(180)), **surfaces)


def test_the_log_of_a_measurement():
    log = run("setbacks", FullLog(), SITE=layer(square(400)), STOCKPILES=layer(SMALL)).log
    assert log.warnings
    assert_translated([*log.warnings, *log.lines])


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: {"SITE": layer()},
        lambda: {"SITE": layer(SMALL, crs="")},
        lambda: {"SITE": layer(LineString([(0, 0), (9, 9)]))},
        lambda: {"SITE": layer(square(99_000))},
        lambda: {"COUNTY": "{X}"},
        lambda: {"EXISTING_DEM": dem(level, "FAR", extent=(900, 900, 950, 950))},
        lambda: {"EXISTING_DEM": dem(lambda x, y: 50, "LOW")},
    ],
)
def test_refusals(mistake):
    message = refusal("review", **{"SITE": layer(SMALL)} | mistake())
    assert_translated([message], ["Waukesha"])


@pytest.mark.parametrize("text", ["", "format = 9", "format = 1\nX = 1", "format = 1\nname = 1"])
def test_refused_rule_sets(text):
    Path("OURS.TOML").write_text(text, encoding="utf-8")
    message = refusal("review", SITE=layer(SMALL), RULES=str(Path("OURS.TOML").absolute()))
    assert_translated([message], ["name"])


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_a_missing_library(monkeypatch, platform):
    monkeypatch.setattr("erosion_control.core.libraries.REQUIRED", ("ABSENT",))
    with pytest.raises(MissingLibraryError) as caught:
        require_libraries(platform)
    assert_translated([caught.value.message], ["python3"])


def test_the_vocabulary():
    assert_translated(member.value for member in (*FeatureKind, *Role))
    assert_translated(text for i in SETTING_INFO.values() for text in (i.label, i.unit, i.help))
    for words in (
        finding_text.PERMIT_STATUS_WORDS,
        finding_text.STATUS_WORDS,
        finding_text.TRIGGER_WORDS,
        report.SLOPE_CLASS_WORDS,
    ):
        assert_translated(words.values())


def test_loaded_layers_are_named_in_the_users_language():
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    load_as_group(context, message("Sample site"), [LayerToLoad("site.gpkg", message("Site"))])
    details = context.layerToLoadOnCompletionDetails("site.gpkg")
    assert (details.groupName, details.name) == ("SAMPLE SITE", "SITE")


def test_what_users_typed_is_left_alone():
    Path("ours.toml").write_text('format = 1\n[ponding]\ntitle = "{0"', encoding="utf-8")
    assert load_rules(Path("ours.toml")).ponding.title == "{0"
    text = wording.listed(["{mine}", message("a channel")], "or")
    assert (text, translated(text, in_capitals)) == ("{mine} or a channel", "{mine} OR A CHANNEL")
