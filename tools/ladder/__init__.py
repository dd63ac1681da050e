"""Chooses the boards of the ladder. See docs/tests.md."""
