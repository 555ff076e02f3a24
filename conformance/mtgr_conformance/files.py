"""Where the suite's data is, and careful reading and writing."""

import io
import os
import shutil
from pathlib import Path

from .errors import FileError

_PACKAGE = Path(__file__).parent
CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]  # a wheel carries its data inside the package
BUILT_IN_CORPUS = CHECKOUT / "corpus" if CHECKOUT else _PACKAGE / "data" / "corpus.json"
SCHEMAS = (CHECKOUT or _PACKAGE / "data") / "schemas"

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
