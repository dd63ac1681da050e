"""Runs a learner's program, finds a small board on which it fails, and names its mistake."""
