"""The register's permits: their history, the steps of enforcement, and the village's visits."""
