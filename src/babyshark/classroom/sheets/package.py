"""Opens an .xlsx as the zip of XML parts that it is. Parts that are not put back changed stay the same bytes."""

import posixpath
from collections.abc import Iterator
from copy import copy
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

Element = etree._Element

PARSER = etree.XMLParser(resolve_entities=False)


class Package:
    def __init__(self, data: bytes) -> None:
        self.archive = ZipFile(BytesIO(data))
        self._changed: dict[str, bytes] = {}

    def read(self, part: str) -> Element:
        return etree.fromstring(self.archive.read(part), PARSER)

    def put_back(self, part: str, root: Element) -> None:
        self._changed[part] = etree.tostring(root.getroottree(), encoding="UTF-8", standalone=True)

    def related(self, part: str, kind: str) -> dict[str, str]:
        """Returns the parts of one kind that this part refers to, by the id of the reference."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self.archive.namelist():
            return {}
        return {
            link.get("Id", ""): posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/")
            for link in named(self.read(listing), "Relationship")
            if link.get("Type", "").endswith(f"/{kind}")
        }

    @property
    def workbook(self) -> str:
        (part,) = self.related("", "officeDocument").values()
        return part

    def open_sheet(self) -> tuple[int, str, str]:
        """Returns the place among the tabs, the name and the part of the worksheet that was open, or else the first."""
        book, parts = self.read(self.workbook), self.related(self.workbook, "worksheet")
        active = next((int(view.get("activeTab", 0)) for view in named(book, "workbookView")), 0)
        sheets = [
            (place, sheet.get("name", ""), parts[link])
            for place, sheet in enumerate(named(book, "sheet"))
            for attribute, link in sheet.items()
            if attribute.endswith("}id") and link in parts
        ]
        return next((sheet for sheet in sheets if sheet[0] == active), sheets[0])

    def zipped(self) -> bytes:
        data = BytesIO()
        with ZipFile(data, "w") as archive:
            for entry in self.archive.infolist():
                archive.writestr(copy(entry), self._changed.get(entry.filename) or self.archive.read(entry))
        return data.getvalue()


def named(root: Element, name: str) -> Iterator[Element]:
    """Yields the descendants with this name in the root's own namespace, whatever prefix a program gives that."""
    return root.iterdescendants(tag_beside(root, name))


def tag_beside(element: Element, name: str) -> str:
    return etree.QName(etree.QName(element).namespace, name).text
