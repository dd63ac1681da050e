"""Finds the students in a downloaded class, matches them to a roster, and grades their programs."""
