"""Turns traces and results into text, JSON, pages, pictures and sheets. Nothing here runs a program."""
