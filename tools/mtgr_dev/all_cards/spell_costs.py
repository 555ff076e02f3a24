"""Reads the costs for which a spell may be cast from hand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .costs import Cost, Part, read_cost
from .oracle import Face, NotUnderstood
from .payments import MANA_COST, reduced, symbols_of
from .scene import BEARS, plain

_ADDITIONAL = r"Kicker|Multikicker|Buyback|Entwine|Replicate|Squad|Offspring|Escalate"
_ALTERNATIVE = (
    r"Evoke|Dash|Blitz|Bestow|Overload|Prowl|Surge|Spectacle|Cleave|Mutate|Warp|Freerunning|Miracle|Prototype"
    r"|More Than Meets the Eye|Awaken \d+|Impending \d+"
)
_FACE_DOWN = r"Morph|Megamorph|Disguise"
_PAID_BY = {
    "Convoke": Part("tap", other=BEARS),
    "Improvise": Part("tap", other=plain("Ornithopter", "Artifact Creature", "0/2")),
    "Delve": Part("exile", other=BEARS, zone="graveyard"),
}
# These err towards a match, which only means that fewer wrong records are written.
_MAY_COST_MORE = (
    rf"(?i)\b({_ADDITIONAL}|Spree|Tiered|Strive|Splice|Fuse)\b|additional cost|~ costs [^.]*more|more to cast ~"
    r"|cast ~ [^.]*(pay|more)|as you cast ~"
)
_MAY_COST_ANYTHING = (
    r"(?i)\b(affinity|convoke|improvise|delve|assist|emerge|offering|undaunted|sneak|web-slinging|waterbend)\b"
    r"|(~|\bit) (also )?costs [^.]*less|~'s mana cost|cast ~ [^.]*(without paying|by paying|for \{|rather than)"
    r"|to cast ~\b[^.]*(less|as though)|spend [^.]*to cast ~|reduce"
)


@dataclass(frozen=True)
class SpellCost:
    kind: str  # what sort of cast it is
    mana: str
    parts: tuple[Part, ...] = ()
    choice: str = ""  # what a full record writes after `choose cost`


@dataclass(frozen=True)
class SpellCosts:
    usual: SpellCost
    others: tuple[SpellCost, ...]
    may_cost_more: bool  # in ways that `others` does not list in full
    may_cost_anything: bool


def read_spell_costs(face: Face) -> SpellCosts:
    lines = [face.rules(line) for line in face.lines]
    rules = "\n".join(lines)
    if found := re.search(
        r"can't spend mana to cast ~|[Ss]pend only mana[^.]* to cast ~|cast ~ from your \w+, but not", rules
    ):
        raise NotUnderstood(found[0])
    usual = _usual_cost(face, lines)
    others: list[SpellCost] = []
    has_unread_cost = False
    for wording in (keyword for line in lines for keyword in _keywords(line)):
        try:
            others += _other_costs(wording, usual)
        except NotUnderstood:
            has_unread_cost = True
    for prototype in re.findall(rf"^Prototype ({MANA_COST})", face.text, re.MULTILINE):
        others.append(SpellCost("alternative cost", prototype, choice="prototype"))
    if re.search(rf"\b({_FACE_DOWN})\b", rules):
        others.append(SpellCost("face down", "{3}", choice="face down"))
    may_cost_anything = has_unread_cost or bool(re.search(_MAY_COST_ANYTHING, rules))
    return SpellCosts(usual, tuple(others), bool(re.search(_MAY_COST_MORE, face.text + rules)), may_cost_anything)


def _keywords(line: str) -> list[str]:
    if re.fullmatch(r"[A-Za-z ]+(, [a-z ]+)+", line):
        return [keyword.capitalize() for keyword in line.split(", ")]
    return [line]


def _usual_cost(face: Face, lines: list[str]) -> SpellCost:
    """The printed cost, and whatever must be added to it."""
    symbols_of(face.mana_cost)
    kind = "with X" if "{X}" in face.mana_cost else "hybrid or Phyrexian" if "/" in face.mana_cost else "plain"
    if mode := re.search(rf"^(?:\+|• [^—\n]* —) ({MANA_COST}) —", face.text, re.MULTILINE):  # spree and tiered
        return SpellCost("additional cost", face.mana_cost + mode[1], choice="mode")
    for line in lines:
        if found := re.match(r"As an additional cost to cast ~, (?!you may)([^.]*)", line):
            added = _any_of(found[1])
            choice = "additional cost" if added.mana else ""
            return SpellCost("additional cost", face.mana_cost + added.mana, added.parts, choice)
    return SpellCost(kind, face.mana_cost)


def _any_of(wording: str) -> Cost:
    for option in (*re.findall(rf"\bor (pay {MANA_COST})$", wording), wording, *re.split(r",? or ", wording)):
        try:
            return read_cost(option)
        except NotUnderstood:
            continue
    raise NotUnderstood(wording)


def _other_costs(line: str, usual: SpellCost) -> Iterator[SpellCost]:
    if found := re.match(rf"({_ADDITIONAL})[ —](.*?)(?: and/or .*|\..*)?$", line):
        added = read_cost(found[2])
        yield SpellCost("kicked or the like", usual.mana + added.mana, usual.parts + added.parts, found[1].lower())
    elif found := re.match(rf"({_ALTERNATIVE})[ —](.*?)(?:\..*)?$", line):
        cost = read_cost(found[2])
        yield SpellCost("evoked or the like", cost.mana, usual.parts + cost.parts, found[1].lower())
    elif found := re.search(r"[Yy]ou may (.*) rather than pay ~'s mana cost", line):
        cost = read_cost(found[1])
        yield SpellCost("alternative cost", cost.mana, usual.parts + cost.parts, "alternative cost")
    elif "cast ~ without paying its mana cost" in line:
        yield SpellCost("alternative cost", "", usual.parts, "without paying its mana cost")
    elif found := re.match(rf"As an additional cost to cast ~, you may (?:pay|waterbend) ({MANA_COST})", line):
        yield SpellCost("kicked or the like", usual.mana + found[1], usual.parts, "additional cost")
    elif found := re.search(rf"~ costs ({MANA_COST}) more", line):
        yield SpellCost("dearer", usual.mana + found[1], usual.parts)
    elif found := re.search(r"(?:~|\bit) costs \{(\d+|X)\} less to cast|^Affinity for|^Undaunted", line):
        if cheaper := reduced(usual.mana, int(found[1]) if (found[1] or "").isdigit() else 1):
            yield SpellCost("discounted", cheaper, usual.parts)
    elif line in _PAID_BY and (cheaper := reduced(usual.mana, 1)):
        yield SpellCost("convoked or the like", cheaper, (*usual.parts, _PAID_BY[line]))
