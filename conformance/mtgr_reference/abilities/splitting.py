"""From a text to the abilities in it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..symbols import ManaCost
from .costs import ActivationCost, read_cost
from .effects import DELAYED_TRIGGER, Effect, read_effect, uses_library

# In characters. No real card has more, and nothing is read from a text that does. The patterns below may take
# quadratic time in one sentence, so the second bound is what keeps the whole linear.
_LONGEST_TEXT = 4_000
_LONGEST_SENTENCE = 420

_QUOTATION = re.compile('"([^"]*)"?')
_TOKENS_ABILITY = re.compile(
    r'(?:(?<=token with )|(?<=tokens with )|(?<=artifact with ))"[^"]*"|"[^"]{0,60}this token:[^"]*"'
)
_REMINDER = re.compile(r"\(([^()]*)\)?")
_KEYWORDS_REMINDER = re.compile(r"(?<=[\w}]) \([A-Z{][^()]*\.\)(?=$|\n| [^a-z])")
_LAND_TYPES_ABILITY = re.compile(r"\((\{T\}: Add [^()]*)\)")
_CONTINUED_LINE = re.compile(r"\n(?=•|[0-9][^\n:]*\|[^\n:]*(?:\n|$))")  # a mode, or a row of a die's table
_SENTENCE_END = re.compile(r'(?<=[.!"]) +(?=[^a-z ])')
_FULL_STOP = re.compile(r'(?<=[.!"]) +(?=[^a-z ])|\n')
_BEGINS_AS_ABILITY = re.compile(r"(?:[^—.]{1,40} — )?(?:When|At )|[^.:]*:")
_MENTIONS_MANA = re.compile(r"\b(?:[Aa]dds?|mana)\b")
_TRIGGER = re.compile(r"\b(?:When|[Ww]henever|[Aa]t the beginning of (?!the next turn's upkeep\.))|^At |^[IV, ]+ — ")
_ON_MANA = re.compile(
    r"\bfor (?:mana|\{)|(?<!isn't a )mana abilit|causes you to add|mana is added|\badds? [^,]*, (?:\w+ ){0,2}add"
)
_LOYALTY = re.compile(r"(?:^| )\[?(?:[-+−][0-9X]+|0)\]?$")  # noqa: RUF001 (cards print a minus sign)
# A power-up ability costs less in the turn that its source enters, which only its reminder says.
_COST_MAY_CHANGE = re.compile(r"\b(?:less|more) to activate|[Rr]educe (?:the|its|this) cost|Power-up —")

# Keywords that are activated abilities (CR 702), each with what it costs besides the mana that follows it
_KEYWORDS: dict[str, dict[str, int]] = {
    **{keyword: {} for keyword in ("Equip", "Fortify", "Reconfigure", "Level up", "Unearth", "Aura swap")},
    **{keyword: {"from hand": 1} for keyword in ("Cycling", "cycling", "Transmute")},
    **{keyword: {"exile source": 1} for keyword in ("Scavenge", "Embalm", "Eternalize", "Encore")},
    **{keyword: {"from battlefield": 1} for keyword in ("Ninjutsu", "ninjutsu", "Transfigure")},
    "Outlast": {"tap source": 1},
}
_KEYWORD_COST = re.compile(
    rf"({'|'.join(_KEYWORDS)})(?:(?<=Equip) [A-Za-z ]{{1,30}})? ((?:\{{[^{{}}]*\}})++)(?![,:]| or )"
)
# Any other keyword with a cost might be an activated ability, and so are these.
_OTHER_KEYWORD = re.compile(
    r"\w ?[— ](?:\{[^{}]*\})+(?: [A-Z{]| ?$)"
    rf"|\b(?:Crew|Saddle|Station|Craft|Reinforce)\b|(?:{'|'.join(_KEYWORDS)})(?:—| (?!only|abilit|cost)[{{a-z]| ?$)"
)


class Ability(NamedTuple):
    is_triggered: bool = False
    triggers_on_mana: bool = False
    cost: ActivationCost | None = None  # None if it has none, or none that is understood
    effect: Effect = Effect()
    is_loyalty: bool = False
    cost_uses_library: bool = False

    @property
    def is_mana_ability(self) -> bool:
        """CR 605.1a and 605.1b."""
        if not self.effect.could_add_mana or self.effect.mentions_target:
            return False
        if self.is_triggered:
            return self.triggers_on_mana
        return not (self.is_loyalty or self.cost_uses_library or self.effect.mentions_library)


UNKNOWN = Ability()


class AbilityText(NamedTuple):
    """The abilities that a text could stand for. They include those in quotation marks and in reminders."""

    for_mana: Sequence[Ability] = ()  # those that a writer might take for mana abilities
    activated: Sequence[Ability] = ()
    triggered: Sequence[Ability] = ()
    is_one_ability: bool = False  # it says nothing else, so it is not a whole card with other abilities
    mentions_mana: bool = True


def read_text(text: str | None, source_name: str | None) -> AbilityText:
    if text is None or not is_readable(text):
        return AbilityText()
    text = _plain(text, source_name)
    own = list(_abilities(text))
    # An ability in quotation marks or in a reminder may be the source's too, unless it is plainly a token's.
    both = own + _asides(_TOKENS_ABILITY.sub('""', text))
    has_activated = any(not ability.is_triggered for ability in own)
    return AbilityText(
        for_mana=list(filter(_could_be_mana_ability, both)) or list(filter(_could_be_mana_ability, _asides(text))),
        activated=[ability for ability in both if has_activated and not ability.is_triggered],
        triggered=[ability for ability in both if ability.is_triggered],
        is_one_ability=len(both) == 1 and bool(_BEGINS_AS_ABILITY.match(text)) and "\n" not in text,
        mentions_mana=bool(_MENTIONS_MANA.search(text)),
    )


def read_spell(text: str, name: str) -> Effect:
    """What an instant or sorcery does as it resolves. Nothing is read from one that sets up a trigger."""
    lines = _REMINDER.sub("", _QUOTATION.sub('""', _plain(text, name))).split("\n") if is_readable(text) else []
    sentences = [sentence for line in lines if ":" not in line for sentence in _SENTENCE_END.split(line.strip())]
    return Effect() if any(map(_TRIGGER.search, sentences)) else read_effect(sentences)


def is_readable(text: str) -> bool:
    return len(text) <= _LONGEST_TEXT and max(map(len, _FULL_STOP.split(text))) <= _LONGEST_SENTENCE


def _plain(text: str, name: str | None) -> str:
    return _with_own_name_hidden(text, name).translate(str.maketrans("“”’", '""\''))  # noqa: RUF001


def _asides(text: str) -> list[Ability]:
    reminders = _REMINDER.findall(_LAND_TYPES_ABILITY.sub("", _QUOTATION.sub('""', text)))
    asides = [*_QUOTATION.findall(text), *reminders]
    return [ability for aside in asides for ability in _abilities(aside) if ability is not UNKNOWN]


def _could_be_mana_ability(ability: Ability) -> bool:
    return ability.triggers_on_mana or (ability.effect.could_add_mana and not ability.is_triggered)


def _with_own_name_hidden(text: str, name: str | None) -> str:
    """A name may hold a comma, a colon or a full stop."""
    for face in (name or "").split(" // "):
        if re.search("[^A-Za-z]", face):
            text = text.replace(face, "~")
        if short := face.partition(",")[0]:
            text = re.sub(rf"(?<=[a-z.] ){re.escape(short)}(?=[,:.]| deals| from)", "~", text)
    return text


def _abilities(text: str) -> Iterator[Ability]:
    text = _LAND_TYPES_ABILITY.sub(r"\1", _QUOTATION.sub('""', text))
    text = _REMINDER.sub("", _KEYWORDS_REMINDER.sub("\n", text))
    for line in _CONTINUED_LINE.sub(" ", text).replace(" // ", "\n").split("\n"):
        line = " ".join(line.split())
        cost_may_change = bool(_COST_MAY_CHANGE.search(line))
        for first, *rest in _grouped(_SENTENCE_END.split(line)):
            yield from _read(first, rest, cost_may_change)


def _grouped(sentences: Sequence[str]) -> list[list[str]]:
    """A sentence with a cost, a trigger or a keyword begins an ability, and the others go with the one before."""
    groups: list[list[str]] = []
    for sentence in sentences:
        is_trigger = _TRIGGER.search(sentence) and not sentence.startswith(DELAYED_TRIGGER)
        if not groups or ":" in sentence or is_trigger or _has_keyword(sentence):
            groups.append([])
        groups[-1].append(sentence)
    return groups


def _has_keyword(text: str) -> bool:
    return bool(_KEYWORD_COST.search(text) or _OTHER_KEYWORD.search(text))


def _read(first: str, rest: list[str], cost_may_change: bool) -> Iterator[Ability]:
    trigger = _TRIGGER.search(first)
    cost_text, colon, effect = first.partition(":")
    if colon and not (trigger and trigger.start() < len(cost_text)):
        before, cost = read_cost(cost_text)
        yield from _keyword_abilities(before, cost_may_change)
        # What a trigger that it sets up does is not its own effect.
        sentences = [] if _TRIGGER.search(effect) else [effect.strip(), *rest]
        is_loyalty = bool(_LOYALTY.search(cost_text))
        yield Ability(
            cost=None if cost_may_change or is_loyalty else cost,
            effect=read_effect(sentences),
            is_loyalty=is_loyalty,
            cost_uses_library=uses_library(cost_text[len(before) if cost else 0 :]),
        )
    elif trigger:
        yield from _keyword_abilities(first[: trigger.start()], cost_may_change)
        effect = re.split(r", (?=(?:its controller|that player|you)? ?(?:may )?adds? )", first, maxsplit=1)[-1]
        is_conditional = re.search(r", (?:if|choose)\b", first)
        sentences = [f"If so, {effect}" if is_conditional else effect, *rest]
        yield Ability(is_triggered=True, triggers_on_mana=bool(_ON_MANA.search(first)), effect=read_effect(sentences))
        if _TRIGGER.search(first, trigger.end()):  # one trigger sets up another, so the record may mean either
            yield Ability(is_triggered=True, effect=Effect(could_add_mana=True))
    else:
        yield from _keyword_abilities(first, cost_may_change)


def _keyword_abilities(text: str, cost_may_change: bool) -> Iterator[Ability]:
    for keyword, mana in _KEYWORD_COST.findall(text):
        cost = ManaCost(mana)
        is_plain = len(cost.symbols) == mana.count("{") and not cost_may_change
        yield Ability(cost=ActivationCost(cost, _KEYWORDS[keyword]) if is_plain else None)
    if _OTHER_KEYWORD.search(_KEYWORD_COST.sub("", text)):
        yield UNKNOWN
