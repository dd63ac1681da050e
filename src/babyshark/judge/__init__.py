"""Runs a learner's program, finds the first rule that it breaks, and explains why."""
