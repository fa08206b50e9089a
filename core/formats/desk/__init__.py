"""The village's own files: a review of one application, and the register of all."""
