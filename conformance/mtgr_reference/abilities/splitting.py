"""From a text to the abilities in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..symbols import ManaCost
from .costs import ActivationCost, read_cost
from .effects import DELAYED_TRIGGER, Effect, read_effect, uses_library

LONGEST_TEXT = 4_000  # characters. No real card has more, and nothing is read from a text that does.

_QUOTATION = re.compile('"([^"]*)"?')
_TOKENS_ABILITY = re.compile(
    r'(?:(?<=token with )|(?<=tokens with )|(?<=artifact with ))"[^"]*"|"[^"]{0,60}this token:[^"]*"'
)
_REMINDER = re.compile(r"\(([^()]*)\)?")
_KEYWORDS_REMINDER = re.compile(r"(?<=[\w}]) \([A-Z{][^()]*\.\)(?=$|\n| [^a-z])")
_LAND_TYPES_ABILITY = re.compile(r"\((\{T\}: Add [^()]*)\)")
_CONTINUED_LINE = re.compile(r"\n(?=•|[0-9][^\n:]*\|[^\n:]*(?:\n|$))")  # a mode, or a row of a die's table
_SENTENCE_END = re.compile(r'(?<=[.!"]) +(?=[^a-z ])')
_TRIGGER = re.compile(r"\b(?:When|[Ww]henever|[Aa]t the beginning of (?!the next turn's upkeep\.))|^At |^[IV, ]+ — ")
_ON_MANA = re.compile(r"\bfor (?:mana|\{)|mana abilit|causes you to add|mana is added|\badds? [^,]*, (?:\w+ ){0,2}add")
_LOYALTY = re.compile(r"(?:^| )\[?(?:[-+−][0-9X]+|0)\]?$")  # noqa: RUF001 (cards print a minus sign)
# A power-up ability costs less in the turn that its source enters, which only its reminder says.
_COST_MAY_CHANGE = re.compile(r"\bcosts? [^.]*\b(?:less|more) to activate|[Rr]educe (?:the|its|this) cost|Power-up —")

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


@dataclass(frozen=True)
class Ability:
    is_triggered: bool = False
    triggers_on_mana: bool = False
    cost: ActivationCost | None = None  # None if it has none, or none that is understood
    effect: Effect = field(default_factory=Effect)
    is_loyalty: bool = False
    is_keyword: bool = False
    cost_uses_library: bool = False

    @property
    def is_mana_ability(self) -> bool:
        """Of an activated ability (CR 605.1a)."""
        uses_library = self.cost_uses_library or self.effect.mentions_library
        return self.effect.could_add_mana and not (self.effect.mentions_target or self.is_loyalty or uses_library)


UNKNOWN = Ability()


@dataclass(frozen=True)
class AbilityText:
    """The abilities that a text could stand for, by the kind that the record gives. Each list has at least one."""

    mana: Sequence[Ability] = (UNKNOWN,)
    activated: Sequence[Ability] = (UNKNOWN,)
    triggered: Sequence[Ability] = (UNKNOWN,)

    def of_kind(self, kind: str | None) -> Sequence[Ability]:
        return self.mana if kind == "mana" else self.triggered if kind == "triggered" else self.activated


def read_text(text: str | None, source_name: str | None) -> AbilityText:
    if text is None or len(text) > LONGEST_TEXT:
        return AbilityText()
    text = _with_own_name_hidden(text, source_name).translate(str.maketrans("“”’", '""\''))  # noqa: RUF001
    own = list(_abilities(text))
    # An ability in quotation marks or in a reminder may be the source's too, unless it is plainly a token's.
    others = _asides(_TOKENS_ABILITY.sub('""', text))
    mana = [ability for ability in own + others if _could_be_mana_ability(ability)]
    activated = [ability for ability in own if not ability.is_triggered]
    if activated:
        activated += [ability for ability in others if not ability.is_triggered]
    return AbilityText(
        mana=mana
        or [ability for ability in _asides(text) if _could_be_mana_ability(ability)]
        or activated
        or [UNKNOWN],
        activated=[ability for ability in activated if not ability.is_mana_ability] or activated or [UNKNOWN],
        triggered=[ability for ability in own + others if ability.is_triggered] or [UNKNOWN],
    )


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
        for first, *rest in _grouped(_SENTENCE_END.split(line)):
            yield from _read(first, rest, cost_may_change=bool(_COST_MAY_CHANGE.search(line)))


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
    else:
        yield from _keyword_abilities(first, cost_may_change)


def _keyword_abilities(text: str, cost_may_change: bool) -> Iterator[Ability]:
    for keyword, mana in _KEYWORD_COST.findall(text):
        cost = ManaCost(mana)
        is_plain = len(cost.symbols) == mana.count("{") and not cost_may_change
        yield Ability(cost=ActivationCost(cost, _KEYWORDS[keyword]) if is_plain else None, is_keyword=True)
    if _OTHER_KEYWORD.search(_KEYWORD_COST.sub("", text)):
        yield UNKNOWN
