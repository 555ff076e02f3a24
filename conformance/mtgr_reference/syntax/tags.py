"""Section 4: tags."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .. import wording
from ..problems import Problem, SyntaxFaults
from .cursor import STRING, unquote
from .layout import RESULTS, GameText

REQUIRED = (
    "Mtgr", "Event", "Site", "Date", "Round", "Player1", "Player2", "Result", "Format", "Match", "Game", "Perspective",
)  # fmt: skip
FAMILIES = ("mana", "costs", "priority", "damage", "library", "effects")

_TAG = re.compile(rf"\[([A-Z][A-Za-z0-9_]*) ({STRING})\]")


class Tag(NamedTuple):
    line: int
    name: str
    value: str


Tags = dict[str, Tag]


def read_tags(game: GameText, faults: SyntaxFaults) -> Tags:
    tags = []
    for number, text in game.tags:
        if name_and_value := _parse_tag(text):
            tags.append(Tag(number, *name_and_value))
        elif text.startswith("%"):
            faults.report(number, "file-layout", "an escape line stands among the tags")
        else:
            faults.report(number, "tag-syntax", 'expected [Name "value"] and nothing else on the line')
    _check_order(tags, game.first_line, faults)
    by_name: Tags = {}
    for tag in tags:
        if by_name.setdefault(tag.name, tag) is not tag:
            faults.report(tag.line, "tag-order", f"the {tag.name} tag appears twice")
    if by_name.keys() >= set(REQUIRED):
        _check_values(by_name, faults)
    return by_name


@lru_cache(maxsize=256)
def _parse_tag(text: str) -> tuple[str, str] | None:
    match = _TAG.fullmatch(text)
    return (match[1], unquote(match[2])) if match else None


def _check_order(tags: list[Tag], first_line: int, faults: SyntaxFaults) -> None:
    for index, name in enumerate(REQUIRED):
        if index == len(tags):
            faults.report(first_line, "tag-order", f"the tags run out before the required {name} tag")
            return
        if tags[index].name != name:
            faults.report(tags[index].line, "tag-order", f"expected the {name} tag, but found {tags[index].name}")
            return
    for before, tag in pairwise(tags[len(REQUIRED) :]):
        if tag.name < before.name:
            faults.report(tag.line, "tag-order", f"{tag.name} must come before {before.name}, in ASCII order")


def _check_values(tags: Tags, faults: SyntaxFaults) -> None:
    players = (tags["Player1"].value, tags["Player2"].value)
    for name, allowed in (("Mtgr", ("0.3.0",)), ("Result", RESULTS), ("Perspective", players)):
        tag = tags[name]
        if tag.value not in allowed:
            faults.report(
                tag.line,
                "tag-values",
                f"{name} is {wording.quoted(tag.value)}; expected {' or '.join(map(wording.quoted, allowed))}",
            )
    if players[0] == players[1]:
        faults.report(tags["Player2"].line, "tag-values", "Player2 has the same name as Player1")


def read_waivers(tags: Tags, problems: list[Problem]) -> set[str]:
    """The families in Omits and Partial. A bad value waives nothing, and does not stop the replay."""
    waived: set[str] = set()
    for tag in (tags[name] for name in ("Omits", "Partial") if name in tags):
        families = tag.value.split(" ")
        if families != [family for family in FAMILIES if family in families]:
            message = f"{tag.name} must list some of `{' '.join(FAMILIES)}`, in that order, each once"
        elif not waived.isdisjoint(families):
            message = f"{' and '.join(sorted(waived.intersection(families)))} is in both Omits and Partial"
        else:
            waived.update(families)
            continue
        problems.append(Problem(tag.line, 1, "core", "waiver-tags", message))
    return waived
