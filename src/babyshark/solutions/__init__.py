"""These solutions can be submitted as they are. There are four languages, and three ways to choose the fish."""

from importlib.resources import files

TEMPLATES = {"python": "shark.py.j2", "java": "Main.java.j2", "cpp": "shark.cpp.j2", "javascript": "shark.js.j2"}
METHODS = ("least", "heap", "sort")
NEAREST_LANGUAGE = {"C": "cpp", "C++": "cpp", "Java": "java", "Kotlin": "java", "JavaScript": "javascript"}


def solution(language: str, method: str) -> str:
    from jinja2 import StrictUndefined, Template  # only this needs Jinja

    text = files(__package__).joinpath(TEMPLATES[language]).read_text("utf-8")
    template = Template(text, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return str(template.render(method=method))


def language_name(judged_language: str) -> str:
    """Returns the language of the solution that someone who writes this one will read most easily."""
    return NEAREST_LANGUAGE.get(judged_language, "python")
