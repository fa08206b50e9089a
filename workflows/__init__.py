"""One function for each thing that a user does. The toolbox and the panel both call them.

A workflow takes a request and a `Progress`, and returns a result. It checks its outputs before
any work, and raises a `PlannerError` for whatever the user can mend. `threads` says on which
thread each part runs.

Each module is imported when it is first named, as in `workflows.review.review_site`, so that
QGIS starts without the numerical libraries.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from .threads import python_threaded

if TYPE_CHECKING:
    from . import calculators as calculators
    from . import compare as compare
    from . import construction as construction
    from . import exports as exports
    from . import filing as filing
    from . import grade as grade
    from . import import_cad as import_cad
    from . import import_files as import_files
    from . import import_soils as import_soils
    from . import import_surface as import_surface
    from . import measure as measure
    from . import overlay as overlay
    from . import permits as permits
    from . import plans as plans
    from . import review as review
    from . import review_folder as review_folder
    from . import screening as screening
    from . import submittal as submittal
else:

    def __getattr__(name: str) -> ModuleType:
        if not name.isidentifier() or find_spec(f"{__name__}.{name}") is None:
            raise AttributeError(name)
        return python_threaded(import_module)(f"{__name__}.{name}")
