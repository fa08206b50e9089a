"""Runs the algorithms by id, as a script would."""

import json
import tempfile
from pathlib import Path

import pytest
import shapely
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsVariantUtils, QgsVectorLayer
from shapely import affinity

from .inputs import ORIGIN

REVIEWS = ("review", "reviewplan", "overlay")
HTML, PDF, LAYERS = range(3)
EVERY_FILE = {"SKIP_FILES": []}
WITH_HTML = {"SKIP_FILES": [PDF]}
ONLY_FINDINGS = {"SKIP_FILES": [HTML, PDF, LAYERS]}


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.warnings, self.lines = [], []

    def pushWarning(self, text):
        self.warnings.append(text)

    def pushInfo(self, text):
        self.lines.append(text)


class Run(dict):
    """An algorithm's results, with its log and ways to read what it wrote."""

    log: Log

    def warned(self, *words):
        return any(all(word in warning for word in words) for warning in self.log.warnings)

    def logged(self, *words):
        return any(all(word in line for word in words) for line in self.log.lines)

    def rows(self, output):
        return rows_of(self[output])

    def table(self, name):
        return rows_of(f"{self['RESULTS']}|layername={name}")

    @property
    def document(self):
        return json.loads(Path(self["FINDINGS"]).read_text(encoding="utf-8"))

    @property
    def triggers(self):
        """The letters of those under 105-4(a)(1), such as "abd"."""
        return "".join(clause[-1] for clause in self.document["permit"]["triggers"])

    def of_rule(self, rule):
        return [each for each in self.document["findings"] if each["key"].split("/")[0] == rule]

    def finding(self, key):
        return {finding["key"]: finding for finding in self.document["findings"]}[key]

    def status(self, key):
        return self.finding(key)["status"]


def rows_of(source):
    """Attributes as a dict, with the geometry under "shape", in feet from the origin."""
    opened = QgsVectorLayer(source) if isinstance(source, str) else source
    assert opened.isValid()
    rows = []
    for feature in opened.getFeatures():
        values = feature.attributeMap().items()
        row = {name: None if QgsVariantUtils.isNull(value) else value for name, value in values}
        if feature.hasGeometry():
            shape = shapely.from_wkb(bytes(feature.geometry().asWkb()))
            row["shape"] = affinity.translate(shape, -ORIGIN[0], -ORIGIN[1])
        rows.append(row)
    return rows


def run(algorithm, feedback=None, **parameters):
    """A review skips its reports, which are slow, unless it is given an OUTPUT or SKIP_FILES."""
    import processing

    if algorithm in (*REVIEWS, "compareplans") and "OUTPUT" not in parameters:
        parameters.setdefault("SKIP_FILES", [HTML, PDF])
        parameters["OUTPUT"] = tempfile.mkdtemp(dir=Path.cwd())
    log = feedback or Log()
    results = Run(processing.run(f"erosion:{algorithm}", parameters, feedback=log))
    results.log = log
    return results


def refusal(algorithm, **parameters):
    """The message, which must be one plain sentence with a remedy after its colon."""
    with pytest.raises(QgsProcessingException) as caught:
        run(algorithm, **parameters)
    message = str(caught.value).strip()
    assert "Traceback" not in message
    assert "\n" not in message
    assert ": " in message
    assert message.endswith(".")
    return message
