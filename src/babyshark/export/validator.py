"""Input validator: exits with 42 if standard input is a board in the official format, and 43 if not."""

import re
import sys


def is_valid(data: bytes) -> bool:
    size = re.match(rb"([2-9]|1[0-9]|20)\n", data)
    if not size:
        return False
    n, rows = int(size[1]), data[size.end() :]
    return bool(re.fullmatch(rb"(?:(?:[0-69] ){%d}[0-69]\n){%d}" % (n - 1, n), rows)) and rows.count(b"9") == 1


if __name__ == "__main__":
    sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
