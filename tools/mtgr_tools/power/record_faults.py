"""Faulty parsers and writers: each field of the record dropped, each two alike swapped, and mistakes of spelling."""

import dataclasses
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from mtgr_conformance.roles import parser, writer
from mtgr_conformance.roles.answers import Answer, Outcome
from mtgr_reference import record as r
from mtgr_reference import spelling, to_json

from .named import NamedFault
from .subjects import Subject

Edit = Callable[[Any], Any]  # of one value of the record

_UNUSUAL_STRING = re.compile(r'\\|[^\x00-\x7f]| " ')  # an escape, no ASCII, or a space at one end
_NO_BLANK = object()
_BLANKS: dict[object, object] = {str: "", int: 0, bool: False, r.Id: "#1", r.Time: 0, r.Zone: r.HAND}
_CLASSES = [cls for cls in vars(r).values() if isinstance(cls, type) and dataclasses.is_dataclass(cls)]
_NOT_IN_FILES = (r.Statement, r.New, r.ObjectEvent, r.PlayerEvent, r.File)


def record_faults(valid: list[Subject]) -> Iterator[NamedFault]:
    holding: defaultdict[type, list[Subject]] = defaultdict(list)
    for subject in valid:
        for cls in _classes_in(subject.file):
            holding[cls].append(subject)
    for cls, name, edit in (*_field_edits(), *_OTHER_EDITS):
        yield NamedFault("parser's mistake", f"parser: {name}", holding[cls], partial(_parse, cls, edit))
        yield NamedFault("writer's mistake", f"writer: {name}", holding[cls], partial(_write, cls, edit))
    unusual = [subject for subject in valid if _UNUSUAL_STRING.search(subject.text)]
    for name, misread in _MISREADINGS.items():
        yield NamedFault("parser's mistake", f"parser: {name}", unusual, partial(_parse, str, misread))
    for name, misspell in _MISSPELLINGS.items():
        yield NamedFault("writer's mistake", f"writer: {name}", valid, partial(_write_text, misspell))
    decomposed = [subject for subject in valid if subject.case.decompose]
    not_normalised = partial(_write_text, partial(unicodedata.normalize, "NFD"))
    yield NamedFault("writer's mistake", "writer: names are not normalised", decomposed, not_normalised)


def _field_edits() -> Iterator[tuple[type, str, Edit]]:
    for cls in _CLASSES:
        if cls in _NOT_IN_FILES:
            continue
        fields = [field for field in dataclasses.fields(cls) if field.compare]
        for field in fields:
            if (blank := _blank(field.type)) is not _NO_BLANK:
                yield (cls, f"{cls.__name__}.{field.name} is dropped", partial(replace, **{field.name: blank}))
            if field.type is r.Entering:
                yield from _entering_edits(cls)
        for first, second in combinations(fields, 2):
            if first.type == second.type:
                name = f"{cls.__name__}.{first.name} and {second.name} are swapped"
                yield cls, name, partial(_swapped, first.name, second.name)


def _entering_edits(cls: type) -> Iterator[tuple[type, str, Edit]]:
    def dropped(name: str, blank: Any, statement: Any) -> Any:
        return replace(statement, entering=replace(statement.entering, **{name: blank}))

    for field in dataclasses.fields(r.Entering):
        yield cls, f"{cls.__name__}.entering.{field.name} is dropped", partial(dropped, field.name, field.default)


def _blank(annotation: Any) -> Any:
    """What a program that forgets a field would have there."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return None if NoneType in arguments else next(map(_blank, arguments[::-1]))
    if origin is Literal:
        return arguments[0]
    return () if origin is tuple else _BLANKS.get(annotation, _NO_BLANK)


def _swapped(first: str, second: str, value: Any) -> Any:
    return replace(value, **{first: getattr(value, second), second: getattr(value, first)})


def _without(is_dropped: Callable[[r.BodyLine], bool]) -> Edit:
    return lambda game: replace(game, body=tuple(line for line in game.body if not is_dropped(line)))


def _is_in_variation(line: r.BodyLine) -> bool:
    return isinstance(line, r.Bracket) or (isinstance(line, r.Line) and line.time is None)


def _with_time(change: Callable[[int], int]) -> Edit:
    return lambda value: replace(value, time=value.time and change(value.time))


_OTHER_EDITS: list[tuple[type, str, Edit]] = [
    (r.File, "only the first game is kept", lambda file: r.File(file.games[:1])),
    (r.Game, "optional tags are dropped", lambda game: replace(game, tags=game.tags[:12])),
    (r.Game, "escape lines are dropped", _without(lambda line: isinstance(line, r.Escape))),
    (r.Game, "variations are dropped", _without(_is_in_variation)),
    (
        r.Game,
        "extensions are dropped",
        _without(lambda line: isinstance(line, r.Line) and isinstance(line.statement, r.Extension)),
    ),
    (r.Line, "times are cut to whole seconds", _with_time(lambda time: time // 1000 * 1000)),
    (r.Line, "times are cut to tenths", _with_time(lambda time: time // 100 * 100)),
    (r.Line, "times start again after an hour", _with_time(lambda time: time % 3_600_000)),
    (r.Line, "only the first replacement is kept", lambda line: replace(line, replacements=line.replacements[:1])),
    (r.Line, "only the first glyph is kept", lambda line: replace(line, nags=line.nags[:1])),
    (r.Clock, "clocks are cut to whole seconds", _with_time(lambda time: time // 1000 * 1000)),
    (r.Add, "each type of mana is kept once", lambda add: replace(add, mana=tuple(dict.fromkeys(add.mana)))),
    (r.Life, "life has no sign", lambda life: replace(life, new=abs(life.new))),
    (r.PowerToughness, "power has no sign", lambda pt: replace(pt, power=abs(pt.power))),
    (r.CostCause, "a cost cause is taken for an object", lambda cause: r.ObjectCause(cause.id)),
    (r.Obj, "a hypothetical ID is taken for a real one", lambda obj: r.Obj(obj.id.replace("h", ""), obj.name)),
]

_MISREADINGS: dict[str, Callable[[str], str]] = {
    "an escaped quotation mark keeps its backslash": lambda text: text.replace('"', '\\"'),
    "an escaped backslash stays double": lambda text: text.replace("\\", "\\\\"),
    "an escaped line break stays two characters": lambda text: text.replace("\n", "\\n"),
    "a backslash before n becomes a line break": lambda text: text.replace("\\n", "\n"),
    "strings are trimmed": str.strip,
    "UTF-8 is read as Latin-1": lambda text: text.encode().decode("latin-1"),
}


def _escapes(change: dict[str, str]) -> Callable[[str], str]:
    return lambda text: re.sub(r"\\.", lambda escape: change.get(escape[0], escape[0]), text)


_MISSPELLINGS: dict[str, Callable[[str], str]] = {
    "quotation marks are not escaped": _escapes({'\\"': '"'}),
    "backslashes are not escaped": _escapes({"\\\\": "\\"}),
    "line breaks are not escaped": _escapes({"\\n": "\n"}),
    "line breaks become spaces": _escapes({"\\n": " "}),
    "characters beyond ASCII are escaped": lambda text: text.encode("ascii", "backslashreplace").decode(),
    "times have hours": lambda text: re.sub(
        r"(?m)^(\d{3,}|[6-9]\d):", lambda m: f"{int(m[1]) // 60}:{int(m[1]) % 60:02}:", text
    ),
    "a fraction of a second loses its leading zeros": lambda text: re.sub(r"(?m)^(\d+:\d\d\.)0+(?=[1-9])", r"\1", text),
    "all tags are sorted by name": lambda text: re.sub(
        r"(?m)(^\[.*\n)+", lambda m: "".join(sorted(m[0].splitlines(True))), text
    ),
    "optional tags are sorted without regard to case": lambda text: re.sub(
        r"(?m)(?<=\n)(\[Perspective .*\n)((?:\[.*\n)+)",
        lambda m: m[1] + "".join(sorted(m[2].splitlines(True), key=str.lower)),
        text,
    ),
    "no empty line parts two games": lambda text: text.replace("\n\n[", "\n["),
    "the last line has no LF": lambda text: text[:-1],
}


def _classes_in(value: Any) -> set[type]:
    if isinstance(value, tuple):
        return set().union(*map(_classes_in, value))
    if not dataclasses.is_dataclass(value):
        return set()
    return {type(value)}.union(*(_classes_in(getattr(value, field.name)) for field in dataclasses.fields(value)))


def _edited(value: Any, cls: type, edit: Edit) -> Any:
    if isinstance(value, tuple):
        return tuple(_edited(item, cls, edit) for item in value)
    if dataclasses.is_dataclass(value):
        value = type(value)(*(_edited(getattr(value, field.name), cls, edit) for field in dataclasses.fields(value)))  # type: ignore[misc]
    return edit(value) if type(value) is cls else value


def _parse(cls: type, edit: Edit, subject: Subject) -> Outcome | None:
    file = _edited(subject.file, cls, edit)
    return None if file == subject.file else parser.judge(subject.case, Answer(record=to_json(file)))


def _write(cls: type, edit: Edit, subject: Subject) -> Outcome | None:
    file = _edited(subject.file, cls, edit)
    return None if file == subject.file else writer.judge(subject.case, Answer(text=_spelled(file)))


def _write_text(misspell: Callable[[str], str], subject: Subject) -> Outcome | None:
    return writer.judge(subject.case, Answer(text=misspell(subject.text)))


def _spelled(file: r.File) -> str:
    """Unlike the reference's writer, this does not refuse a record that is spoilt."""
    games = (
        [
            *(f"[{tag.name} {spelling.string(tag.value)}]" for tag in game.tags),
            "",
            *map(spelling.line, game.body),
            game.result or "",
        ]
        for game in file.games
    )
    return "\n".join("\n".join(lines) + "\n" for lines in games)
