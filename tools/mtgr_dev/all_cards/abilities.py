"""Finds a card's abilities, and tells mana abilities from the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from .oracle import Face, without_reminders
from .payments import MANA_COST
from .scene import BEARS, Object, Scene, Way, plain, quoted

# What each keyword's ability costs besides its mana.
_KEYWORD_COSTS = {
    r"Equip(?: [\w ]+)?|Fortify|Reconfigure|Level up": "",
    r"[\w ]*[Cc]ycling|Transmute|Reinforce \d+": ", Discard ~",
    r"Outlast": ", {T}",
    r"Transfigure": ", Sacrifice ~",
    r"Scavenge|Embalm|Eternalize|Encore": ", Exile ~ from your graveyard",
}
_ADDS_MANA = r"\b[Aa]dds? (?:\{|[^.]*?(?:\bmana\b|\{[WUBRGC]\}))"
_MOVES_LIBRARY_CARDS = r"\b([Mm]ills?|[Dd]raws?|library|[Ss]urveil)\b(?![^.]* at the beginning of)"


class Sort(Enum):
    MANA = "mana"
    MANA_TRIGGER = "mana-triggers"
    OTHER_TRIGGER = "other-triggers"
    KEYWORD = "keywords"
    OTHER = "other-abilities"


@dataclass(frozen=True)
class Ability:
    sort: Sort
    face: Face
    text: str  # as printed
    cost: str  # or the trigger's condition
    effect: str
    host: Face | None = None  # what has the ability, if the card only grants it

    @property
    def other_ways(self) -> dict[Way, tuple[str, str]]:
        """A granted ability is not in its source's text."""
        whole = {Way.NEWLINES: self.face.text, Way.SPACES: " ".join(self.face.lines)}
        given = {way: quoted(text) for way, text in whole.items() if not self.host} | {Way.UNKNOWN: "?"}
        return {way: (f" {quoted(self.text)} controller", f" {text} controller") for way, text in given.items()}

    @property
    def adds_mana(self) -> bool:
        return bool(re.search(_ADDS_MANA, self.effect))

    @property
    def source_name(self) -> str:
        return (self.host or self.face).card

    def put_source(self, scene: Scene, zone: str = "battlefield", state: str = "") -> Object:
        if self.host:
            scene.put_in_force(self.face)
            return scene.put(self.host, zone, state=state)
        return scene.put_at_home(self.face, state=state) if zone == "battlefield" else scene.put(self.face, zone)


def abilities_of(face: Face) -> Iterator[Ability]:
    for line in face.lines:
        if ability := _printed(face, line):
            yield ability
        for quote in re.finditer(r'"([^"]*: [^"]*)"', line):
            granted = _printed(face, quote[1].rstrip(",.") + ".")
            if granted and granted.sort is Sort.MANA:
                yield replace(granted, host=_host(face, line[: quote.start()]))


def is_in_reminder(ability: Ability) -> bool:
    """As with a Treasure's ability, which hundreds of cards repeat."""
    return bool(ability.host) and ability.text[:-1] not in without_reminders(ability.face.text)


def _printed(face: Face, line: str) -> Ability | None:
    if not re.search(r"[:{]|\b[Aa]dds? ", line):
        return None
    rules = face.rules(line)
    for keyword, rest in _KEYWORD_COSTS.items():
        if found := re.fullmatch(rf"(?:{keyword}) ({MANA_COST})", rules):
            return Ability(Sort.KEYWORD, face, line, found[1] + rest, "target creature" if "Equip" in rules else "")
    if found := re.fullmatch(r"((?:When|Whenever|At) .*?), (.*)", rules):
        if not re.search(_ADDS_MANA, found[2]):
            return None
        condition, effect = re.split(r", (?!Forest|or )", rules, maxsplit=1)
        if re.search(r"for (mana|\{C\})|causes you to add|mana ability", condition) and "target" not in effect:
            return Ability(Sort.MANA_TRIGGER, face, line, condition, effect)
        return Ability(Sort.OTHER_TRIGGER, face, line, found[1], found[2])
    cost, colon, effect = rules.partition(": ")
    if not colon or " '{" in cost:  # the colon is in a quote within a quote
        return None
    return Ability(Sort.MANA if _is_mana_ability(cost, effect) else Sort.OTHER, face, line, cost, effect)


def is_loyalty(cost: str) -> bool:
    return bool(re.fullmatch(r"\[?[+\N{MINUS SIGN}]?[\dX]+\]?", cost))


def _is_mana_ability(cost: str, effect: str) -> bool:
    """CR 605.1a. A later trigger that the ability sets up is no part of it."""
    now = re.sub(r"(When|Whenever|At the beginning|Spend this mana|Activate only)\b[^.]*\.", "", effect)
    if is_loyalty(cost) or re.search(r"\b[Tt]arget\b", now) or re.search(_MOVES_LIBRARY_CARDS, f"{cost}. {now}"):
        return False
    return bool(re.search(_ADDS_MANA, now))


def _host(face: Face, before: str) -> Face | None:
    """What gets the ability that is quoted after these words. None for the card itself."""
    sentence = re.split(r"[.:] ", before)[-1]
    if re.search(r"\b[Tt]his \w+ (has|gains) $|and it has $|\b(he|she) becomes .* gains $", sentence) and face.types:
        return None
    if re.search(r"tokens?\b|\((It's|They're|An? )|They have|It has", sentence):
        return replace(plain("Token", "Artifact Creature"), layout="token")
    if re.search(r"\b([Ll]ands?|Forests?)\b", sentence):
        return plain("Forest", "Land")
    return plain("Ornithopter", "Artifact Creature", "0/2") if "rtifact" in sentence else BEARS
