"""A list of tests that are expected to fail: an id or a pattern on each line, with an optional reason after it."""

import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from ..corpus import LEVELS, Corpus, corpus_root
from ..errors import FileError, UserError, suggestion
from ..files import read_text, write_atomically
from ..roles import split_test_id
from ..roles.base import Role
from ..roles.converter import CONVERTER

_ENTRY = re.compile(r"\s*+([^\s#]++)[\s#]*+(.*)")
_ID_SHAPE = re.compile(r"([a-z0-9-]+/)*(valid|invalid|undecided)/[a-z0-9-]+")
_HEADER = "# Cases that are known to fail. A reason may follow each id, after a #.\n"


class KnownFailures:
    def __init__(
        self, path: Path, corpus: Corpus, updating: bool, other_roots: Sequence[Path] = (), level: str = "card"
    ) -> None:
        """The list may also name built-in cases, and those in `other_roots`, which this run has not loaded.

        `level` is the highest that the list is kept for.
        """
        self.path = path
        self._corpus, self._level = corpus, level
        self._configured = [root for root in other_roots if root not in corpus.roots]
        self._unloaded = [root for root in (corpus_root("builtin"), *other_roots) if root not in corpus.roots]
        self.reasons: dict[str, str] = {}  # by test id
        self._patterns: dict[str, tuple[int, str]] = {}  # each one's line and reason
        self.notes: list[str] = []
        if updating and not path.exists():
            return
        if not path.exists():
            raise FileError(path, None, "no such known-failures file; --mtgr-update-known creates it")
        for number, (_, id, reason) in enumerate(self._lines(read_text(path)), 1):
            if "*" in id:
                self._read_pattern(number, id, reason, updating)
            elif id:
                self._read_id(number, id, reason, updating)

    def reason_for(self, test_id: str) -> str | None:
        """None if the test is not listed, by its id or by a pattern."""
        matching = (reason for pattern, (_, reason) in self._patterns.items() if _matches(pattern, test_id))
        return self.reasons[test_id] if test_id in self.reasons else next(matching, None)

    def stale_patterns(self, selected: Collection[str], failed: Mapping[str, bool | None]) -> dict[str, str]:
        """Those with no failure left, among those whose tests all ran, each with a message.

        `selected` holds the ids of the run's cases. `failed` is None for a test that did not run, and lacks those
        that the implementation skipped.
        """
        levels = LEVELS[: LEVELS.index(self._level) + 1]
        above = {id for id, case in self._corpus.cases.items() if case.level not in levels}
        left_out = [id for id in self._corpus.ids if id not in above and id not in selected]
        left_out += [id for root in self._configured if self._patterns for id in self._corpus.ids_in(root)]
        stale = {}
        for pattern, (number, _) in self._patterns.items():
            role, cases = split_test_id(pattern)
            is_whole = not left_out if role is CONVERTER else not any(fnmatchcase(id, cases) for id in left_out)
            if is_whole and {has_failed for id, has_failed in failed.items() if _matches(pattern, id)} == {False}:
                advice = "Remove its line, or run with --mtgr-update-known"
                stale[pattern] = f"stale-known-failure: {self.path}:{number}: nothing under {pattern} fails. {advice}"
        return stale

    def update(self, failed: Mapping[str, bool], stale_patterns: Collection[str] = ()) -> str:
        """Bring the file in line with the tests that were judged, and leave every other line as it is."""
        if not failed:
            raise UserError(f"{self.path} was not updated, as no test was graded")
        text = read_text(self.path) if self.path.exists() else _HEADER  # read again: it may have been edited since
        kept, listed, patterns, removed = [], set(), [], 0
        for line, written, _ in self._lines(text):
            if "*" in written:
                if written in stale_patterns or not self._matches_a_case(written):
                    removed += 1
                    continue
                patterns.append(written)
            elif written:
                id = self._current_id(written)
                if id is None or not failed.get(id, True):
                    removed += 1
                    continue
                listed.add(id)
                line = line.replace(written, id, 1)
            kept.append(line)
        unlisted = (id for id, has_failed in failed.items() if has_failed and id not in listed)
        added = sorted(id for id in unlisted if not any(_matches(pattern, id) for pattern in patterns))
        newline = "\r\n" if "\r\n" in text else "\n"
        write_atomically(self.path, "".join(line + newline for line in (*kept, *added)))
        return f"{self.path}: {len(added)} added, {removed} removed"

    def _lines(self, text: str) -> Iterator[tuple[str, str, str]]:
        """Each line, with its id and reason if it has them."""
        for ended in io.StringIO(text, newline=None):  # splitlines would also split a comment at a form feed
            line = ended.removesuffix("\n")
            whole, _, reason = (part.strip() for part in line.partition(" #"))
            if split_test_id(whole)[1] in self._corpus.ids:  # a user's own case may have a space in its name
                yield line, whole, reason
            else:
                entry = _ENTRY.fullmatch(line.rstrip())
                yield (line, entry[1], entry[2]) if entry else (line, "", "")

    def _read_pattern(self, number: int, pattern: str, reason: str, updating: bool) -> None:
        if self._matches_a_case(pattern):
            self._patterns[pattern] = number, reason
            return
        role, cases = split_test_id(pattern)
        folders = {f"{id.rsplit('/', depth)[0]}/*" for id in self._corpus.ids for depth in (1, 2, 3)}
        hint = suggestion(pattern, (role.prefix + folder for folder in folders))
        if not updating or hint or not re.fullmatch(r"([a-z0-9-]+/)+\*", cases):  # a slip must not cost its reason
            raise FileError(self.path, number, f"no case matches {pattern}{hint or '; remove the line'}")
        self.notes.append(f"{self.path}:{number}: removed {pattern}, which matches no case")

    def _read_id(self, number: int, id: str, reason: str, updating: bool) -> None:
        role, written = split_test_id(id)
        if current := self._current_id(id):
            self.reasons[current] = reason or self.reasons.get(current, "")
            case = self._corpus.cases.get(split_test_id(current)[1])
            if case and case.expect == "undecided" and not updating:
                raise FileError(self.path, number, f"{current} is undecided, and so never fails; remove the line")
        if written in self._corpus.retired:
            change = f"is now {current}" if current else "is retired"
            self.notes.append(f"{self.path}:{number}: {id} {change}: {self._corpus.retired[written]['why']}")
        elif not current:
            # What is not shaped like an id may be a pasted node id with a reason to keep, or a line of another file.
            hint = self._hint(role, written)
            if not updating or not _ID_SHAPE.fullmatch(written):
                raise FileError(self.path, number, f"there is no case {id}{hint or '; remove the line'}")
            entry = f"{id} ({reason})" if reason else id
            self.notes.append(f"{self.path}:{number}: removed {entry}, which is not a case{hint}")

    def _hint(self, role: Role, written: str) -> str:
        if self._matches_a_case(pattern := f"{role.prefix}{written.rstrip('/')}/*"):
            return f"; for the whole folder, write {pattern}"
        known = self._corpus.catalogue.items if role is CONVERTER else self._corpus.ids
        return suggestion(role.prefix + written, (role.prefix + id for id in known))

    def _current_id(self, test_id: str) -> str | None:
        role, id = split_test_id(test_id)
        if role is CONVERTER:
            return test_id if id in self._corpus.catalogue.items else None
        retired, seen = self._corpus.retired, set()
        while id in retired and id not in seen:  # it may have been renamed twice
            seen.add(id)
            id = retired[id].get("now", "")
        exists = id in self._corpus.ids or id in self._unloaded_ids
        return role.prefix + id if exists else None

    def _matches_a_case(self, pattern: str) -> bool:
        role, cases = split_test_id(pattern)
        if role is CONVERTER:
            return any(fnmatchcase(id, cases) for id in self._corpus.catalogue.items)
        is_loaded = any(fnmatchcase(id, cases) for id in self._corpus.ids)
        return is_loaded or any(fnmatchcase(id, cases) for id in self._unloaded_ids)

    @cached_property
    def _unloaded_ids(self) -> set[str]:
        return {id for root in self._unloaded for id in self._corpus.ids_in(root)}


def _matches(pattern: str, test_id: str) -> bool:
    (wanted_role, cases), (role, id) = split_test_id(pattern), split_test_id(test_id)
    return role == wanted_role and fnmatchcase(id, cases)
