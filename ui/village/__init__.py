"""The village engineer's pages and dialogs, around the submittal under review."""
