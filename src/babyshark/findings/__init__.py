"""Holds what the judge has to say of a program, as data and in words."""
