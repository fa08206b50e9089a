"""The village's side: reviewing a submittal over its own data, round by round, and the permits."""
