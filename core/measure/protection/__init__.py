"""What the erosion controls catch, and what gets past them."""
