"""What the village writes: review letters, notices, comparisons and the summary of a folder."""
