"""Where the suite's data is, where a user's .mtgr files are, and careful reading and writing."""

import glob
import io
import os
import shutil
from pathlib import Path

from .errors import FileError, UserError

_PACKAGE = Path(__file__).parent
CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]  # a wheel carries its data inside the package
_DATA = CHECKOUT or _PACKAGE / "data"
BUILT_IN_CORPUS, SCHEMAS = _DATA / "corpus", _DATA / "schemas"

MAX_INPUT_BYTES = 4 * 1024 * 1024  # for each case, config and list file


def read_bytes(path: Path | str, limit: int = MAX_INPUT_BYTES) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            size = os.fstat(file.fileno()).st_size
            if 0 < size <= limit:
                return file.readall()
            with io.BufferedReader(file) as stream:  # a pipe has no size
                if not size and len(data := stream.read(limit + 1)) <= limit:
                    return data
    except OSError as error:
        raise FileError(Path(path), None, f"cannot read it: {error.strerror}") from None
    raise FileError(Path(path), None, f"the file is over the limit of {limit:,} bytes")


def read_text(path: Path, limit: int = MAX_INPUT_BYTES) -> str:
    return as_text(read_bytes(path, limit), path)


def as_text(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "the file is not UTF-8; save it as UTF-8") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    target = path.resolve()  # write through a link, not over it
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, None, f"cannot write it: {error.strerror}") from None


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
    # Links may lead to one file in several ways.
    return sorted({os.path.realpath(base / name): name for name in sorted(names, reverse=True)}.values())


def files_under(folder: Path) -> list[Path]:
    """Links are followed, and a folder to which several lead is read once."""
    files, seen = [], set()
    for top, subfolders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        if (real := os.path.realpath(top)) in seen:
            subfolders.clear()
            continue
        seen.add(real)
        subfolders.sort()
        for path in (Path(top, name) for name in names):
            if _is_mtgr(path.name):
                files.append(path)
            elif not (path.suffix or path.name.startswith(".") or path.exists()):
                raise FileError(path, None, "this link leads nowhere, and may be meant for a folder of games")
    return files


def _is_mtgr(name: str) -> bool:
    return name.lower().endswith(".mtgr")


def _unreadable(error: OSError) -> None:
    raise FileError(Path(error.filename), None, f"cannot read this folder: {error.strerror}")
