"""One thin algorithm per file."""
