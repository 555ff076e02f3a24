"""Works out from a card's Oracle text which kinds of explanation it could give. When in doubt, it marks the card."""

import re

from .card import Face

_OWN = r"kicker|affinity|convoke|delve|improvise|morph|disguise|evoke|emerge|assist|undaunted|offering|spree|tiered|escalate|entwine|buyback|overload|bestow|dash|blitz|prowl|surge|spectacle|miracle|mutate|prototype|cleave|awaken|replicate|squad|offspring|impending|freerunning|warp|sneak|web-slinging|more than meets|fuse|waterbend"
_PATTERNS = {
    "production": r"produces? .*instead|would (add|produce)|(is|are|becomes?) .*(plains|island|swamp|mountain|forest|land type)|(has|have|gains?) .*\".*add ",
    "spending": r"as though it were|mana of any (type|color) can be spent",
    "costs": r"spells? .*costs? .*(less|more)|abilit.* cost|rather than pay|without paying|splice|(has|have) ("
    + _OWN
    + ")",
    "damage": r"prevent|would .*damage|damage would|infect|life total can't|would (gain|lose) life|can't gain life",
    "own-cost": r"this spell costs|cast this spell|this spell's mana cost|" + _OWN,
}


def kinds_explained(face: Face, text: str) -> set[str]:
    text = re.sub(r"\(.*?\)", "", text.lower())
    kinds = {kind for kind, pattern in _PATTERNS.items() if re.search(pattern, text)}
    return kinds | {"own-cost"} if "X" in (face.mana_cost or "") else kinds
