"""Tracebacks and messages name the user's folders, and reports get published."""

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from .excerpts import clipped

# Not within a word, a relative path or a web address; but a colour code or a spelt-out line feed may come before.
_START = r"(?:(?<![\w.~/\\<}\])])|(?<=\dm)|(?<=\\n))(?:file://)?"
_FOLDERS = re.compile(rf"{_START}(?:(?:/[\w.@%+~-]++)+(?=/\w)|[A-Z]:(?:\\[\w.@%+~ -]++)+(?=\\\w))")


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
            patterns.append((re.compile(rf"{_START}(?:{'|'.join(map(re.escape, spellings))})(?![\w-])"), short))
    return patterns
