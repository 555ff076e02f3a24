"""Works out from a card's Oracle text which kinds of explanation it could give. When in doubt, it marks the card.

A card wrongly left unmarked gets a legitimate game rejected; a card wrongly marked only lets a fault pass. Each
pattern is matched against one line of the text at a time, in lower case, with "~" for the card's own name.
"""

import re
from collections.abc import Iterable

from .card import KINDS, Face


def kinds_explained(face: Face, oracle_text: str) -> set[str]:
    text = _with_own_name_hidden(oracle_text, face.name).lower()
    lines = [re.sub(r" ?\(.*?\)", "", line) for line in text.split("\n")]
    if max(map(len, lines)) > _LONGEST_LINE or _says(lines, _COULD_BE_ANY_CARD):
        return set(KINDS)
    marks = {
        "production": any(map(_changes_production, lines)) or "every land type" in text,
        "spending": _says(lines, _SPENDING),
        "costs": any(map(_changes_other_costs, lines)),
        "damage": any(map(_changes_damage, lines)),
        "own-cost": _has_no_fixed_cost(face) or any(map(_changes_own_cost, lines)) or _says([text], _COST_REMINDERS),
    }
    return {kind for kind, is_marked in marks.items() if is_marked}


def costs_at_least_printed(face: Face, oracle_text: str) -> bool:
    """Whether all that the face says of its own cost adds to the printed one."""
    text = _without(_ADDED_COSTS, _with_own_name_hidden(oracle_text, face.name).lower())
    without_x = Face(face.name, (face.mana_cost or "").replace("{X}", ""))
    return "own-cost" not in kinds_explained(without_x, text)


def _with_own_name_hidden(text: str, name: str) -> str:
    for spelling in (name, name.removeprefix("A-"), name.removeprefix("A-").partition(",")[0]):
        if " " in spelling:
            text = text.replace(spelling, "~")
        elif spelling:  # a name of one word may be an ordinary one, such as Lifelink
            text = text.replace(f"{spelling} costs ", "~ costs ")
    return text


def _says(lines: Iterable[str], patterns: Iterable[str]) -> bool:
    return any(re.search("|".join(patterns), line) for line in lines)


def _without(pattern: str, line: str) -> str:
    return re.sub(pattern, "", line)


_LONGEST_LINE = 1_000  # several patterns are slow on a longer one, which only joke cards have
_QUOTED = r'"[^"]*"'

_COULD_BE_ANY_CARD = (
    r"copy of [^.]*(chosen at random|random (\w+ )*card)",  # no line need name the card that is copied
    r"as though (it|they) (were|was) ((an)?other|the) cards?|\bplay [^.]* as another card",
    r"(?<!name )(?<!art )stickers? on|ability sticker",
)

# Production

_LAND_TYPE = r"(plains|islands?|swamps?|mountains?|forests?)"
_PRODUCTION = (
    r"\bproduces?\b[^.]*(instead|times as much|twice)",
    r"would (add|produce)",
    r"instead[^.]*\b(produces?|adds)\b",
    rf"\b(is|are|becomes?|be|it's|they're) (?!the number)(an? )?([\w/-]+,? ){{0,5}}?{_LAND_TYPE}\b",
    r"\b(is|are|becomes?|gains?|has|have|it's)\b[^.]*\bland types?\b(?! among)",
    r"lands?\b[^.]* (is|are|becomes?) (the|that) [^.]*type",
    r"change the text|text box",
    r"\b(has|have|gains?) (all|each|the) [^.]*abilit",
    r"\b(as|becomes?) (a copy|copies) of",
)


def _changes_production(line: str) -> bool:
    # A writer may give a card's printed text for an ability that it was granted. A token's text is its own.
    granted = [ability for ability in re.findall(_QUOTED, line) if "this token" not in ability]
    return _says([line], _PRODUCTION) or _says(granted, [r"\badds?\b"])


# Spending

_SPENDING = (
    r"(spend|spent|pay)[^.]* as though",
    r"mana of any (type|color) can be spent",
    r"spend (mana of any|any (type|color) of mana)",
    r"\b(pay|paid) [^.]*(with|using) (\w+ )?mana\b(?! value)",
)

# A card's own cost

_COST_KEYWORDS = (
    "affinity|assist|awaken|bestow|blitz|buyback|cleave|convoke|dash|delve|disguise|emerge|entwine|escalate|evoke|"
    "freerunning|fuse|impending|improvise|madness|(?:multi)?kicker|(?:mega)?morph|miracle|more than meets the eye|"
    "mutate|offering|offspring|overload|prototype|prowl|replicate|sneak|spectacle|spree|squad|surge|tiered|undaunted|"
    "warp|web-slinging"
)
# These have a cost too, but it is for an ability, or for a cast from a graveyard or from exile.
_OTHER_KEYWORDS = (
    r"augment|aura swap|craft with.*|cumulative upkeep|[\w ]*cycling|disturb|echo|embalm|encore|equip.*|escape|"
    r"eternalize|flashback|foretell|fortify|harmonize|level up|mayhem|(commander )?ninjutsu|outlast|plot|"
    r"reconfigure|recover|reinforce.*|scavenge|specialize|splice.*|suspend.*|transfigure|transmute|unearth|ward|add"
)
_KEYWORD_START = r"(^|[,;—] )"
_OWN_COST = (
    rf"{_KEYWORD_START}(\w+ )?({_COST_KEYWORDS})\b",
    rf"^(?!({_OTHER_KEYWORDS})[ —]\{{)[a-z' -]+[ —](\{{[^}}]*\}})+$",  # a keyword that is newer than these lists
    r"(this spell|this card|~|this ability|\bit) (also )?costs",
    rf"this (spell|card)('s| has)[^.]*\b(cost|{_COST_KEYWORDS})\b",
    r"~'s mana cost",
    r"(?<!when you )cast (this \w+|~)(?! from your graveyard by)[^.]*"
    r"(without paying|\bby \w+ing|\bfor\b|\bpay\b|rather than)",
    r"(additional cost to cast|as you cast) (this spell|~)[^.]*(pay|\{|waterbend)",
    r"(\bpay|rather than|can't spend mana)[^.]*to cast (this spell|~)",
    r"(pay|paying) for (this spell|~)",
)
_COST_REMINDERS = (
    r"\([^)]*(this spell costs|help cast this spell|cast this spell for|before you cast it)",
    r"\([^)]*pay[^.)]* as you cast this spell",
)
_ADDED_COSTS = (
    r"(?m)^((multi)?kicker|buyback|entwine|escalate|replicate|squad|offspring|spree|tiered)\b[^,(\n]*(\(.*\))?$|"
    r"(this spell|~) costs (\{[^}]*\})+ more to cast|"
    r"as an additional cost to cast (this spell|~)|"
    r"this ability costs"
)
_ORDINARY_COST = r"(\{([0-9]+|[WUBRGCS]|[WUBRG2C]/[WUBRG]|([WUBRG]/){1,2}P)\})*"
# A playtest card has this name too, with another cost, and a list with one card to a name may hold either.
_SHARED_NAMES = ("Pick Your Poison",)


def _has_no_fixed_cost(face: Face) -> bool:
    is_splice_target = "Arcane" in face.types  # the card that adds to its cost stays in the hand
    is_ordinary = re.fullmatch(_ORDINARY_COST, face.mana_cost or "")
    return not is_ordinary or is_splice_target or face.name in _SHARED_NAMES


def _changes_own_cost(line: str) -> bool:
    return _says([line], _OWN_COST)


# Other costs

_ABOUT_ITSELF = (
    r"(this spell|~|this ability) costs|"
    r"rather than pay (this spell|~)'s mana cost|"
    r"additional cost to cast (this spell|~)|"
    r"cast (this spell|~) without paying"
)
_OTHER_COSTS = (
    r"\bcosts?\b[^.]*\b(less|more|additional)\b[^.]* to (cast|activate|play)",
    r"\bcosts? (up to |an additional |players )?(\{|\w+ (less|more)|that much)",
    r"(reduce|increase)[^.]*\bcosts?\b|\bcosts?\b[^.]*(reduced|increased)",
    r"additional cost to",
    rf"\b(has|have|gains?|gets?)\b[^.]*\b({_COST_KEYWORDS}|equip(?= (\w+ )?\{{))\b",
    r"^splice|incorporate",
    r"would (pay|lose) (\w+ )?life|would pay|must pay [^.]*additional|help pay",
    r"mana cost (perpetually )?becomes",
    r"in (a|its|their|the) (\w+ )?costs?\b[^.]*\bpay",
    r"venture into the dungeon",  # a room of the Dungeon of the Mad Mage casts a card from the hand for free
)
_OTHER_PAYMENT = (r"without paying", r"rather than (pay|its mana|their mana)", r"(cast|play)[^.]* (by paying|for \{)")
_ELSEWHERE = r"exile|graveyard|library|\bcop(y|ies)\b"


def _changes_other_costs(line: str) -> bool:
    granted = re.findall(_QUOTED, line)  # in quotation marks, "this spell" is another card
    about_others = " ".join([_without(_ABOUT_ITSELF, line), *granted])
    if _says([about_others], _OTHER_COSTS) or _says(granted, _OWN_COST):
        return True
    could_be_in_hand = re.search(r"\bhands?\b|command zone|\bdraw", line) or not re.search(_ELSEWHERE, line)
    return bool(could_be_in_hand) and _says([about_others], _OTHER_PAYMENT)


# Damage

_DAMAGE = (
    r"\bprevent",
    r"would (deal|be dealt)[^.]*damage|damage[^.]* would",
    r"damage[^.]*(is dealt|instead|doesn't cause|causes)[^.]*\b(as though|life)",
    r"(double|triple)[^.]*damage|deals? (double|triple|twice)[^.]*instead",
    r"life totals? can't|would [^.]*\b(gain|lose|pay)\b[^.]* life|can't (gain|lose) life|life[^.]* would",
    r"\b(you|players?|opponents?)( and [^.]*)? (each )?(has|have|gains?) [^.]*protection",
    r"\b(infect|lifelink)\b",
)
# A mana ability's damage is not combat damage, and is dealt to a player.
_OTHER_DAMAGE = (
    r"damage can't be prevented|can't be prevented|"
    r"(prevent [\w ]*|would (deal|be dealt) )\bcombat damage( that would| [\w ~]* would)?|"
    r"(prevent [\w ]*damage that |damage )would be dealt to (this creature|~|(target|enchanted|equipped) creature)\b"
    r"(?! or| and)"
)
# Lifelink matters only where a mana ability's source has it, so only where it is granted.
_OWN_LIFELINK = (
    r"^([\w -]+, )*lifelink(?=,|$)|"
    r"(this creature|~) (gets \S+ and )?(has|gains) lifelink|"
    r"tokens? with [\w, ]*lifelink"
)


def _changes_damage(line: str) -> bool:
    return _says([_without(_OWN_LIFELINK, _without(_OTHER_DAMAGE, line))], _DAMAGE)
