"""The written plan of 105-9(a), or of 105-9(b)(3) and (4)."""
