"""Traces a program on a board, to find its meals, the line that crashed, or the loop that never ends."""
