"""erosion:screenparcels"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterNumber,
    QgsProcessingUtils,
    QgsWkbTypes,
)

from ...core.errors import InputError, OutputError
from ...core.formats.staging import staged_files
from ...core.model.notes import Notes
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis.job import Job, VectorInput, vector_input
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..defining import DOUBLE, POLYGONS, helped
from ..sinks import Sinks
from ..text import tr
from ..values import Values

if TYPE_CHECKING:
    from ...gis.screening import Screened

MOST_LOGGED = 10


class _ParcelValues(Values):
    """The parcels are the job's first layer."""

    def _vectors(self, role: Role) -> Iterator[VectorInput]:
        if role is Role.SITE:
            yield self._parcels()
        else:
            yield from super()._vectors(role)

    def _parcels(self) -> VectorInput:
        layer, source, _ = self._source("INPUT")
        try:
            return replace(vector_input(Role.SITE, layer, source), parameter="INPUT")
        except InputError as error:
            # It names the role's parameter, which this algorithm does not have.
            message = error.args[0]
            raise InputError(
                say(message.template, **message.values | {"parameter": "INPUT"})
            ) from None


class ScreenParcels(CapturingAlgorithm):
    ID = "screenparcels"
    VALUES = _ParcelValues

    def displayName(self) -> str:
        return tr("Screen parcels for a permit")

    def shortHelpString(self) -> str:
        return tr(
            "Says for each parcel of a layer whether chapter 105 would require a permit, and "
            "under which clauses. All of each parcel is taken as disturbed, unless you estimate "
            "the area.\n"
            "Ruling a permit out takes an estimate of cut plus fill, and the water, wetlands and "
            "ditches. A DEM adds the area of steep ground, and changes no verdict.\n"
            "A parcel that cannot be screened is undetermined, with the reason in its field "
            "'error', and the rest go on."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        parcels = QgsProcessingParameterFeatureSource("INPUT", tr("Parcels"), [POLYGONS])
        self.addParameter(helped(parcels, tr("Each feature is screened as a site of its own.")))
        self.add_inputs("HYDROGRAPHY", "WETLANDS", "DITCHES", "NONE_PRESENT")
        self.add_inputs("EXISTING_DEM", "EXISTING_TIN", "Z_UNIT")
        area = QgsProcessingParameterNumber(
            "DISTURBANCE_SQFT", tr("Estimated disturbed area (sq ft)"), DOUBLE, None, True, 0
        )
        self.addParameter(
            helped(area, tr("On each parcel, and anywhere on it. By default, the whole parcel."))
        )
        self.add_inputs("EARTHWORK_CY", "RULES")
        self.add_layer(
            "OUTPUT",
            tr("Screened parcels"),
            POLYGONS,
            tr("The field 'permit' holds required, no_trigger_met or undetermined."),
        )
        self.add_numbers(
            REQUIRED=tr("Parcels that need a permit"),
            NO_TRIGGER_MET=tr("Parcels that meet no trigger"),
            UNDETERMINED=tr("Parcels that are undetermined"),
            NOT_SCREENED=tr("Of those, the parcels that could not be screened"),
        )

    def capture(self, values: Values) -> tuple[Job, float | None]:
        return values.job(), values.number("DISTURBANCE_SQFT")

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        job, disturbance_sqft = self.captured
        sink, notes = _ParcelSink(self, parameters, context, job), Notes()

        def work() -> list["Screened"]:
            from ...gis.screening import screen_parcels

            return screen_parcels(job, disturbance_sqft, notes, progress.part(0, 0.95))

        progress.reach(0, tr("Screening the parcels"))
        screened = on_python_thread(work)
        progress.reach(0.95, tr("Writing the layers"))
        source = sink.write_parcels(job.vectors[0], screened)
        self.written = sink.files
        log_notes(notes, feedback)
        _log_faults(screened, feedback)
        verdicts = Counter(each.record["permit"] for each in screened)
        return {
            "OUTPUT": source,
            "REQUIRED": verdicts["required"],
            "NO_TRIGGER_MET": verdicts["no_trigger_met"],
            "UNDETERMINED": verdicts["undetermined"],
            "NOT_SCREENED": sum(bool(each.record["error"]) for each in screened),
        }


class _ParcelSink(Sinks):
    """A `Table` would lose the parcels' curves, heights and field types, and any broken parcel."""

    def write_parcels(self, layer: VectorInput, screened: list["Screened"]) -> str | None:
        """Gives the layer's source, unless none was asked for."""
        from ...gis.parcel_layer import fields_for, fill

        fields = fields_for(layer.fields, [each.parcel for each in screened])
        # A shapefile holds single and multiple polygons under one type.
        shape = QgsWkbTypes.multiType(layer.features.source.wkbType())
        if QgsWkbTypes.flatType(shape) == Qgis.WkbType.GeometryCollection:
            shape = QgsWkbTypes.zmType(Qgis.WkbType.MultiPolygon, QgsWkbTypes.hasZ(shape), False)
        crs = layer.features.source.sourceCrs()
        crs = crs if crs.isValid() else layer.crs
        try:
            if "OUTPUT" in self._others:
                sink, source = self._algorithm.parameterAsSink(
                    self._parameters, "OUTPUT", self._context, fields, shape, crs
                )
                fill(sink, fields, screened, is_spreadsheet=False)
                return str(source)
            if "OUTPUT" not in self._files:
                return None
            with staged_files(self._files) as aside:
                sink, _ = QgsProcessingUtils.createFeatureSink(
                    str(aside["OUTPUT"]), self._context, fields, shape, crs
                )
                fill(
                    sink, fields, screened, is_spreadsheet=aside["OUTPUT"].suffix.lower() == ".csv"
                )
                # The file is closed only now.
                del sink
        except QgsProcessingException as error:
            raise OutputError(
                say(
                    "{parameter} cannot be written ({cause}): choose another destination.",
                    parameter="OUTPUT",
                    cause=str(error),
                )
            ) from None
        return str(
            self._algorithm.parameterAsOutputLayer(self._parameters, "OUTPUT", self._context)
        )


def _log_faults(screened: list["Screened"], feedback: QgsProcessingFeedback) -> None:
    """A county's layer may have thousands, and the fields hold them all."""
    failed = [each for each in screened if each.record["error"]]
    for each in failed[:MOST_LOGGED]:
        feedback.pushWarning(
            tr(
                "Feature {id} was not screened. {reason}",
                id=each.parcel.id(),
                reason=each.record["error"],
            )
        )
    for field in ("error", "warnings"):
        if count := sum(bool(each.record[field]) for each in screened):
            feedback.pushWarning(
                tr(
                    "Read the field '{field}': it is filled for {count} of the parcels.",
                    field=field,
                    count=count,
                )
            )
