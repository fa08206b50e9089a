"""The plan file: one GeoPackage that holds a whole plan. docs/plan-file.md gives its format."""
