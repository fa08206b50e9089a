"""Tells an agency's layer by the names of its fields."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ...model.roles import Role
from ...text import message

SHAPEFILE_LETTERS = 10
WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES)
INVENTORIES = (Role.WETLANDS, Role.HYDROGRAPHY, Role.DITCHES)


@dataclass(frozen=True)
class Agency:
    """One agency's product, with the fields that tell it, named as `short_name` gives them."""

    title: str
    roles: tuple[Role, ...]
    """Its codes are read in these roles. The first is the usual one."""
    signatures: tuple[tuple[str, ...], ...]
    """A layer that has all the fields of any one of these is the agency's."""
    code_fields: tuple[str, ...]
    """A feature is read from these. Once the user has given the role, one of them is enough."""
    other_fields: tuple[str, ...] = ()
    foreign_fields: tuple[str, ...] = ()
    """Any of these shows another of the agency's products, which shares a signature."""

    @property
    def role(self) -> Role:
        """The role that its layers usually have."""
        return self.roles[0]


NHD = Agency(
    message("the National Hydrography Dataset"),
    WATERS,
    (
        ("fcode", "ftype"),
        *(
            (code, other)
            for code in ("fcode", "ftype")
            for other in ("reachcode", "gnis_name", "comid", "fdate", "wbarea_per")
        ),
    ),
    ("fcode", "ftype"),
    # The USGS's contours, woodland, structures, roads and boundaries have an FCode too.
    foreign_fields=(
        *("contourele", "contourint", "source_fea", "source_dat", "source_ori"),
        *("data_secur", "distributi", "loaddate"),
    ),
)
USGS_3DHP = Agency(
    message("the USGS's 3D Hydrography Program"),
    WATERS,
    (("id3dhp",), ("featuretyp", "gnisidlabe")),
    # Anyone may have a field 'featuretype', so it is read only beside the others.
    (),
    ("featuretyp", "featuret_1", "gnisidlabe"),
)
DNR_HYDRO = Agency(
    message("the Wisconsin DNR's 24K hydrography"),
    WATERS,
    (("hydrotype",), ("river_sys_",)),
    ("hydrotype",),
    # Several fields begin with "waterbody_" or "river_sys_", and a shapefile numbers the others.
    (
        *("waterbody_", "waterbody1", "waterbod_1", "waterbod_2"),
        *("river_sys_", "river_sys1", "river_sy_1", "row_name"),
    ),
)
WWI = Agency(
    message("the Wisconsin Wetland Inventory"),
    INVENTORIES,
    (("wetland_cl",), ("wetland_co",), ("wetcode",)),
    ("wetland_cl", "wetland__1", "wetland_ty", "wetland_co", "wetcode", "attribute"),
)
NWI = Agency(
    message("the National Wetlands Inventory"),
    INVENTORIES,
    (("attribute", "wetland_ty"),),
    ("wetland_ty", "attribute"),
)
FEMA = Agency(
    message("FEMA's flood zones"),
    (Role.FLOODPLAINS,),
    (("fld_zone",), ("sfha_tf",)),
    ("fld_zone", "sfha_tf"),
    ("zone_subty", "floodway"),
)
PARCELS = Agency(
    message("Wisconsin's statewide parcels"),
    (Role.PARCELS, Role.SITE),
    (("parcelid", "siteadress"), ("parcelid", "stateid"), ("parcelid", "taxparceli")),
    ("parcelid", "taxparceli", "siteadress"),
    ("stateid",),
)
NLCD = Agency(
    message("NLCD land cover"),
    (Role.LAND_COVER,),
    (("nlcd_land",), ("nlcd_land_",), ("nlcd_class",)),
    ("gridcode", "grid_code", "dn", "nlcd_land", "nlcd_land_", "nlcd_class"),
    ("land_cover", "landcover"),
)
AGENCIES = (USGS_3DHP, NHD, DNR_HYDRO, NWI, WWI, FEMA, PARCELS, NLCD)
AGENCY_FIELDS = {
    name
    for agency in AGENCIES
    for names in (*agency.signatures, agency.code_fields, agency.other_fields)
    for name in names
}
# The land that drains to a water comes with it, under a name and fields that are much alike.
BASIN_NAME = re.compile(r"catchment|drainage[ _]?area|watershed|(\b|_)wbd", re.IGNORECASE)


def agency_of(field_names: Iterable[str], role: Role | None = None) -> Agency | None:
    """Returns the agency whose fields these are. With a `role`, it must be able to play that."""
    names = set(map(short_name, field_names))
    for agency in AGENCIES:
        fits = any(map(names.issuperset, agency.signatures))
        if fits and names.isdisjoint(agency.foreign_fields) and role in (None, *agency.roles):
            return agency
    return None


def is_3dhp_basins(field_names: Iterable[str], layer_name: str) -> bool:
    """Tells whether 3DHP's polygons are its catchments or drainage areas, and no water."""
    names = set(map(short_name, field_names))
    if agency_of(names) is not USGS_3DHP:
        return False
    # A user may well name a layer of lakes after its watershed.
    name = layer_name.lower().replace("watershed", "")
    return "featuretyp" not in names or bool(BASIN_NAME.search(name) and "waterbod" not in name)


def agency_by_codes(field_names: Iterable[str], role: Role) -> Agency | None:
    """Returns the agency of a layer that has only its codes left, as after a dissolve."""
    names = set(map(short_name, field_names))
    return next((a for a in AGENCIES if role in a.roles and names & {*a.code_fields}), None)


@lru_cache(maxsize=1024)
def short_name(field_name: str) -> str:
    """Returns a name as a shapefile cuts it, in lower case and without a join's prefix."""
    name = field_name.lower().rpartition(".")[2].strip()
    return re.sub("[^a-z0-9]", "_", name)[:SHAPEFILE_LETTERS]
