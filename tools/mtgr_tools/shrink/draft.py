"""A game that is being cut down. Its body is a record, and the lines around the body stay text, faults and all."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast, get_args

from mtgr_reference import read_record, spelling
from mtgr_reference import record as r

BOM = "\ufeff"
_TAG = re.compile(r'\ufeff?\[(\w+) "(.*)"\]')
_STRING_OR_ID = re.compile(r'"(?:[^"\\]|\\.)*+"|#[0-9]+')


@dataclass(frozen=True)
class Unreadable:
    """A body line with a syntax fault."""

    number: int
    text: str


DraftLine = r.BodyLine | Unreadable


@dataclass(frozen=True)
class Draft:
    head: tuple[str, ...]  # the tags, and the empty lines around them
    body: tuple[DraftLine, ...]  # lines keep their numbers and IDs from the original; added lines have the number 0
    foot: tuple[str, ...]  # the result line
    pinned: frozenset[int] = frozenset()  # the lines that hold the fault, which must not be repaired
    skips_an_id: int | None = None  # the `new` line whose fault is that its ID is not the next one

    def tag(self, name: str) -> str | None:
        """As it is spelled, with any escapes."""
        return next((match[2] for match in map(_TAG.fullmatch, self.head) if match and match[1] == name), None)

    def with_tag(self, name: str, value: str | None) -> "Draft":
        """A new tag goes in its place among the optional ones, and None takes a tag out."""
        head, written = list(self.head), [] if value is None else [f'[{name} "{value}"]']
        places = {match[1]: index for index, line in enumerate(head) if (match := _TAG.fullmatch(line))}
        if name in places:
            head[places[name] : places[name] + 1] = written
        elif places:
            later = [index for other, index in list(places.items())[12:] if other > name]
            index = min(later, default=max(places.values()) + 1)
            head[index:index] = written
        return replace(self, head=tuple(head))

    def game(self) -> r.Game:
        """With the tags that can be read, and stand-ins for those that a replay needs."""
        file, _ = read_record("\n".join(self.head).lstrip("\n") + "\n")
        tags = {"Player1": "PlayerA", "Player2": "PlayerB", "Result": "*"}
        tags |= {tag.name: tag.value for game in file.games[:1] for tag in game.tags}
        readable = tuple(line for line in self.body if not isinstance(line, Unreadable))
        return r.Game(tuple(r.Tag(*tag) for tag in tags.items()), readable, cast(r.Result, tags["Result"]))

    def lines(self) -> list[str]:
        ids = _renumbered(self.body, self.skips_an_id)

        def renumber(text: str) -> str:
            return _STRING_OR_ID.sub(lambda match: ids.get(match[0], match[0]), text)

        body = (line.text if isinstance(line, Unreadable) else spelling.line(line) for line in self.body)
        return [*self.head, *map(renumber, body), *self.foot]


@dataclass(frozen=True)
class DraftFile:
    games: tuple[Draft, ...]
    has_crlf: bool = False
    ends_with_lf: bool = True

    def with_game(self, index: int, game: Draft) -> "DraftFile":
        return replace(self, games=(*self.games[:index], game, *self.games[index + 1 :]))

    def text(self) -> str:
        line_end = "\r\n" if self.has_crlf else "\n"
        text = line_end.join(line for game in self.games for line in game.lines())
        return text + line_end if self.ends_with_lf else text


def is_main_line(line: DraftLine) -> bool:
    return isinstance(line, r.Line) and line.time is not None


def statement_of(line: DraftLine) -> Any:
    """None for a line that is not a main-line statement."""
    return line.statement if isinstance(line, r.Line) and line.time is not None else None


def _renumbered(body: Sequence[DraftLine], skips_an_id: int | None) -> dict[str, str]:
    """IDs from #1 up with no holes, except where the original has one as its fault."""
    ids: dict[str, str] = {}
    last = 0
    for line in body:
        if isinstance(line, Unreadable):
            created = re.search(r"\bnew \w+ (#[0-9]+)", line.text)
            id = created[1] if created else None
        else:
            id = new.id if isinstance(new := statement_of(line), r.New) else None
        if id and id not in ids and "h" not in id:
            last += 2 if line.number == skips_an_id else 1
            ids[id] = f"#{last}"
    return ids


def read_draft(text: str) -> DraftFile:
    has_crlf, ends_with_lf = "\r\n" in text, text.endswith("\n")
    text = text.replace("\r\n", "\n")
    file, problems = read_record(text if ends_with_lf else text + "\n")
    faulty = {problem.line for problem in problems}
    read = {line.number: line for game in file.games for line in game.body if line.number not in faulty}
    lines = text.removesuffix("\n").split("\n")
    games = []
    for start, body_start, body_end, end in _game_spans(lines):
        body = [read.get(index + 1) or Unreadable(index + 1, lines[index]) for index in range(body_start, body_end)]
        games.append(Draft(tuple(lines[start:body_start]), tuple(body), tuple(lines[body_end:end])))
    return DraftFile(tuple(games), has_crlf, ends_with_lf)


def _game_spans(lines: Sequence[str]) -> Iterator[tuple[int, int, int, int]]:
    """Where each game, its body and its result line begin, and where it ends."""
    results = [index for index, line in enumerate(lines) if line in get_args(r.Result)]
    start = 0
    for body_end in (*results, len(lines)):
        body_start = index = start
        while index < body_end and lines[index][:1] in ("", "[", "%", BOM):
            index += 1
            if not lines[index - 1].startswith("%"):
                body_start = index
        if start < len(lines):
            yield start, body_start, body_end, body_end + 1
        start = body_end + 1
