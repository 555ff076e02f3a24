"""Cases use real cards: real names and, where a bulk file is given, Oracle's texts and types.

Lines are matched, not parsed, so that a file with a syntax fault is read too.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.corpus.cards import strings_in
from mtgr_conformance.errors import FileError, suggestion

from ..records import types_of
from .twins import twin_or_none

Oracle = Mapping[str, Mapping[str, Any]]  # Scryfall objects, by name

_STRING = r'"((?:[^"\\]|\\.)*)"'
_CARD_NAME = re.compile(rf"\S+ +(?:new card #\w+|main \d+|side \d+|#\w+(?: \".*?\")? identify) {_STRING}")
_ABILITY = re.compile(rf"\S+ +new ability #\w+ \w+ of #\w+ {_STRING} {_STRING}")
_ENTERING = re.compile(
    rf"\S+ +(?:new card )?#\w+ {_STRING} (?:owner \".*?\" in battlefield|play from \w+|move \w+ -> battlefield)"
    rf"(?: face {_STRING})?.*? types((?: (?:artifact|battle|creature|enchantment|kindred|land|planeswalker))+)"
)
_UNIDENTIFIED_PERMANENT = re.compile(r'new card #\w+ \? owner ".*?" in battlefield')
_EXCUSE = "; if that is meant, list the card under not_oracle"
_BASIC_LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


class _Finding(NamedTuple):
    name: str
    cause: str


def check_case(corpus: Corpus, case: Case, oracle: Oracle) -> Iterator[FileError]:
    findings = _findings(corpus, case, oracle)
    excused = {*case.made_up, *case.not_oracle}
    if twin := twin_or_none(corpus, case):
        excused |= {*twin.made_up, *twin.not_oracle}
        if findings and case.level == "core":  # its fault may well be a mangled name or text
            findings = {finding: findings[finding] for finding in findings.keys() & _findings(corpus, twin, oracle)}
    for finding, line in findings.items():
        if finding.name not in excused:
            is_unknown = not corpus.cards.facts.get(finding.name)
            hint = suggestion(finding.name, corpus.cards.facts.names()) if is_unknown else ""
            yield FileError(case.path, line, finding.cause + hint)
    for key, names in (("made_up", case.made_up), ("not_oracle", case.not_oracle)):
        for index, name in enumerate(names):
            if name not in strings_in(case.data):
                yield case.file.error((key, index), f"the .mtgr file does not name {name}")
            elif key == "made_up" and corpus.cards.facts.get(name):
                yield case.file.error((key, index), f"{name} is not made up: the card facts have it")


def _findings(corpus: Corpus, case: Case, oracle: Oracle) -> dict[_Finding, int]:
    """Each with the first line that shows it."""
    text = case.data.decode("utf-8", "replace")
    findings: dict[_Finding, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        finding = _made_up_name(corpus, line, oracle)
        if oracle and not finding:
            finding = _wrong_types(line, oracle) or _wrong_text(line, oracle, case)
        if finding:
            findings.setdefault(finding, number)
    return findings


def _made_up_name(corpus: Corpus, line: str, oracle: Oracle) -> _Finding | None:
    if not (match := _CARD_NAME.match(line)):
        return None
    name = _unescaped(match[1])
    if corpus.cards.facts.get(name) or name in oracle:
        return None
    return _Finding(name, f"no real card is named {name}: use one, or list the name under made_up")


def _wrong_types(line: str, oracle: Oracle) -> _Finding | None:
    if not (match := _ENTERING.match(line)) or (name := _unescaped(match[1])) not in oracle:
        return None
    faces = _faces(oracle[name])
    face = next((face for face in faces if face["name"] == _unescaped(match[2] or "")), faces[0])
    types = types_of(face.get("type_line", ""))
    if not types or types == match[3].split():
        return None
    return _Finding(name, f"{face['name']} has types {' '.join(types)} in Oracle, not{match[3]}{_EXCUSE}")


def _wrong_text(line: str, oracle: Oracle, case: Case) -> _Finding | None:
    if not (match := _ABILITY.match(line)) or (name := _unescaped(match[1])) not in oracle:
        return None
    text, faces = _unescaped(match[2]), _faces(oracle[name])
    if any("oracle_text" not in face for face in faces):
        return None
    if any(_is_in(text, own) or _is_in(_without_reminders(text), own) for own in _own_texts(faces)):
        return None
    others = [face for other in strings_in(case.data) & oracle.keys() for face in _faces(oracle[other])]
    is_granted = any(_is_in(text, granted) for granted in _granted_texts(others))
    if is_granted or _UNIDENTIFIED_PERMANENT.search(case.text or ""):
        return None
    wording = " // ".join(face["oracle_text"] for face in faces)
    return _Finding(name, f"{name} has no ability “{text}” in Oracle, where it reads “{wording}”{_EXCUSE}")


def _faces(card: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return list(card.get("card_faces") or [card])


def _own_texts(faces: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for face in faces:
        text = re.sub(r"\[(.?\w+)\]:", r"\1:", face["oracle_text"])  # some extracts put loyalty costs in brackets
        yield from (face["oracle_text"], text, _without_reminders(text))
        yield from _land_type_abilities(face.get("type_line", ""))


def _granted_texts(faces: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for face in faces:
        text = face.get("oracle_text", "")
        yield from (quoted.rstrip(",.") + "." for quoted in re.findall('"(.*?)"', text))
        yield from _land_type_abilities(text)


def _land_type_abilities(words: str) -> list[str]:
    mana = [symbol for land, symbol in _BASIC_LAND_MANA.items() if land in words or "basic land type" in words]
    return [f"{{T}}: Add {{{symbol}}}." for symbol in mana]


def _is_in(ability: str, card_text: str) -> bool:
    """As whole lines or sentences of it, with lines joined in either way."""
    words = r"\s".join(map(re.escape, ability.split()))
    return bool(re.search(rf'(^|[("]|[.—•|] ){words}($|[)"]| \(|(?<=\.) )', card_text, re.MULTILINE))


def _without_reminders(text: str) -> str:
    return re.sub(r" \(.*?\)", "", text)


def _unescaped(string: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], string)
