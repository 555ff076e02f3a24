"""A list of cases that are expected to fail: an id on each line, with an optional reason after it."""

import re
from collections.abc import Mapping
from pathlib import Path

from .corpus import Corpus, storage
from .errors import FileError, suggestion
from .files import BUILT_IN_CORPUS, read_text, write_atomically

_ENTRY = re.compile(r"\s*+([^\s#]++)[\s#]*+(.*)")
_HEADER = "# Cases that are known to fail. A reason may follow each id, after a #.\n"


class KnownFailures:
    def __init__(self, path: Path, corpus: Corpus, updating: bool) -> None:
        self.path = path
        self._corpus = corpus
        self.reasons: dict[str, str] = {}
        self.notes: list[str] = []
        if updating and not path.exists():
            return
        if not path.exists():
            raise FileError(path, None, "no such known-failures file; --mtgr-update-known creates it")
        for number, line in enumerate(read_text(path).splitlines(), 1):
            if entry := _ENTRY.fullmatch(line.rstrip()):
                self._read_entry(number, entry[1], entry[2], updating)

    def _read_entry(self, number: int, id: str, reason: str, updating: bool) -> None:
        if current := self._current_id(id):
            self.reasons[current] = reason
        if id in self._corpus.retired:
            fate = f"is now {current}" if current else "is retired"
            self.notes.append(f"{self.path}:{number}: {id} {fate}: {self._corpus.retired[id]['why']}")
        elif not current:
            # A file in which ids are not even shaped like ids is probably not a list that we should rewrite.
            hint = suggestion(id, self._corpus.cases)
            if not updating or "/" not in id or id.lower() in self._corpus.cases:
                raise FileError(self.path, number, f"there is no case {id}{hint or '; remove the line'}")
            self.notes.append(f"{self.path}:{number}: removed {id}, which is not a case{hint}")

    def _current_id(self, id: str) -> str | None:
        if id in self._corpus.retired:
            return self._corpus.retired[id].get("now")
        unloaded = BUILT_IN_CORPUS not in self._corpus.roots and storage.exists(BUILT_IN_CORPUS / f"{id}.yaml")
        return id if id in self._corpus.cases or unloaded else None

    def update(self, failed: Mapping[str, bool]) -> str:
        """Bring the file in line with the cases that were judged, and leave every other line as it is."""
        text = read_text(self.path) if self.path.exists() else _HEADER  # read again: it may have been edited since
        kept, listed, removed = [], set(), 0
        for line in text.splitlines():
            if entry := _ENTRY.fullmatch(line.rstrip()):
                id = self._current_id(entry[1])
                if id is None or not failed.get(id, True):
                    removed += 1
                    continue
                listed.add(id)
                line = line.replace(entry[1], id, 1)
            kept.append(line)
        added = sorted(id for id, has_failed in failed.items() if has_failed and id not in listed)
        newline = "\r\n" if "\r\n" in text else "\n"
        write_atomically(self.path, "".join(line + newline for line in (*kept, *added)))
        return f"{self.path}: {len(added)} added, {removed} removed"
