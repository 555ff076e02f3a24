"""From a record to text."""

from collections.abc import Iterator

from .. import record as r
from .. import spelling
from ..limits import MAX_LINE_LENGTH, LimitError
from .reader import read_record
from .tags import REQUIRED_TAGS


class RecordError(ValueError):
    """A value is not a record, or no .mtgr text means it."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place, self.cause = place, cause


def write_record(file: r.File) -> str:
    """The text of a record, with its tags in the format's order.

    The types allow more than the format does: a tab in a name, say, or a `}` in a brace comment. So the text is read
    back, and a record that it does not reproduce raises RecordError.
    """
    if not file.games:
        raise RecordError("games", "a file has at least one game")
    for g, game in enumerate(file.games):
        if game.result is None:
            raise RecordError(f"games[{g}].result", "a game has a result")
    places, parts, lines = zip(*_lines(file), strict=True)
    for place, line in zip(places, lines, strict=True):
        if "\n" in line:
            raise RecordError(place, "only a string in quotation marks can hold a line break")
    text = "\n".join(lines) + "\n"
    try:
        reread, problems = read_record(text)
    except LimitError as error:
        raise RecordError(places[error.line - 1], str(error)) from None
    if problems:
        raise RecordError(places[problems[0].line - 1], problems[0].message)
    for place, part, (_, reread_part) in zip(places, parts, _parts(reread), strict=True):
        if part != reread_part:
            raise RecordError(place, "its text would be read as something else")
    return text


_Part = r.Tag | r.BodyLine | str  # what one line of text stands for; a string is a result or an empty line


def _lines(file: r.File) -> Iterator[tuple[str, _Part, str]]:
    for place, part in _parts(file):
        if isinstance(part, r.Tag):
            yield place, part, f"[{part.name} {spelling.string(part.value)}]"
        else:
            yield place, part, part if isinstance(part, str) else spelling.line(part)


def _parts(file: r.File) -> Iterator[tuple[str, _Part]]:
    for g, game in enumerate(file.games):
        place = f"games[{g}]"
        if g:
            yield place, ""
        for t, tag in sorted(enumerate(game.tags), key=lambda indexed: _tag_order(indexed[1].name)):
            yield f"{place}.tags[{t}]", tag
        yield place, ""
        for b, line in enumerate(game.body):
            if not isinstance(line, r.Escape) and not 0 <= line.depth < MAX_LINE_LENGTH:
                raise RecordError(f"{place}.body[{b}]", "no line can have this depth")
            yield f"{place}.body[{b}]", line
        yield f"{place}.result", game.result or ""


def _tag_order(name: str) -> tuple[int, str]:
    return REQUIRED_TAGS.index(name) if name in REQUIRED_TAGS else len(REQUIRED_TAGS), name
