"""Flow routing on a grid: `conditioning` readies the ground, `routing` gives each cell its
receiver, and `accumulation` sums and searches along the paths."""
