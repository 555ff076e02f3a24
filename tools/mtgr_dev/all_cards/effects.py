"""Reads what a mana ability does: the mana that it may add, and its other effects."""

import re
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement

from .oracle import NUMBER, NotUnderstood, number
from .payments import VARIABLE
from .scene import OPPONENT, YOU

_MANA = r"(?:\{[WUBRGC]\})+"
_COLOURS = "WUBRG"
_NO_LINES = (
    r"Activate (only|no more) .*|Any player may activate .*|You can't activate .*|~ doesn't untap .*"
    r"|That land doesn't untap .*|Choose a color( of .*)?|During your next untap step, .*"
    r"|(When|If) (that|this) mana is spent.*|(When|If) you spend this mana .*|When you next cast .*"
    r"|Creature spells you .*|If there are no \w+ counters on ~, sacrifice it|If this ability has been activated .*"
    r"|.* at the beginning of the next (end step|turn's upkeep)|~ becomes that color until end of turn"
    r"|You may choose new targets for the copy"
    r"|If you don't have the city's blessing, .*|~ deals 1 damage to you if .*"
)


@dataclass(frozen=True)
class Output:
    examples: tuple[str, ...]  # mana that it can add, a letter for each
    possible: frozenset[str] | None  # all that it might add, each sorted. None if the amount is counted
    types: str
    may_be_empty: bool = False

    def allows(self, mana: str) -> bool:
        if not mana:
            return self.may_be_empty
        return set(mana) <= set(self.types) if self.possible is None else "".join(sorted(mana)) in self.possible


@dataclass(frozen=True)
class Effect:
    output: Output
    players: tuple[str, ...] = (YOU,)
    is_restricted: bool = False
    damage: int = 0
    gain: int = 0
    possible_gain: int = 0  # life that is gained only on a condition
    life_changes: tuple[tuple[str, int], ...] = ()  # others than those above
    events: tuple[str, ...] = ()  # with ~ for the source, and no cause


def read_effect(wording: str) -> Effect:
    sentences = re.split(r"\.(?: |$)", wording.removesuffix("."))
    adding = [sentence for sentence in sentences if re.search(r"\b[Aa]dds? ", sentence)]
    if not adding:
        raise NotUnderstood(wording)
    effect = _read_adding(adding[0])
    for sentence in adding[1:]:
        found = re.fullmatch(r"If .*, (?:instead add (.*)|add (.*) instead)", sentence)
        if not found:
            raise NotUnderstood(sentence)
        effect = replace(effect, output=_either(effect.output, _read_output(found[1] or found[2])))
    for sentence in sentences:
        if sentence not in adding and not re.fullmatch(_NO_LINES, sentence):
            effect = _with_side_effect(effect, sentence)
    return effect


def _read_adding(sentence: str) -> Effect:
    if re.fullmatch(r"For each color among .*, add one mana of that color", sentence):
        return Effect(Output(("G", "UG"), None, _COLOURS, may_be_empty=True))
    found = re.fullmatch(r"(?:(.*) adds|add) (?:an additional )?(.*)", sentence[:1].lower() + sentence[1:])
    if not found or found[1] not in (None, "its controller", "that player", "each player", "a player of your choice"):
        raise NotUnderstood(sentence)
    players = (YOU, OPPONENT) if found[1] == "each player" else (YOU,)
    return Effect(_read_output(found[2]), players)


def _read_output(wording: str) -> Output:
    if re.fullmatch(rf"{_MANA}(?:(?:, | or |, or ){_MANA})*", wording):
        return _one_of([_letters(option) for option in re.findall(_MANA, wording)])
    if found := re.fullmatch(rf"({NUMBER}) ({_MANA})", wording):
        return _one_of([_letters(found[2]) * number(found[1])])
    if found := re.fullmatch(rf"X ({_MANA}) or X ({_MANA}), where X is .*", wording):
        return _counted(_letters(found[1] + found[2]), *(_letters(mana) * VARIABLE for mana in found.groups()))
    if found := re.fullmatch(rf"that much ({_MANA})", wording):
        return _counted(_letters(found[1]), _letters(found[1]) * VARIABLE)
    if found := re.fullmatch(rf"an amount of ({_MANA}) equal to X plus one", wording):
        return _counted(_letters(found[1]), _letters(found[1]) * (VARIABLE + 1))
    if found := re.fullmatch(rf"({_MANA}) or (one mana of .*)", wording):
        return _either(_read_output(found[1]), _read_output(found[2]))
    if found := re.fullmatch(rf"({_MANA}),? (?:then add|plus) an additional \1 for each [^,]*", wording):
        return Output((_letters(found[1]) * (1 + VARIABLE),), None, _letters(found[1]))
    if found := re.fullmatch(rf"(?:an amount of )?({_MANA}) (?:for each|equal to) (?:(?! and you | plus ).)*", wording):
        return _counted(_letters(found[1]), _letters(found[1]) * VARIABLE)
    if re.fullmatch(r"(one mana|an amount of mana) of that color (for each|equal to) [^,]*", wording):
        return _counted(_COLOURS, "G" * VARIABLE)
    if found := re.fullmatch(rf"({NUMBER}|X) mana (.*?)(?:, where X is .*)?", wording):
        if found[1] != "X":
            return _mana_of(number(found[1]), found[2])
        two = _mana_of(VARIABLE, found[2])
        return _counted(two.types, *two.examples)
    raise NotUnderstood(wording)


def _mana_of(amount: int, wording: str) -> Output:
    if found := re.fullmatch(r"in any combination of (colors|\{.*\})", wording):
        types = _COLOURS if found[1] == "colors" else _letters(found[1])
        return _one_of(["".join(mana) for mana in combinations_with_replacement(types, amount)])
    if wording == "of different colors":
        return _one_of(["".join(mana) for mana in combinations(_COLOURS, amount)])
    if wording in ("of any color", "of any one color", "of any color they choose"):
        return _one_of([colour * amount for colour in _COLOURS])
    if re.fullmatch(r"of any type .* could produce|of ~'s last noted type|of that type", wording):
        return replace(_one_of([letter * amount for letter in "WUBRGC"]), may_be_empty=True)
    if re.fullmatch(r"of any type that .* produced", wording):
        return replace(_one_of([letter * amount for letter in "WUBRGC"]), examples=("G" * amount,))
    if re.fullmatch(
        r"of (the chosen|a chosen|that) color( unless any player pays .*)?|of any of (the exiled card.*|~'s) colors"
        r"|of either of the circled colors"
        r"|of any color (in your commander's color identity|that .* could produce|among .*|chosen as .*)",
        wording,
    ):
        return replace(_one_of([colour * amount for colour in _COLOURS]), may_be_empty=True)
    raise NotUnderstood(wording)


def _letters(mana: str) -> str:
    return "".join(re.findall(r"\{(.)\}", mana))


def _one_of(options: list[str]) -> Output:
    examples = tuple(dict.fromkeys([options[0], options[len(options) // 3], options[-1]]))
    types = "".join(dict.fromkeys("".join(options)))
    return Output(examples, frozenset("".join(sorted(option)) for option in options), types)


def _counted(types: str, *examples: str) -> Output:
    return Output(examples, None, types, may_be_empty=True)


def _either(first: Output, second: Output) -> Output:
    possible = None if first.possible is None or second.possible is None else first.possible | second.possible
    examples = tuple(dict.fromkeys(first.examples + second.examples))
    return Output(examples, possible, first.types + second.types, first.may_be_empty or second.may_be_empty)


def _with_side_effect(effect: Effect, sentence: str) -> Effect:
    if sentence.startswith(("Spend this mana only", "This mana can't be spent")):
        return replace(effect, is_restricted=True)
    if found := re.fullmatch(r"~ deals (\d+) damage to you", sentence):
        return replace(effect, damage=int(found[1]))
    if found := re.fullmatch(r"You gain (\d+) life", sentence):
        return replace(effect, gain=int(found[1]))
    if found := re.fullmatch(r"If you control .*, you gain (\d+) life", sentence):
        return replace(effect, possible_gain=int(found[1]))
    if found := re.fullmatch(r"Each opponent gains (\d+) life", sentence):
        return replace(effect, life_changes=((OPPONENT, int(found[1])),))
    if found := re.fullmatch(r"Each player loses (\d+) life", sentence):
        return replace(effect, life_changes=((YOU, -int(found[1])), (OPPONENT, -int(found[1]))))
    if found := re.fullmatch(rf"Put ({NUMBER}) (\S+) counters? on ~", sentence):
        return replace(effect, events=(f'~ counters "{found[2]}" 0 -> {number(found[1])}',))
    if found := re.fullmatch(rf"You get ({NUMBER}) poison counters?", sentence):
        return replace(effect, events=(f"{YOU} poison 0 -> {number(found[1])}",))
    if sentence == "You gain X life":
        return replace(effect, life_changes=((YOU, VARIABLE),))
    if sentence == "Choose a player":
        return replace(effect, events=(f"{YOU} choose player {YOU}",))
    raise NotUnderstood(sentence)
