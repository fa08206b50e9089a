"""The plan, the review file and the register, on one store; and how any file is saved safely."""
