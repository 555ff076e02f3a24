"""Reads what a card says of its own cost. What is not understood may cost anything.

Each pattern is matched against one line of the text, in lower case, with "~" for the card's own name.
"""

import re
from collections.abc import Iterator

from .card import ANY_COST, Face, OwnCost

_ADDS = "buyback|entwine|kicker|offspring"
_REPEATS = "escalate|multikicker|replicate|squad"
_REPLACES = (
    "awaken|bestow|blitz|cleave|dash|emerge|evoke|freerunning|impending|madness|miracle|more than meets the eye|"
    "mutate|overload|prototype|prowl|sneak|spectacle|surge|warp|web-slinging"
)
_FACE_DOWN = "disguise|megamorph|morph"
_FROM_GRAVEYARD = "disturb|escape|flashback|harmonize|mayhem"
_FREE_FROM_EXILE = "paradigm|plot|rebound|suspend"
_LESSENS = "affinity|assist|emerge|undaunted"
COST_KEYWORDS = f"{_ADDS}|{_REPEATS}|{_REPLACES}|{_FACE_DOWN}|{_LESSENS}|convoke|delve|improvise|fuse|offering"
ZONE_KEYWORDS = f"{_FROM_GRAVEYARD}|{_FREE_FROM_EXILE}|aftermath|foretell|jump-start|retrace"
# These have a cost too, but it is for an ability.
_OTHER_KEYWORDS = (
    r"augment|aura swap|craft with.*|cumulative upkeep|[\w ]*cycling|echo|embalm|encore|equip.*|eternalize|fortify|"
    r"level up|(commander )?ninjutsu|outlast|reconfigure|recover|reinforce.*|scavenge|specialize|splice.*|"
    r"transfigure|transmute|unearth|ward|add"
)

_MANA = r"(?:\{[0-9a-z/]+\})+"
_KEYWORD = re.compile(
    rf"(?:^|[,;—] )(?:\w+ (?=offering))?(?P<name>{COST_KEYWORDS}|{ZONE_KEYWORDS})\b(?! costs| abilit| \w+ —)"
    rf"(?: [0-9x]+(?=—))?[ —]?(?P<mana>{_MANA})?(?: and/or (?P<second>{_MANA}))?(?=(?P<rest>.*))"
)
_NEW_KEYWORD = re.compile(rf"(?!({_OTHER_KEYWORDS})[ —]\{{)[a-z' -]+[ —]{_MANA}")
_NEW_KEYWORDS_REMINDER = re.compile(
    r"\([^)]*(this spell costs|help cast this spell|cast this spell for|before you cast it|"
    r"pay[^.)]* as you cast this spell)"
)
_MODES_COST = re.compile(rf"\+ ({_MANA}) —|• [^—]*— ({_MANA}) —")

_ITSELF = r"(?:this spell|this card|~)"
_SAYS_OWN_COST = re.compile(
    rf"({_ITSELF}|\bit) (also )?costs|this (spell|card)('s| has)[^.]*\b(cost|{COST_KEYWORDS})\b|~'s mana cost|"
    r"(?<!when you )(?<!spent to )cast (this \w+|~)[^.]*(without paying|\bby \w+ing|\bfor\b|\bpay\b|rather than)|"
    r"(additional cost to cast|as you cast) (this spell|~)[^.]*(pay|\{|waterbend)|"
    r"(\bpay|rather than|can't spend mana|as though it were mana)[^.]*to cast (this spell|~)|"
    r"(pay|paying) for (this spell|~)"
)
_SAYS_NOTHING_NEW = re.compile(r"this spell's [\w -]+ cost was(n't)? paid|\bpay (\w+|half your) life")
_CHANGES = re.compile(rf"{_ITSELF} (?:also )?costs (?P<mana>{_MANA}) (?P<way>less|more) to cast(?P<rest>[^{{]*)")
_ADDITIONAL = re.compile(rf"as an additional cost to cast {_ITSELF}, (?:[^{{]*\bpay (?P<mana>{_MANA})(?:\.| or ))?")
_ALTERNATIVE = re.compile(
    rf"[^{{]*(?:pay (?P<mana>{_MANA})[^{{]*)?(?:rather than pay {_ITSELF}'s mana cost|this spell without paying)[^{{]*"
)
_FROM_OWN_GRAVEYARD = re.compile(r"cast (this \w+|~|it) from your graveyard")
_COUNTS = re.compile(r"for each|\{x\}|\bx\b|any number|equal to|that much")

_ORDINARY_COST = re.compile(r"(\{([0-9]+|[WUBRGCSX]|[WUBRG2C]/[WUBRG]|([WUBRG]/){1,2}P)\})*")
# A playtest card has this name too, with another cost, and a list with one card to a name may hold either.
_SHARED_NAMES = ("Pick Your Poison",)


def read_own_costs(face: Face, text: str) -> Iterator[OwnCost]:
    if not _ORDINARY_COST.fullmatch(face.mana_cost or "") or face.name in _SHARED_NAMES:
        yield ANY_COST
    if "Arcane" in face.types:  # the card that is spliced onto it stays in the hand
        yield OwnCost("adds")
    if "Battle" in face.types:  # its other face is cast for free once it is defeated
        yield OwnCost("replaces", "", zone="exile")
    for whole_line in text.lower().split("\n"):
        line = re.sub(r' ?\(.*?\)|"[^"]*"', "", whole_line)
        keywords = [cost for match in _KEYWORD.finditer(line) for cost in _keywords_costs(match)]
        yield from keywords
        if mode := _MODES_COST.match(line):
            yield OwnCost("adds", (mode[1] or mode[2]).upper(), "spree" if mode[1] else "tiered")
        elif not keywords and (_NEW_KEYWORD.fullmatch(line) or _NEW_KEYWORDS_REMINDER.search(whole_line)):
            yield ANY_COST
        for sentence in re.split(r"(?<=\.) ", line):
            if _SAYS_OWN_COST.search(_SAYS_NOTHING_NEW.sub("", sentence)):
                yield _sentences_cost(sentence)


def _keywords_costs(match: re.Match[str]) -> Iterator[OwnCost]:
    name, rest = match["name"], match["rest"]
    is_plain = not re.search(r"\{|waterbend", rest.partition(". ")[0])
    mana = (match["mana"] or "").upper() if is_plain else None
    if re.fullmatch(_LESSENS, name):
        yield OwnCost("lessens", None, name)
    if name == "harmonize":
        yield OwnCost("lessens", None, name, "graveyard")
    if re.fullmatch(_ADDS, name):
        yield OwnCost("adds", mana, name)
        if match["second"]:
            yield OwnCost("adds", match["second"].upper(), name)
    elif re.fullmatch(_REPEATS, name):
        yield OwnCost("repeats", mana, name)
    elif re.fullmatch(_REPLACES, name):
        yield OwnCost("replaces", mana, name)
    elif re.fullmatch(_FACE_DOWN, name):
        yield OwnCost("replaces", "{3}", name)
    elif re.fullmatch(_FROM_GRAVEYARD, name):
        yield OwnCost("replaces", mana, name, "graveyard")
    elif re.fullmatch(_FREE_FROM_EXILE, name):
        yield OwnCost("replaces", "", name, "exile")
    elif name == "foretell":
        yield OwnCost("replaces", mana, name, "exile")
    elif name in ("aftermath", "jump-start", "retrace"):
        yield OwnCost("adds", "", name, "graveyard")
    elif name in ("convoke", "delve", "improvise"):
        yield OwnCost(name, None, name)  # type: ignore[arg-type]
    elif name == "fuse":  # a writer may leave out `fused`
        yield OwnCost("adds")
    elif name == "offering":
        yield ANY_COST


def _sentences_cost(sentence: str) -> OwnCost:
    is_counted = bool(_COUNTS.search(sentence))
    if _FROM_OWN_GRAVEYARD.search(sentence) and "hand" not in sentence:
        return ANY_COST._replace(zone="graveyard")
    if (change := _CHANGES.search(sentence)) and sentence.count("{") == change["mana"].count("{"):
        mana = change["mana"].upper()
        if change["way"] == "more":
            return OwnCost("repeats" if is_counted else "adds", None if "X" in mana else mana)
        if re.fullmatch(r"\{[0-9X]+\}", mana):
            return OwnCost("lessens", None if is_counted else mana)
    elif additional := _ADDITIONAL.match(sentence):
        is_plain = additional["mana"] and not is_counted and sentence.count("{") == additional["mana"].count("{")
        return OwnCost("adds", additional["mana"].upper() if is_plain else None)
    elif alternative := _ALTERNATIVE.fullmatch(sentence):
        return OwnCost("replaces", (alternative["mana"] or "").upper())
    return ANY_COST
