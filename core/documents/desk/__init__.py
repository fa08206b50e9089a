"""What the village writes: letters, comparisons and summaries."""
