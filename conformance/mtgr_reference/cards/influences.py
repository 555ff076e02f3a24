"""Reads what a card can do to other spells and abilities.

A card that is wrongly passed over gets a legal game rejected; one that is read too widely only lets a fault pass. So
the patterns that find an influence are loose, and those that narrow it are strict. Each is matched against one
sentence, in lower case, with "~" for the card's own name.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from ..abilities import Output, read_text
from .card import ANYTHING, Does, Face, Influence
from .own_costs import COST_KEYWORDS, ZONE_KEYWORDS


def read_influences(face: Face, text: str) -> Iterator[Influence]:
    if "every land type" in text:  # which may stand in a reminder
        yield Influence("mana-ability")
    for cased_line in re.sub(r" ?\(.*?\)", "", text).split("\n"):
        line = cased_line.lower()
        if _COULD_BE_ANY_CARD.search(line):
            yield from ANYTHING
        lasts = _duration(face, line)
        found = [
            *_on_costs(line, is_static=_is_static(face, line)),
            *_on_spending(line),
            *_on_production(line),
            *_granted(cased_line),
            *_on_damage(line),
        ]
        # A card may wait in exile or a graveyard for long after the one that put it there has gone.
        yield from (each if each.zone == "elsewhere" else each._replace(lasts=lasts) for each in found)
        yield from (Influence(does, lasts=lasts) for does, pattern in _OTHERS.items() if pattern.search(line))
        if _BORROWS.search(line):
            yield Influence("borrows")


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _sentences(line: str) -> list[str]:
    return re.split(r'(?<=[."]) (?=\w)', line) if '"' not in line else [line]


_QUOTED = re.compile(r'"([^"]*)"')

_COULD_BE_ANY_CARD = _any_of(
    r"copy of [^.]*(chosen at random|random (\w+ )*card)",  # no line need name the card that is copied
    r"as though (it|they) (were|was) ((an)?other|the) cards?|\bplay [^.]* as another card",
    r"(?<!name )(?<!art )stickers? on|ability sticker",
    r"^specialize|meld them into",  # it becomes another card, and a record may keep its old name
)
_BORROWS = _any_of(
    r"\b(as|becomes?|that's|that are|each) (a copy|copies) of",
    r"^(offspring|squad|mutate)|\b(embalm|eternalize|encore|myriad)\b",
    r"(gains?|exchange) control|you control enchanted",
    # These change which spells a card about one type applies to.
    r"((spells?|cards?) (you|they) (control|own)[^.]* (is|are)|perpetually becomes?) "
    r"[^.]*\b(artifact|creature|enchantment)",
)
_OTHERS: dict[Does, re.Pattern[str]] = {
    "payment": _any_of(r"would pay", r"counters[^.]*(minus one|half that many)"),
    "life-payment": _any_of(r"would pay (\w+ )?life|would lose life[^.]*twice"),
    "keeps-mana": _any_of(r"would lose unspent"),
}

# For how long

_ONE_SHOT = _any_of(r"^(\w+ ){0,4}(— )?(when|whenever|at)\b|— (when|whenever|at)\b", r"^[ivx, ]+ —|^[•+0-9]", ":")
_FOR_GOOD = _any_of(
    r"perpetual|incorporate|emblem|boon|token|venture into|of the game|for as long as|until your next|next turn",
    r"(~|this \w+) (is|isn't) (in|on|exiled|suspended)|command zone|opening hand|^splice|the next (?![^.]*this turn)",
)
_BRIEF = _any_of(r"this turn|until end of (turn|combat)", r"\bcasts? [^.]*without paying")
_PERMANENT_TYPES = _any_of("Artifact|Battle|Creature|Enchantment|Land|Planeswalker")


def _is_static(face: Face, line: str) -> bool:
    return bool(_PERMANENT_TYPES.search(face.types)) and not _ONE_SHOT.search(_QUOTED.sub("", line))


def _duration(face: Face, line: str) -> Literal["in play", "for good"]:
    is_in_game = face.is_spell or _PERMANENT_TYPES.search(face.types)  # a plane or the like stays in the command zone
    is_brief = _is_static(face, line) or _BRIEF.search(line)
    return "in play" if is_in_game and is_brief and not _FOR_GOOD.search(line) else "for good"


# Costs

_ABOUT_ITSELF = _any_of(
    r"(this spell|this card|~|this ability) (also )?costs",
    r"rather than pay (this spell|~)'s mana cost|additional cost to cast (this spell|~|it)",
    r"cast (this spell|~) without paying|(this spell's|its) [\w -]+ cost was",
    r"cast (this \w+|~|it) from your graveyard by [^.]*",
    r"spells? (that has|with) \w+",
)
_CHANGES_COST = _any_of(
    r"\bcosts?\b[^.]*\b(less|more|additional)\b[^.]* to (cast|activate|play)",
    r"\bcosts? (up to |an additional |players )?(\{|\w+ (less|more)|that much)",
    r"(reduce|increase)[^.]*\bcosts?\b|\bcosts?\b[^.]*(reduced|increased)",
    r"additional cost to|must pay [^.]*additional|help pay",
    rf"\b(has|have|gains?|gets?)\b[^.]*\b({COST_KEYWORDS}|equip(?= (\w+ )?\{{))\b",
    r"^splice|incorporate|mana cost (perpetually )?becomes",
    r"in (a|its|their|the) (\w+ )?costs?\b[^.]*\bpay",
    r"venture into the dungeon",  # a room of the Dungeon of the Mad Mage casts a card from the hand for free
)
_REPLACES_COST = _any_of(
    r"without paying|rather than (pay|its mana|their mana)|(cast|play)[^.]* (by paying|for \{|by \w+ing)"
)
_GIVES_ZONE_COST = _any_of(
    rf"\b(has|have|gains?|becomes?|may)\b[^.]*\b({ZONE_KEYWORDS}|plotted|foretold)\b",
    r"\b(airbends?|cascade|discovers?|cipher|ripple|hideaway|time counters?|prepared)\b",
)
_AT_PRINTED_COST = _any_of(
    r"(flashback|escape|mayhem) cost is equal to (its|that card's|the card's) mana cost( plus exile|\.)(?!.*\{)"
)
_ELSEWHERE = _any_of(r"exile|graveyard|library|\bcop(y|ies)\b|other than your hand|you don't own|outside the game")
_COULD_BE_IN_HAND = _any_of(r"(?<!other than your )\bhands?\b|command zone|\bdraw|perpetual|conjure|seek|draft")
_GENERIC_CHANGE = re.compile(
    r"(?P<subject>[^.]*?)\bcosts? \{(?P<amount>[0-9]+|x)\} (?P<way>less|more) to (?P<verb>cast|activate)[^{]*"
)
_ONLY_LIMITS_A_CHANGE = re.compile(r"this effect can't reduce")
_CARD_TYPE = "(?:(?:non)?creature|instant|sorcery|artifact|enchantment|planeswalker)"
_TYPED_SPELLS = re.compile(
    rf"(?:[^—]*— )?(?:(?:during|as long as) [^,]*, )?(?:each |the first |the second |other )?"
    rf"(?P<types>{_CARD_TYPE}(?:,? (?:and |or )?{_CARD_TYPE})*) spells? (?!.*\bspell)"
)


def _on_costs(line: str, is_static: bool) -> Iterator[Influence]:
    zone = _zone(line)
    # In quotation marks, "this spell" is another card.
    about_others = " ".join([_ABOUT_ITSELF.sub("", _QUOTED.sub("", line)), *_QUOTED.findall(line)])
    for sentence in re.split(r"(?<=\.) ", about_others):
        is_plain = is_static and '"' not in line
        if change := _GENERIC_CHANGE.fullmatch(sentence):
            yield _generic_change(change, is_plain)
        elif "would cost less than" in sentence:  # Trinisphere
            yield Influence("more", what="spells")
        elif _CHANGES_COST.search(sentence) and not _ONLY_LIMITS_A_CHANGE.match(sentence):
            yield Influence("other-cost", _whose_costs(sentence) if is_plain else "everyone", _what(sentence))
        elif _REPLACES_COST.search(sentence):
            whose = _whose_costs(sentence) if is_plain and zone == "any" else "everyone"
            yield Influence("other-cost", whose, _what(sentence), zone=zone)
    if _GIVES_ZONE_COST.search(line) and not _AT_PRINTED_COST.search(line):
        yield Influence("other-cost", what="spells", zone="elsewhere")


def _generic_change(change: re.Match[str], is_plain: bool) -> Influence:
    """Only a static ability is known to apply just once, and to the player that it says."""
    subject, is_less = change["subject"], change["way"] == "less"
    is_fixed = is_plain and is_less and change["amount"] != "x" and " for each " not in change.string
    types = _TYPED_SPELLS.match(subject) if change["verb"] == "cast" else None
    is_from_elsewhere = re.search(
        r"cast from (your |a )?(graveyard|exile|anywhere other)|cast (by \w+ \w+ )?this way", change.string
    )
    return Influence(
        "less" if is_less else "more",
        _whose_costs(subject) if is_plain else "everyone",
        _what(change.string),
        " ".join(re.findall(_CARD_TYPE, types["types"])) if types else "",
        "elsewhere" if is_from_elsewhere and not _COULD_BE_IN_HAND.search(change.string) else "any",
        amount=int(change["amount"]) if is_fixed and not is_from_elsewhere else None,
    )


def _whose_costs(sentence: str) -> Literal["you", "opponents", "everyone"]:
    is_yours = re.search(r"\byou (cast|activate|control|pay|may)\b", sentence)
    is_theirs = re.search(r"opponents? (casts?|controls?|activates?)\b", sentence)
    if is_theirs and not is_yours:
        return "opponents"
    # "Spells that target a creature you control" are anyone's.
    is_doubtful = re.search(r"opponents? (cast|activate)|player|target|as long as|\bif\b|for each", sentence)
    return (
        "you"
        if is_yours and (not is_doubtful or re.search(r"spells? you cast", sentence)) and not is_theirs
        else "everyone"
    )


def _what(sentence: str) -> Literal["spells", "abilities", "both"]:
    is_spells = re.search(r"\bspell|\bcast", sentence)
    is_abilities = re.search(r"abilit|activat|equip|cycling|crew|unearth", sentence)
    return "spells" if is_spells and not is_abilities else "abilities" if is_abilities and not is_spells else "both"


def _zone(line: str) -> Literal["any", "elsewhere"]:
    return "elsewhere" if _ELSEWHERE.search(line) and not _COULD_BE_IN_HAND.search(line) else "any"


# Spending

_SPENDING = _any_of(
    r"(spend|spent|pay)[^.]* as though|mana of any (type|color) can be spent",
    r"spend (mana of any|any (type|color) of mana)|\b(pay|paid) [^.]*(with|using) (\w+ )?mana\b(?! value)",
)


def _on_spending(line: str) -> Iterator[Influence]:
    for sentence in filter(_SPENDING.search, _sentences(line)):
        what = _what(sentence)
        yield Influence("any-type", what=what, zone=_zone(line) if what == "spells" else "any")
    if re.search(r"\bheists?\b", line):
        yield Influence("any-type", what="spells", zone="elsewhere")


# Production, and granted abilities

_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
_MORE_MANA = _any_of(r"\bproduces?\b[^.]*(times as much|twice as much)")
_OTHER_MANA = _any_of(r"\bproduces?\b[^.]*instead|would (add|produce)|instead[^.]*\b(produces?|adds)\b")
_GIVES_LAND_TYPE = _any_of(
    rf"\b(is|are|becomes?|be|it's|they're) (?!the number|equal)(an? )?"
    rf"([\w/-]+,? ){{0,5}}?({'|'.join(_LAND_TYPES)})s?\b",
    r"\b(is|are|becomes?|gains?|has|have|it's)\b[^.]*\bland types?\b(?! among)",
    r"\b(is|are|becomes?) (the|that) (\w+ )?(chosen )?type|\bbecomes? a (treasure|gold|powerstone)",
)
_GIVES_ANY_ABILITY = _any_of(
    r"^mutate|change the text|text box|\b(has|have|gains?) (all|each|the) [^.]*abilit",
    r"\b(enters? (tapped )?as|as|becomes?) (a copy|copies) of",
)
_GIVES_KEYWORD = _any_of(
    r"\b(has|have|gains?|becomes?)\b[^.]*\b(equip|crew|\w*cycling|ninjutsu|unearth|outlast|scavenge|encore|embalm|eternalize|"
    r"saddle|reconfigure|ward|prowess|exalted|firebending|mobilize|decayed|afflict|annihilator|battle cry|bushido|"
    r"dethrone|evolve|exploit|extort|flanking|melee|mentor|myriad|persist|undying|training|afterlife|cumulative)\b"
)
_SUBJECTS: dict[Literal["itself", "host", "you"], re.Pattern[str]] = {
    "itself": re.compile(r"(you may have )?(this \w+|~|he|she) (?!.*\b(target|each|all|other|that|it|they)\b)"),
    "host": re.compile(r"(enchanted|equipped) \w+ (?!.*\b(target|each|all|other|that|they|control)\b)"),
    "you": re.compile(r"((?!target|opponent)[\w-]+ ){1,4}you control (?!.*\b(target|each|all|that|opponents?)\b)"),
}


def _on_production(line: str) -> Iterator[Influence]:
    if _MORE_MANA.search(line):
        yield Influence("more-mana")
    elif _OTHER_MANA.search(line):
        yield Influence("other-mana")
    for match in _GIVES_LAND_TYPE.finditer(line):
        rest = line[match.start() :]
        colors = [color for word, color in _LAND_TYPES.items() if word in rest or "type" in match[0]]
        if "land" in line or "type" not in match[0]:  # and not a creature type
            yield _grant("mana-ability", line[: match.start()], [Output(color, 1, "exact") for color in colors])
    for match in _GIVES_ANY_ABILITY.finditer(line):
        yield _grant("mana-ability", line[: match.start()])


def _granted(cased_line: str) -> Iterator[Influence]:
    """A writer may give a card's printed text for an ability that it was granted. A token's text is its own."""
    line = cased_line.lower()
    for quotation in _QUOTED.finditer(cased_line):
        text, before = quotation[1], _QUOTED.sub("", line[: quotation.start()])
        if "this token" in text.lower():
            continue
        if re.search(r"\badds?\b", text.lower()):
            effects = [ability.effect for ability in read_text(text.replace("'", '"').rstrip(","), None).for_mana]
            is_plain = effects and all(effect.outputs and not effect.mentions_damage for effect in effects)
            outputs = [output for effect in effects for output in effect.outputs or ()] if is_plain else []
            yield _grant("mana-ability", before, outputs)
        if re.search(r":|^when|^at ", text.lower()):
            yield _grant("ability", before)
    for match in _GIVES_KEYWORD.finditer(line):
        yield _grant("ability", line[: match.start()])


def _grant(does: Does, before: str, outputs: Iterable[Output] = ()) -> Influence:
    """`before` is the line up to the verb. Its last clause says who is granted the ability."""
    clause = re.split(r"[.:,—] ", before)[-1]
    granted = Influence(does, what="abilities", outputs=tuple(outputs) or None)
    return next((granted._replace(whom=whom) for whom, subject in _SUBJECTS.items() if subject.match(clause)), granted)


# Damage and life

_CHANGES_DAMAGE = _any_of(
    r"\bprevent|would (deal|be dealt)[^.]*damage|damage[^.]* would(?! reduce)",
    r"(double|triple)[^.]*damage|deals? (double|triple|twice)[^.]*instead",
    r"\b(you|players?|opponents?)( and [^.]*)? (each )?(has|have|gains?) [^.]*protection",
)
_CHANGES_LIFE = _any_of(
    r"damage[^.]*(is dealt|instead|doesn't cause|causes)[^.]*\b(as though|life)|would reduce your life",
    r"life totals? can't|would [^.]*\b(gain|lose|pay)\b[^.]* life|can't (gain|lose) life|life[^.]* would",
)
_LIFE_KEYWORD = _any_of(r"\b(infect|lifelink)\b")
# A mana ability's damage is not combat damage, and is dealt to a player.
_OTHER_DAMAGE = _any_of(
    r"damage can't be prevented|can't be prevented",
    r"(prevent [\w ]*|would (deal|be dealt) )\bcombat damage( that would| [\w ~]* would)?",
    r"(prevent [\w ]*damage that |damage )would be dealt to (this creature|~|(target|enchanted|equipped) creature)\b"
    r"(?! or| and)",
)
# These matter only where a mana ability's source has them, so only where they are granted.
_OWN_KEYWORD = _any_of(
    r"^([\w -]+, )*(lifelink|infect)(?=,|$)|(this creature|~) (gets \S+ and )?(has|gains) (lifelink|infect)",
    r"tokens? with [\w, ]*(lifelink|infect)",
)


def _on_damage(line: str) -> Iterator[Influence]:
    line = _OWN_KEYWORD.sub("", _OTHER_DAMAGE.sub("", line))
    if _CHANGES_DAMAGE.search(line):
        yield Influence("damage")
    if _CHANGES_LIFE.search(line):
        yield Influence("life")
    for match in _LIFE_KEYWORD.finditer(line):
        yield _grant("life", line[: match.start()])
