"""Section 4: tags."""

import re
from itertools import pairwise

from .. import wording
from ..record import Tag
from .cursor import STRING, unquote
from .faults import SyntaxFaults
from .layout import RESULTS, GameText

FORMAT_VERSION = "0.3.0"
REQUIRED_TAGS = (
    "Mtgr", "Event", "Site", "Date", "Round", "Player1", "Player2", "Result", "Format", "Match", "Game", "Perspective",
)  # fmt: skip

_TAG = re.compile(rf"\[([A-Z][A-Za-z0-9_]*) ({STRING})\]")


def read_tags(game: GameText, faults: SyntaxFaults) -> tuple[Tag, ...]:
    tags = []
    for number, text in game.tags:
        if match := _TAG.fullmatch(text):
            tags.append(Tag(match[1], unquote(match[2]), number))
        elif text.startswith("%"):
            faults.report(number, "file-layout", "an escape line stands among the tags")
        else:
            faults.report(number, "tag-syntax", 'expected [Name "value"] and nothing else on the line')
    _check_order(tags, game.first_line, faults)
    by_name: dict[str, Tag] = {}
    for tag in tags:
        if by_name.setdefault(tag.name, tag) is not tag:
            faults.report(tag.number, "tag-order", f"the {tag.name} tag appears twice")
    if by_name.keys() >= set(REQUIRED_TAGS):
        _check_values(by_name, faults)
    return tuple(tags)


def _check_order(tags: list[Tag], first_line: int, faults: SyntaxFaults) -> None:
    for index, name in enumerate(REQUIRED_TAGS):
        if index == len(tags):
            faults.report(first_line, "tag-order", f"the tags run out before the required {name} tag")
            return
        if tags[index].name != name:
            faults.report(tags[index].number, "tag-order", f"expected the {name} tag, but found {tags[index].name}")
            return
    for before, tag in pairwise(tags[len(REQUIRED_TAGS) :]):
        if tag.name < before.name:
            faults.report(tag.number, "tag-order", f"{tag.name} must come before {before.name}, in ASCII order")


def _check_values(tags: dict[str, Tag], faults: SyntaxFaults) -> None:
    players = (tags["Player1"].value, tags["Player2"].value)
    for name, allowed in (("Mtgr", (FORMAT_VERSION,)), ("Result", RESULTS), ("Perspective", players)):
        tag = tags[name]
        if tag.value not in allowed:
            expected = " or ".join(map(wording.quoted, allowed))
            faults.report(tag.number, "tag-values", f"{name} is {wording.quoted(tag.value)}; expected {expected}")
    if players[0] == players[1]:
        faults.report(tags["Player2"].number, "tag-values", "Player2 has the same name as Player1")
