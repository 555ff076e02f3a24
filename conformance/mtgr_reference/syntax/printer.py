"""From a record to text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest

from .. import record as r
from .. import spelling
from ..limits import MAX_LINE_LENGTH, LimitError
from .faults import SyntaxFaults
from .reader import read_games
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
    whole_games = [(game, game.body) for game in file.games]
    text = "".join(_line(place, part) for place, part in _parts(whole_games))

    def error(line: int, cause: str) -> RecordError:
        place, _ = next(islice(_parts(whole_games), line - 1, None))
        return RecordError(place, cause)

    # Line by line, so that a long game is not held twice.
    faults = SyntaxFaults()
    reread = _parts((game.without_body, game.body) for game in read_games(text, faults))
    pairs = zip_longest(_parts(whole_games), reread, fillvalue=("", None))
    try:
        changed = [line for line, ((_, part), (_, reread_part)) in enumerate(pairs, 1) if part != reread_part]
    except LimitError as limit:
        raise error(limit.line, str(limit)) from None
    if faults.by_line:
        first = min(faults.by_line)
        raise error(first, faults.by_line[first].message)
    if changed:
        raise error(changed[0], "its text would be read as something else")
    return text


def with_sorted_mana(file: r.File) -> r.File:
    """A reader takes mana in any order, but a writer gives it in the order WUBRGC (section 9.4)."""

    def in_order(line: r.BodyLine) -> r.BodyLine:
        if not (isinstance(line, r.Line) and isinstance(event := line.statement, r.Add | r.Pay | r.LoseMana)):
            return line
        return replace(line, statement=replace(event, mana=tuple(sorted(event.mana, key="WUBRGC".index))))

    return r.File(tuple(replace(game, body=tuple(map(in_order, game.body))) for game in file.games))


_Part = r.Tag | r.BodyLine | str  # what one line of text stands for; a string is a result or an empty line


def _line(place: str, part: _Part) -> str:
    if isinstance(part, r.Tag):
        text = f"[{part.name} {spelling.string(part.value)}]"
    else:
        text = part if isinstance(part, str) else spelling.line(part)
    if "\n" in text:
        raise RecordError(place, "only a string in quotation marks can hold a line break")
    return text + "\n"


def _parts(games: Iterable[tuple[r.Game, Iterable[r.BodyLine]]]) -> Iterator[tuple[str, _Part]]:
    """Each with its place in the record."""
    for g, (game, body) in enumerate(games):
        place = f"games[{g}]"
        if g:
            yield place, ""
        for t, tag in sorted(enumerate(game.tags), key=lambda indexed: _tag_order(indexed[1].name)):
            yield f"{place}.tags[{t}]", tag
        yield place, ""
        for b, line in enumerate(body):
            if not isinstance(line, r.Escape) and not 0 <= line.depth < MAX_LINE_LENGTH:
                raise RecordError(f"{place}.body[{b}]", "no line can have this depth")
            yield f"{place}.body[{b}]", line
        yield f"{place}.result", game.result or ""


def _tag_order(name: str) -> tuple[int, str]:
    return REQUIRED_TAGS.index(name) if name in REQUIRED_TAGS else len(REQUIRED_TAGS), name
