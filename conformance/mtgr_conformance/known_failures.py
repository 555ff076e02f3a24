"""A list of cases that are expected to fail: an id on each line, with an optional reason after it."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from .corpus import Corpus, storage
from .errors import FileError, suggestion
from .files import BUILT_IN_CORPUS, read_text, write_atomically

_ENTRY = re.compile(r"\s*+([^\s#]++)[\s#]*+(.*)")
_ID_SHAPE = re.compile(r"([a-z0-9-]+/)*(valid|invalid|undecided)/[a-z0-9-]+")
_HEADER = "# Cases that are known to fail. A reason may follow each id, after a #.\n"


class KnownFailures:
    def __init__(self, path: Path, corpus: Corpus, updating: bool, other_roots: Sequence[Path] = ()) -> None:
        """The list may also name built-in cases, and those in `other_roots`, which this run has not loaded."""
        self.path = path
        self._corpus = corpus
        self._unloaded = [root for root in (BUILT_IN_CORPUS, *other_roots) if root not in corpus.roots]
        self.reasons: dict[str, str] = {}
        self.notes: list[str] = []
        if updating and not path.exists():
            return
        if not path.exists():
            raise FileError(path, None, "no such known-failures file; --mtgr-update-known creates it")
        for number, (_, id, reason) in enumerate(self._lines(read_text(path)), 1):
            if id:
                self._read_entry(number, id, reason, updating)

    def _lines(self, text: str) -> Iterator[tuple[str, str, str]]:
        """Each line, with its id and reason if it has them."""
        for ended in io.StringIO(text, newline=None):  # splitlines would also split a comment at a form feed
            line = ended.removesuffix("\n")
            whole, _, reason = (part.strip() for part in line.partition(" #"))
            if whole in self._corpus.cases:  # a user's own case may have a space in its name
                yield line, whole, reason
            else:
                entry = _ENTRY.fullmatch(line.rstrip())
                yield (line, entry[1], entry[2]) if entry else (line, "", "")

    def _read_entry(self, number: int, id: str, reason: str, updating: bool) -> None:
        if current := self._current_id(id):
            self.reasons[current] = reason or self.reasons.get(current, "")
            case = self._corpus.cases.get(current)
            if case and case.expect == "undecided" and not updating:
                raise FileError(self.path, number, f"{current} is undecided, and so never fails; remove the line")
        if id in self._corpus.retired:
            fate = f"is now {current}" if current else "is retired"
            self.notes.append(f"{self.path}:{number}: {id} {fate}: {self._corpus.retired[id]['why']}")
        elif not current:
            # What is not shaped like an id may be a pasted node id with a reason to keep, or a line of another file.
            hint = suggestion(id, self._corpus.cases)
            if not updating or not _ID_SHAPE.fullmatch(id):
                raise FileError(self.path, number, f"there is no case {id}{hint or '; remove the line'}")
            entry = f"{id} ({reason})" if reason else id
            self.notes.append(f"{self.path}:{number}: removed {entry}, which is not a case{hint}")

    def _current_id(self, id: str) -> str | None:
        retired, seen = self._corpus.retired, set()
        while id in retired and id not in seen:  # it may have been renamed twice
            seen.add(id)
            id = retired[id].get("now", "")
        exists = id in self._corpus.cases or any(storage.exists(root / f"{id}.mtgr") for root in self._unloaded)
        return id if exists else None

    def update(self, failed: Mapping[str, bool]) -> str:
        """Bring the file in line with the cases that were judged, and leave every other line as it is."""
        text = read_text(self.path) if self.path.exists() else _HEADER  # read again: it may have been edited since
        kept, listed, removed = [], set(), 0
        for line, written, _ in self._lines(text):
            if written:
                id = self._current_id(written)
                if id is None or not failed.get(id, True):
                    removed += 1
                    continue
                listed.add(id)
                line = line.replace(written, id, 1)
            kept.append(line)
        added = sorted(id for id, has_failed in failed.items() if has_failed and id not in listed)
        newline = "\r\n" if "\r\n" in text else "\n"
        write_atomically(self.path, "".join(line + newline for line in (*kept, *added)))
        return f"{self.path}: {len(added)} added, {removed} removed"
