"""The shipped models, and the algorithms as steps of a model."""

import re

import pytest
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
)

from support.checkout import ROOT
from support.ground import level
from support.inputs import dem
from support.mixed_crs import MEASURING, PAD, mixed_job


@pytest.mark.parametrize("name", ["permit_screen", "review_then_sheets"])
def test_a_model_is_whole_and_names_no_path(name):
    path, model = ROOT / "resources" / "models" / f"{name}.model3", QgsProcessingModelAlgorithm()
    assert model.fromFile(str(path))
    assert model.validate() == (True, [])
    assert not re.search(r'value="(/|[A-Za-z]:[/\\])', path.read_text(encoding="utf-8"))
    # A model holds copies of its inputs, and passes choices on by their numbers.
    for child in model.childAlgorithms().values():
        for copy in filter(lambda each: each.type() == "enum", model.parameterDefinitions()):
            if original := child.algorithm().parameterDefinition(copy.name()):
                assert copy.options() == original.options()


def test_a_model_feeds_draft_limits_to_every_other_algorithm():
    import processing

    source = QgsProcessingModelChildParameterSource
    job = mixed_job() | {"EXISTING_DEM": dem(level, 44, 1.0, "EPSG:3071")}
    model = QgsProcessingModelAlgorithm()
    for name in MEASURING:
        child = QgsProcessingModelChildAlgorithm(f"erosion:{name}")
        child.setChildId(name)
        for parameter, value in job.items():
            for_each = value if isinstance(value, list) else [value]
            child.addParameterSources(
                parameter, [source.fromStaticValue(item) for item in for_each]
            )
        if name != "disturbedarea":
            child.addParameterSources(
                "DISTURBANCE", [source.fromChildOutput("disturbedarea", "OUTPUT")]
            )
        model.addChildAlgorithm(child)
    results = processing.run(model, {})["CHILD_RESULTS"]
    assert results["review"]["DISTURBED_SQFT"] == results["disturbedarea"]["DISTURBED_SQFT"]
    assert results["steepslopes"]["MATTING_SQFT"] == pytest.approx(PAD.faces_sqft, rel=0.02)
    assert (results["setbacks"]["VIOLATIONS"], results["drainage"]["OUTFALL_COUNT"]) == (1, 0)
