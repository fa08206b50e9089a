"""The village engineer's side of the panel."""
