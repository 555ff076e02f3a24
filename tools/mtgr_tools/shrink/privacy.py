"""Replaces what is personal in a game: the players' names, comments, source ids, and the values of tags."""

import dataclasses
import re
from dataclasses import replace
from typing import Any

from mtgr_reference import GameState, card_facts, spelling
from mtgr_reference import record as r

from ..records import TAGS
from .draft import BOM, Draft, DraftFile, DraftLine, Unreadable

_STAND_INS = ("PlayerA", "PlayerB")
_PLAIN_TAGS = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "-", "Match": "1", "Game": "1"}
_IMPERSONAL_TAGS = ("Mtgr", "Result", "Format", "Omits", "Partial")
_PLAYER_TAGS = ("Player1", "Player2", "Perspective")
_PLAYER_FIELDS = ("player", "owner", "controller", "first", "adventure", "goaded")
_TEXT_TYPES = (str, str | None, tuple[str, ...])  # of a field that is not a choice among the format's own words
_MANA_FIELDS = ("old", "new", "symbol")
_COMMENT_FIELDS = ("brace_comment", "line_comment")
_FREE_TEXT = {r.Escape: "text", r.Deck: "name", r.Incomplete: "reason", r.Extension: "args", r.Keyword: "keyword"}
_ANYONE = ("you", "opponent", "player")  # as a player's name these tell nothing, and rules text is full of them
_TAG = re.compile(rf"{BOM}?\[(\w+)")
_PLAIN_VALUE = re.compile(r' "[\w ./*-]*"\]')
_KEYWORDS = """
    ability activated add adventure amount ante artifact as attach attached attack attackers attacking battle
    battlefield become beginning black block blockers blue bottom by card cast cease choice choose cleanup clock color
    combat command companion concede control controller copy cost countered counters creature damage day deck declare
    delayed destroy discard disconnect draw duration effect emblem empty enchantment end exile face first fizzle from
    fused game goad goaded graveyard green hand hidden identify if in incomplete intervening keep keyframe kindred land
    library life look lore lose loyalty main mana mill mode move mulligan name new night no none number object of
    opening option order outside owner pass pay planeswalker play player plot poison pool postcombat precombat pregame
    prevented print priority pt red replacement resolve restriction reveal roll round rule sacrifice sba search shuffle
    side source special src stack suspend symbol tap tapped target token top transform trigger triggered turn type
    types unattach unknown untap untracked upkeep white win with x
"""
_IMPERSONAL = (
    r"\{[WUBRGCSPX0-9/]+\}",  # mana
    r"#h?\d{1,4}(?!\d)",  # an ID
    r"(?<!\S)[-+$d]?\d{1,3}(?:/-?\d{1,3})?(?!\S)",  # a small number, glyph, die or pt
    r"(?<!\S)\d{1,4}:\d\d(?:\.\d{1,4})?(?!\S)",  # a time
    rf"(?:{'|'.join(_KEYWORDS.split())})(?![^\W\d])",
)
_STRING = r'"(?P<string>(?:[^"\\]|\\.)*+)"?'  # even if it is not closed
_COMMENT_WORD_OR_NUMBER = r"\{[^}]*|;.*|[^\W\d]+|\d+"
_PART = re.compile(f"{_STRING}|(?P<impersonal>{'|'.join(_IMPERSONAL)})|{_COMMENT_WORD_OR_NUMBER}")


def anonymised(file: DraftFile, *, keep_shape: bool) -> DraftFile:
    """With `keep_shape`, they are masked instead, for a fault that lies in how they are spelled."""
    return replace(file, games=tuple(_Anonymiser(game, keep_shape).draft() for game in file.games))


def masked(text: str) -> str:
    """Keeps the length, punctuation and escapes, and how many bytes each character takes."""

    def mask(match: re.Match[str]) -> str:
        character = match[0]
        if character.isascii():
            return "0" if character.isdigit() else "X" if character.isupper() else "x"
        return {2: "é", 3: "あ", 4: "𠀀"}[len(character.encode())]

    return re.sub(r"(?<!\\)[^\W_]", mask, text)


def _mentions(name: str) -> re.Pattern[str]:
    """A long name in any case, even inside a word; and each word of a name, as it is spelled there."""
    words = [word for word in re.findall(r"[^\W_]{2,}", name) if word.lower() not in _ANYONE]
    whole = [f"(?i:{re.escape(name)})"] if words and len(name) > 3 else []
    return re.compile("|".join([*whole, *(rf"(?<![^\W_]){word}(?![^\W_])" for word in words)]) or "(?!)")


class _Anonymiser:
    def __init__(self, draft: Draft, keep_shape: bool) -> None:
        self._draft, self._keep_shape = draft, keep_shape
        names = GameState(draft.game()).player_names
        masks = [masked(name) for name in names]
        if masks[0] == masks[1]:
            masks[1] += "x"
        self._players = dict(zip(names, masks if keep_shape else _STAND_INS, strict=True))
        self._spelled_players = {spelling.string(old): spelling.string(new) for old, new in self._players.items()}
        self._mentions = {name: _mentions(name) for name in sorted(names, key=len, reverse=True)}
        self._facts = card_facts()

    def draft(self) -> Draft:
        head, body = map(self._head_line, self._draft.head), map(self._body_line, self._draft.body)
        return replace(self._draft, head=tuple(head), body=tuple(body))

    def _head_line(self, line: str) -> str:
        tag = _TAG.match(line)
        if not tag:
            return masked(line)
        name, rest = tag[1], line[tag.end() :]
        if name in _IMPERSONAL_TAGS and _PLAIN_VALUE.fullmatch(rest):
            return tag[0] + (self._without_names(rest) if name == "Format" else rest)
        if name in _PLAYER_TAGS and rest[1:-1] in self._spelled_players:
            return f"{tag[0]}{rest[0]}{self._spelled_players[rest[1:-1]]}{rest[-1]}"
        if name in _PLAIN_TAGS and not self._keep_shape:
            return f'{tag[0]} "{_PLAIN_TAGS[name]}"]'
        return (tag[0] if name in TAGS else self._without_names(tag[0])) + masked(rest)

    def _body_line(self, line: DraftLine) -> DraftLine:
        if isinstance(line, Unreadable):
            return replace(line, text=self._unreadable(line.text))
        anonymous: DraftLine = self._value(line)
        return anonymous

    def _unreadable(self, text: str) -> str:
        """Nothing is known of its parts, so only the format's own tokens and the names of cards are kept."""
        if not re.match("[0-9-]", text):
            return masked(text)

        def hide(part: re.Match[str]) -> str:
            is_impersonal = part["impersonal"] or (part["string"] and self._facts.get(part["string"]))
            return self._spelled_players.get(part[0]) or (part[0] if is_impersonal else masked(part[0]))

        return _PART.sub(hide, text)

    def _value(self, value: Any) -> Any:
        if not dataclasses.is_dataclass(value) or isinstance(value, type):
            return value
        fields = dataclasses.fields(value)
        return replace(value, **{each.name: self._field(value, each, getattr(value, each.name)) for each in fields})

    def _field(self, owner: object, field: dataclasses.Field[Any], value: Any) -> Any:
        name = field.name
        if isinstance(value, tuple):
            return tuple(self._field(owner, field, item) for item in value)
        if name == "args" and isinstance(value, int):  # an extension's number may be an account's
            return int("1" * len(str(value))) if self._keep_shape else 0
        if not isinstance(value, str):
            return self._value(value)
        if name in _PLAYER_FIELDS or (isinstance(owner, r.Search) and name == "of"):
            return self._players.get(value, masked(value))
        if name in _COMMENT_FIELDS or _FREE_TEXT.get(type(owner)) == name:
            return masked(value) if self._keep_shape else "text"
        if name == "src":
            return masked(value) if self._keep_shape else "source:0"
        is_text = field.type in _TEXT_TYPES and name not in _MANA_FIELDS
        return self._without_names(value) if is_text and not self._facts.get(value) else value

    def _without_names(self, text: str) -> str:
        for name, mentions in self._mentions.items():
            stand_in = self._players[name]
            # A counter's name must stay in lowercase.
            text = (stand_in.lower() if text.islower() else stand_in).join(mentions.split(text))
        return text
