"""Loads the templates of the site's page, and of the pieces that are put into it."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader

from babyshark import __version__
from babyshark.render.page import templates

from . import words

MOST_BYTES = 100_000  # the page takes no larger program


@cache
def site_templates() -> Environment:
    site = templates().overlay(loader=ChoiceLoader([PackageLoader("browser"), PackageLoader("babyshark.render")]))
    site.globals.update(site=words, wheel=f"babyshark-{__version__}-py3-none-any.whl")
    return site


def piece(macro: str, *given: object) -> str:
    return str(getattr(site_templates().get_template("pieces.html.j2").module, macro)(*given))
