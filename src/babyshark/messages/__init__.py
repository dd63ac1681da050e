"""Every sentence that a user sees is here, in English and Korean side by side."""

from __future__ import annotations

LOCALES = ("en", "ko")

Line = list[tuple[str, str]]  # for a terminal: pieces of text, each with its style


class Text:
    """A text is one message in both languages. Call it to fill in its fields, and index it to pick a language."""

    __slots__ = ("en", "ko")

    def __init__(self, en: str, ko: str) -> None:
        self.en = en
        self.ko = ko

    def __call__(self, **fields: object) -> Text:
        def filled(lang: str) -> str:
            values = {name: field[lang] if isinstance(field, Text) else field for name, field in fields.items()}
            return self[lang].format_map(values)

        return Text(filled("en"), filled("ko"))

    def __getitem__(self, lang: str) -> str:
        return self.ko if lang == "ko" else self.en

    def __str__(self) -> str:
        return self.en

    def translations(self) -> dict[str, str]:
        return {lang: self[lang] for lang in LOCALES}


def joined(parts: list[Text], separator: str = " ") -> Text:
    return Text(separator.join(part.en for part in parts), separator.join(part.ko for part in parts))


def counted(count: int, one: Text, many: Text) -> Text:
    return (one if count == 1 else many)(count=count)


def printable(text: str) -> str:
    """Returns the text with control characters spelled out, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in "\n\t" else ascii(char)[1:-1] for char in text)


class UserError(Exception):
    """The user can put this right. The command prints it and exits with 2."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
