"""From bytes to text, whichever editor or shell saved them."""

# Windows-1252 is left out: it reads a board or a source with one Korean word too, and wrongly.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp949")
NARROW_ENCODINGS = ("utf_8", "cp949")  # in a program's output, a NUL must stay in sight


def encoding_of(
    data: bytes, encodings: tuple[str, ...] = ENCODINGS, without_nuls: tuple[str, ...] = NARROW_ENCODINGS
) -> str:
    from charset_normalizer import from_bytes  # slower to import than a board is to solve

    # Any even number of bytes can pass for UTF-16, but a real one has a NUL in each digit and line end.
    allowed = encodings if b"\0" in data else without_nuls
    found = from_bytes(data, cp_isolation=list(allowed), threshold=1, preemptive_behaviour=False).best()
    return found.encoding if found else "cp949"


def decode_bytes(data: bytes, encodings: tuple[str, ...] = ENCODINGS) -> str:
    """Never raises: what cannot be decoded becomes U+FFFD. Cost: linear."""
    return data.decode(encoding_of(data, encodings), "replace").removeprefix("\ufeff")
