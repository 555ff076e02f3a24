"""The one error that users see in place of a traceback."""

from collections.abc import Iterable
from pathlib import Path


class UserError(Exception):
    """Something that the user can fix. The message says what, and where."""


class FileError(UserError):
    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")
        self.path, self.line, self.cause = path, line, cause


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # not needed by a run that goes well

    spellings = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), spellings, n=1)
    return f"; did you mean {spellings[nearest[0]]}?" if nearest else ""
