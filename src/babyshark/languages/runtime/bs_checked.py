"""Makes an IndexError say which index, in the words that Java uses."""

from typing import Any


class Checked:
    def __init__(self, name: str, items: Any) -> None:
        self.name, self.items = name, items

    def __getitem__(self, index: Any) -> Any:
        self._check(index)
        return self.items[index]

    def __setitem__(self, index: Any, item: Any) -> None:
        self._check(index)
        self.items[index] = item

    def _check(self, index: Any) -> None:
        if isinstance(index, int) and isinstance(self.items, (list, tuple, str)):
            length = len(self.items)
            if not -length <= index < length:
                raise IndexError(f"Index {index} out of bounds for length {length} of `{self.name}`")
