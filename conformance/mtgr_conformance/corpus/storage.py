"""Reads a corpus's files from a folder or, for the built-in corpus of an installed wheel, from its archive."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..errors import FileError
from ..files import BUILT_IN_CORPUS, CHECKOUT, read_bytes

_IN_ARCHIVE = () if CHECKOUT else f"{BUILT_IN_CORPUS}{os.sep}"  # the prefix of paths within it


@cache
def _archived() -> dict[str, bytes]:
    files = json.loads(BUILT_IN_CORPUS.read_bytes())
    return {f"{_IN_ARCHIVE}{name.replace('/', os.sep)}": content.encode("latin-1") for name, content in files.items()}


def is_on_disk(path: Path | str) -> bool:
    return not f"{path}{os.sep}".startswith(_IN_ARCHIVE)


def read(path: Path | str) -> bytes:
    return read_bytes(path) if is_on_disk(path) else _archived()[str(path)]


def exists(path: Path) -> bool:
    return os.path.isfile(path) if is_on_disk(path) else str(path) in _archived()


def folders(root: Path) -> Iterator[tuple[str, list[str]]]:
    """Each folder under `root` that is not hidden, with the names of its files."""
    if not is_on_disk(root):
        listing: dict[str, list[str]] = {}
        for path in _archived():
            folder, _, name = path.rpartition(os.sep)
            listing.setdefault(folder, []).append(name)
        yield from listing.items()
        return
    for folder, subfolders, names in os.walk(root, onerror=_unreadable, followlinks=True):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        yield folder, names


def _unreadable(error: OSError) -> None:
    raise FileError(Path(error.filename), None, f"cannot read this folder of cases: {error.strerror}")
