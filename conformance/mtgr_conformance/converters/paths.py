"""Finds .mtgr files."""

import glob
import os
from pathlib import Path

from ..errors import FileError, UserError


def find_files(path: str, base: Path) -> list[str]:
    """The files that a file, folder or glob stands for, sorted. Relative ones start from `base`."""
    path = os.path.expanduser(path)
    if not path:
        raise UserError("files: needs a file, folder or glob, as in files:games/")
    is_literal = os.path.lexists(base / path)
    names: set[str] = set()
    for match in [path] if is_literal else glob.glob(path, root_dir=base, recursive=True):
        if (base / match).is_dir():
            names.update(str(Path(match, name.relative_to(base / match))) for name in files_under(base / match))
        elif is_literal or _is_mtgr(match) or not path.endswith("*"):
            names.add(str(Path(match)))
    if not names:
        cause = "the folder holds no .mtgr file" if is_literal else "no .mtgr file has this name or matches this glob"
        raise FileError(base / path, None, cause)
    return sorted(names)


def files_under(folder: Path) -> list[Path]:
    listings = os.walk(folder, onerror=_unreadable)
    return [Path(top, name) for top, _, names in listings for name in names if _is_mtgr(name)]


def _is_mtgr(name: str) -> bool:
    return name.lower().endswith(".mtgr")


def _unreadable(error: OSError) -> None:
    raise FileError(Path(error.filename), None, f"cannot read this folder: {error.strerror}")
