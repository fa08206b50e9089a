"""A small plan, and its layers as they are edited in QGIS."""

from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from shapely import box

from .ground import plane
from .inputs import dem, layer, placed, square
from .plans import new_plan, records


def small_plan(**more):
    piles = layer(box(50, 50, 60, 60), box(-60, 50, -50, 60), name=["A", "B"])
    return new_plan(
        SITE=layer(square(140)), STOCKPILES=piles, EXISTING_DEM=dem(plane(2), 80, 2), **more
    )


def loaded(plan, table):
    return QgsProject.instance().addMapLayer(QgsVectorLayer(f"{plan}|layername={table}", table))


def draw(editing, shape):
    feature = QgsVectorLayerUtils.createFeature(
        editing, QgsGeometry.fromWkt(placed(shape).wkt), {}, editing.createExpressionContext()
    )
    assert editing.addFeatures(
        QgsVectorLayerUtils.makeFeatureCompatible(QgsFeature(feature), editing)
    )


def uids(plan, table="stockpiles"):
    return {row["name"]: row["uid"] for row in records(plan, table)}
