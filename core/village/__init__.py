"""The village's side: reviewing a submittal over its own data, round by round, and the permits.

Start at `overlay.review_submittal`, which calls on the other modules in turn. `comments.py` then
carries the comments from one round to the next.
"""
