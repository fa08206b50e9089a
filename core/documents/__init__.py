"""What users see: result layers and the report."""
