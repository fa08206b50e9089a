"""How a plan's layers look and are edited. The file holds this too, for any other QGIS."""

import itertools
from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsExpression,
    QgsField,
    QgsFieldConstraints,
    QgsMapLayer,
    QgsProperty,
    QgsRasterContourRenderer,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ...core import wording
from ...core.model.columns import (
    CONTROL_TYPE,
    DRAFT,
    GRADED_AREAS,
    GRADING_KIND,
    ORIGIN,
    SEQUENCE,
    SIDE_SLOPE,
    UID,
    Column,
)
from ...core.model.control_types import CONTROL_TYPES
from ...core.model.layers import EXISTING_DEM, LAYER_TABLES, LayerSpec
from ...core.model.pens import pen_name, pens
from ...core.model.roles import AREA, LINE, POINT, Role
from ...core.storage.geopackage import add_styles, styled_tables
from ...core.storage.plan_file.schema import PLAN
from ...core.storage.plan_file.surfaces import elevation_unit
from ...core.terrain.grading_features import DEFAULT_SIDE_SLOPE
from ...core.text import joined, message
from ...core.units import FEET_PER_METRE
from ..write.tables import FIELD_TYPES, empty_layer, qml_of
from .symbols import label, line, pen_symbol, set_labels

Translate = Callable[[str], str]
Category = QgsMapLayer.StyleCategory
PLACES = {
    AREA: Qgis.LabelPlacement.Horizontal,
    LINE: Qgis.LabelPlacement.Line,
    POINT: Qgis.LabelPlacement.AroundPoint,
}
IS_DRAFT = """lower("draft") = 'proposed'"""
DRAFT_OPACITY_PERCENT = 55
DATE_WIDGET = {
    "allow_null": True,
    "calendar_popup": True,
    "display_format": "yyyy-MM-dd",
    "field_format": "yyyy-MM-dd",
}
NEXT_FREE_LETTER = """with_variable(
    'taken', coalesce(aggregate(@layer, 'array_agg', "name"), array()),
    array_first(array_filter(
        array_foreach(generate_series(65, 90), char(@element)),
        not array_contains(@taken, @element))))"""


AREA_GRADING = ("slope_percent", "aspect_deg")
LINE_GRADING = ("width_ft", "end_elevation_ft", "depth_ft")

INTERVAL_FT, INDEX_FT = 2, 10
EXISTING_INK, PROPOSED_INK = "#b9ad98", "#7b8794"


def write_plan_styles(plan: gdal.Dataset) -> None:
    """Stores a style for each table that has none. One that the user has saved is left alone."""
    tables = {table.name for table in PLAN.held_tables(plan) if not table.is_append_only}
    unstyled = tables - styled_tables(plan)
    add_styles(plan, {table: _style_qml(table) for table in sorted(unstyled)})


def style_plan_layer(layer: QgsVectorLayer, table: str, translate: Translate = str) -> None:
    """Gives one of a plan's tables its form, symbols and labels, in the user's language."""
    spec, dimension = LAYER_TABLES.get(table, (None, AREA))
    for column in PLAN.tables[table].columns:
        _set_up_field(layer, column, _choices(column, dimension), translate)
    if (fid := layer.fields().lookupField("fid")) >= 0:
        layer.setEditorWidgetSetup(fid, QgsEditorWidgetSetup("Hidden", {}))
    if spec is None:
        return
    _set_symbols(layer, spec, dimension, translate)
    if spec.labelled_by:
        text = ", ".join(map(QgsExpression.quotedColumnRef, spec.labelled_by))
        text = f"coalesce({text})" if spec.labelled_by[1:] else text
        if DRAFT in spec.details:
            mark = QgsExpression.quotedString(translate(message("(draft)")))
            text = f"if({IS_DRAFT}, trim(concat({text}, ' ', {mark})), {text})"
        set_labels(layer, label(text, pens()[spec.key].colour, PLACES[dimension], size_pt=8))
    if spec.role is Role.STOCKPILES:
        name = layer.fields().lookupField("name")
        layer.setDefaultValueDefinition(name, QgsDefaultValue(NEXT_FREE_LETTER))
    if spec.role is Role.GRADING:
        _set_up_grading(layer, dimension)
    if spec.role is Role.CONTROLS:
        layer.setFieldConstraint(
            layer.fields().lookupField(CONTROL_TYPE.name),
            QgsFieldConstraints.Constraint.ConstraintNotNull,
            QgsFieldConstraints.ConstraintStrength.ConstraintStrengthSoft,
        )


def _set_up_grading(layer: QgsVectorLayer, dimension: int) -> None:
    """The form hides what the shape has no use for, and a label gives the elevation."""
    for name in LINE_GRADING if dimension == AREA else AREA_GRADING:
        hidden = QgsEditorWidgetSetup("Hidden", {})
        layer.setEditorWidgetSetup(layer.fields().lookupField(name), hidden)
    side_slope = layer.fields().lookupField(SIDE_SLOPE.name)
    layer.setDefaultValueDefinition(side_slope, QgsDefaultValue(str(DEFAULT_SIDE_SLOPE)))
    set_next_in_sequence(layer, 0)
    text = """trim(concat("name", ' ', "elevation_ft"))"""
    set_labels(layer, label(text, pens()["grading"].colour, PLACES[dimension], size_pt=8))


def set_next_in_sequence(layer: QgsVectorLayer, last: float) -> None:
    """Has each new grading feature come after `last`, and after all others of its layer."""
    following = f"""max(aggregate(@layer, 'max', "{SEQUENCE.name}"), {last:f}) + 1"""
    index = layer.fields().lookupField(SEQUENCE.name)
    layer.setDefaultValueDefinition(index, QgsDefaultValue(following))


def set_default_choice(layer: QgsVectorLayer, column: Column, value: str) -> None:
    """Sets what the form of a new feature starts with, if it is one of the column's choices."""
    default = QgsDefaultValue(f"'{value}'" if value in column.choices else "")
    layer.setDefaultValueDefinition(layer.fields().lookupField(column.name), default)


def _choices(column: Column, dimension: int) -> dict[str, str]:
    return {
        value: text
        for value, text in column.choices.items()
        if column is not CONTROL_TYPE or dimension in CONTROL_TYPES[value].dimensions
        if column is not GRADING_KIND or (value in GRADED_AREAS) == (dimension == AREA)
    }


def _set_up_field(
    layer: QgsVectorLayer, column: Column, choices: dict[str, str], translate: Translate
) -> None:
    index = layer.fields().lookupField(column.name)
    layer.setFieldAlias(index, translate(column.label))
    if choices:
        value_list = {"map": [{translate(text): value} for value, text in choices.items()]}
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("ValueMap", value_list))
        set_default_choice(layer, column, column.default)
    elif column.kind is date:
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("DateTime", DATE_WIDGET))
    elif column.kind is float:
        bounds = {
            "AllowNull": True,
            "Min": -1e5 if column.is_signed else 0.0,
            "Max": 1e5,
            "Style": "SpinBox",
        }
        bounds["Precision"] = column.decimals
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("Range", bounds))
    elif column in (UID, ORIGIN):
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("Hidden", {}))
    if column is UID:
        layer.setDefaultValueDefinition(index, QgsDefaultValue("uuid('Id128')"))
        layer.setFieldSplitPolicy(index, Qgis.FieldDomainSplitPolicy.DefaultValue)
        layer.setFieldDuplicatePolicy(index, Qgis.FieldDuplicatePolicy.DefaultValue)


def _set_symbols(
    layer: QgsVectorLayer, spec: LayerSpec, dimension: int, translate: Translate
) -> None:
    def symbol(*values: str) -> QgsSymbol:
        pen = pens()[pen_name(spec.key, *values)]
        made = pen_symbol(pen, dimension, pen.colour)
        if DRAFT in spec.details:
            paler = QgsProperty.fromExpression(f"if({IS_DRAFT}, {DRAFT_OPACITY_PERCENT}, 100)")
            made.setDataDefinedProperty(QgsSymbol.Property.Opacity, paler)
        return made

    columns = [column for column in spec.details if column.name in spec.styled_by]
    if not columns:
        layer.setRenderer(QgsSingleSymbolRenderer(symbol()))
        return
    categories = []
    for chosen in itertools.product(*(_choices(column, dimension).items() for column in columns)):
        values, (first, *others) = zip(*chosen, strict=True)
        text = joined([first, *map(wording.uncapitalized, others)], ", ")
        categories.append(QgsRendererCategory(".".join(values), symbol(*values), translate(text)))
    categories.append(QgsRendererCategory(None, symbol(), translate(message("Other"))))
    by = " || '.' || ".join(f'"{column.name}"' for column in columns)
    layer.setRenderer(QgsCategorizedSymbolRenderer(by, categories))


@cache
def _style_qml(table: str) -> str:
    stored = PLAN.tables[table]
    fields = [QgsField(column.name, FIELD_TYPES[column.kind]) for column in stored.columns]
    fid = QgsField("fid", QMetaType.Type.LongLong)
    layer = empty_layer(stored.geometry_type, table, [fid, *fields])
    layer.commitChanges()
    style_plan_layer(layer, table)
    return qml_of(layer, Category.Symbology | Category.Labeling | Category.Fields | Category.Forms)


def draw_as_contours(layer: QgsRasterLayer, path: Path, key: str) -> None:
    """Draws a plan's raster ground as 2 ft contours, so that controls can be placed by it."""
    with PLAN.reading(path) as plan:
        feet_per_unit = FEET_PER_METRE if elevation_unit(plan, key) == "m" else 1
    ground, ink = layer.dataProvider(), EXISTING_INK if key == EXISTING_DEM else PROPOSED_INK
    # Otherwise a contour follows the edges of the cells.
    ground.setZoomedInResamplingMethod(QgsRasterDataProvider.ResamplingMethod.Bilinear)
    layer.setResamplingStage(Qgis.RasterResamplingStage.Provider)
    contours = QgsRasterContourRenderer(ground)
    contours.setContourInterval(INTERVAL_FT / feet_per_unit)
    contours.setContourIndexInterval(INDEX_FT / feet_per_unit)
    contours.setContourSymbol(line(ink, 0.15))
    contours.setContourIndexSymbol(line(ink, 0.35))
    layer.setRenderer(contours)
