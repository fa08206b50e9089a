"""The village's side: a submittal against its own data, its rulings and its comments."""
