"""What can safely be read from an ability's text."""

import re
from typing import NamedTuple

from .symbols import ManaCost

_QUOTATION = re.compile('"[^"]*"?|“[^”]*”?')
_PARENTHESES = re.compile(r"\([^)]*\)?")
_TRIGGER = re.compile(r"\(?(?:When|Whenever|At)\b")
_VARIABLE = re.compile(r"\bX\b|\} or | or \{|for each")
_PAY_LIFE = re.compile(r"Pay ([0-9]+) life")
_EXILE = re.compile(r"Exile (this card|.{1,80}?(?= from ))")
_NAMED_MOVE = re.compile(r"Sacrifice|Exile|Discard|Return|Mill")
_ONE_ADD = re.compile(r" Add [^.]*\.?\)?")
_NOT_ONLY_MANA = re.compile(r"target|mill|library|draw", re.IGNORECASE)
_LOYALTY = re.compile(r"\[?[-+−]?[0-9X]+\]?")  # noqa: RUF001 (cards print a minus sign)
_DEALS_DAMAGE = re.compile(r"deals? [^.]{0,40}damage")
_DAMAGES_YOU = re.compile(r"deals [0-9]+ damage to you\.")
_CONDITION = re.compile(r"\bif\b", re.IGNORECASE)
_RESTRICTION = re.compile("Spend this mana only|This mana can['’]t be spent")  # noqa: RUF001 (either apostrophe)


class ActivationCost(NamedTuple):
    mana: ManaCost
    taps_source: bool
    taps_others: bool
    sacrifices: bool
    exiles: str | None  # "this card", or in older wording the card's name
    moves_cards: bool
    life: int


class AbilityText(NamedTuple):
    cost: ActivationCost | None = None
    only_adds_mana: bool = False
    deals_damage: bool = False
    always_damages_you: bool = False
    restricts_mana: bool = False


def read_text(text: str | None) -> AbilityText:
    if text is None or "\n" in text:  # several lines may be several abilities
        return AbilityText()
    unquoted = _QUOTATION.sub("", text)
    own_words = _PARENTHESES.sub("", unquoted)
    before, colon, effect = unquoted.partition(":")
    activated = bool(colon) and not _TRIGGER.match(text)
    cost = before.rpartition("(")[2]
    return AbilityText(
        cost=_activation_cost(cost) if activated and not _VARIABLE.search(cost) else None,
        only_adds_mana=activated and _only_adds_mana(text, cost, effect),
        deals_damage=bool(_DEALS_DAMAGE.search(unquoted)),
        always_damages_you=bool(_DAMAGES_YOU.search(unquoted)) and not _CONDITION.search(text),
        restricts_mana=bool(_RESTRICTION.search(own_words)),
    )


def _only_adds_mana(text: str, cost: str, effect: str) -> bool:
    without_reminder = effect.partition(" (")[0] if effect.endswith(")") else effect
    return (
        bool(_ONE_ADD.fullmatch(without_reminder)) and not _NOT_ONLY_MANA.search(text) and not _LOYALTY.fullmatch(cost)
    )


def _activation_cost(cost: str) -> ActivationCost:
    exile = _EXILE.search(cost)
    return ActivationCost(
        ManaCost(cost),
        taps_source="{T}" in cost,
        taps_others="Tap " in cost,
        sacrifices="Sacrifice" in cost,
        exiles=exile[1] if exile else None,
        moves_cards=bool(_NAMED_MOVE.search(cost)),
        life=sum(map(int, _PAY_LIFE.findall(cost))),
    )
