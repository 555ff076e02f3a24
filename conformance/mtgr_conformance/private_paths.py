"""Tracebacks and messages name the user's folders, and reports and CI logs get published."""

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from .excerpts import clipped

# Not within a word, a relative path or a web address; but a colour code or a spelt-out line feed may come before.
_START = r"(?:(?<![\w.~/\\<}\])])|(?<=\dm)|(?<=\\n))(?:file://)?"
# A folder's name may have spaces. It does not end as the words before another path do, or run on from a file's name.
_NAME = r"""(?:(?!\.(?:mtgr|json|py|[cm]?[jt]s|rs) )[^/\\:"{}<>|\x00-\x1f]|\\ )++(?<![ '`(\[=,])"""
_FOLDERS = re.compile(rf"{_START}(?:(?:/(?! ){_NAME})+(?=/[^/\s])|[A-Z]:(?:\\++{_NAME})+(?=\\++\S))")


def in_ci() -> bool:
    """Jenkins and Azure Pipelines do not always set CI."""
    return any(map(os.environ.get, ("CI", "BUILD_NUMBER", "TF_BUILD")))


def publishable(text: str, limit: int) -> str:
    return clipped(without_folders(text), limit)


def without_folders(text: str) -> str:
    """The working folder becomes `.`, the home folder `~`, and the folders of any other absolute path `...`."""
    if "/" not in text and "\\" not in text:
        return text
    for pattern, short in _own_folders(os.getcwd(), os.path.expanduser("~")):
        text = pattern.sub(short, text)
    return _FOLDERS.sub("...", text)


@lru_cache(maxsize=1)
def _own_folders(working: str, home: str) -> list[tuple[re.Pattern[str], str]]:
    patterns = []
    for folder, short in ((Path(working), "."), (Path(home), "~")):
        if folder.name:  # in a container, either may be the root
            spellings = (str(folder), folder.as_posix(), quote(os.fsencode(folder.as_posix())))
            whole = rf"{_START}(?:{'|'.join(map(re.escape, spellings))})(?![\w-]|{_NAME}[/\\])"
            patterns.append((re.compile(whole), short))
    return patterns
