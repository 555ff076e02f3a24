"""Replaces what is personal in a game: the players' names, comments, and the values of tags."""

import dataclasses
import re
from dataclasses import replace
from typing import Any

from mtgr_reference import GameState, card_facts, spelling
from mtgr_reference import record as r

from .draft import BOM, Draft, DraftFile, DraftLine, Unreadable

_STAND_INS = ("PlayerA", "PlayerB")
_PLAIN_TAGS = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "-", "Match": "1", "Game": "1"}
_IMPERSONAL_TAGS = ("Mtgr", "Result", "Format", "Omits", "Partial")
_PLAYER_TAGS = ("Player1", "Player2", "Perspective")
_PLAYER_FIELDS = ("player", "owner", "controller", "first", "adventure", "goaded")
_COMMENT_FIELDS = ("brace_comment", "line_comment")
_FREE_TEXT = {r.Escape: "text", r.Deck: "name", r.Incomplete: "reason", r.Extension: "args"}
_TAG = re.compile(rf"{BOM}?\[(\w+)")
# A string, even if it is not closed, or a comment
_TEXT = re.compile(r'"(?P<string>(?:[^"\\]|\\.)*+)"?|(?<= )(?:\{(?![WUBRGCSPX0-9/]+\})[^}]*|;.*)')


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


class _Anonymiser:
    def __init__(self, draft: Draft, keep_shape: bool) -> None:
        self._draft, self._keep_shape = draft, keep_shape
        names = GameState(draft.game()).player_names
        masks = [masked(name) for name in names]
        if masks[0] == masks[1]:
            masks[1] += "x"
        self._players = dict(zip(names, masks if keep_shape else _STAND_INS, strict=True))
        self._spelled_players = {spelling.string(old): spelling.string(new) for old, new in self._players.items()}
        self._facts = card_facts()

    def draft(self) -> Draft:
        head, body = map(self._head_line, self._draft.head), map(self._body_line, self._draft.body)
        return replace(self._draft, head=tuple(head), body=tuple(body))

    def _head_line(self, line: str) -> str:
        tag = _TAG.match(line)
        if not tag:
            return masked(line)
        name, rest = tag[1], line[tag.end() :]
        if name in _IMPERSONAL_TAGS:
            return line
        if name in _PLAYER_TAGS and rest[1:-1] in self._spelled_players:
            return f"{tag[0]}{rest[0]}{self._spelled_players[rest[1:-1]]}{rest[-1]}"
        return (
            f'{tag[0]} "{_PLAIN_TAGS[name]}"]'
            if name in _PLAIN_TAGS and not self._keep_shape
            else tag[0] + masked(rest)
        )

    def _body_line(self, line: DraftLine) -> DraftLine:
        if isinstance(line, Unreadable):
            return replace(line, text=self._unreadable(line.text))
        anonymous: DraftLine = self._value(line)
        return anonymous

    def _unreadable(self, text: str) -> str:
        """Nothing is known of its parts, so only the names of cards are left as they are."""
        if not re.match("[0-9-]", text):
            return masked(text)

        def hide(match: re.Match[str]) -> str:
            is_card = match["string"] and self._facts.get(match["string"])
            return self._spelled_players.get(match[0]) or (match[0] if is_card else masked(match[0]))

        return self._without_names(_TEXT.sub(hide, text))

    def _value(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        if not dataclasses.is_dataclass(value) or isinstance(value, type):
            return value
        names = [field.name for field in dataclasses.fields(value)]
        return replace(value, **{name: self._field(value, name, getattr(value, name)) for name in names})

    def _field(self, owner: object, name: str, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._field(owner, name, item) for item in value)
        if not isinstance(value, str):
            return self._value(value)
        if name in _PLAYER_FIELDS or (isinstance(owner, r.Search) and name == "of"):
            return self._players.get(value, masked(value))
        if name in _COMMENT_FIELDS or _FREE_TEXT.get(type(owner)) == name:
            return masked(value) if self._keep_shape else "text"
        is_typed_in = isinstance(
            owner, (r.ModeChoice, r.CostChoice, r.OptionChoice, r.TypeChoice, r.Zone, r.Restriction)
        )
        return self._without_names(value) if is_typed_in and name in ("text", "label") else value

    def _without_names(self, text: str) -> str:
        names = "|".join(re.escape(name) for name in self._players if re.search(r"\w", name))
        return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda match: self._players[match[0]], text) if names else text
