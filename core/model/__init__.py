"""Plain data: the plan, the rules, and what is found."""
