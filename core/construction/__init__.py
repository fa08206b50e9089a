"""A job under construction: its log, and what the permit makes due, and when."""
