"""A permit after it is issued: what falls due, and when."""
