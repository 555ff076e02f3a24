"""The events of a trail, and their JSON form (docs/trail.md)."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from mtgr_reference import record as r
from mtgr_reference import spelling

from .origins import Portion

_JSON_NAMES = {"for_": "for", "from_": "from"}


@dataclass(kw_only=True)
class Event:
    kind: ClassVar[str]

    line: int
    step: str
    player: str
    mana: list[r.ManaType] = field(default_factory=list)
    replacements: list[str] = field(default_factory=list)
    complete: bool  # false where the file may have left some of its lines out

    def as_json(self) -> dict[str, Any]:
        fields = {_JSON_NAMES.get(name, name): value for name, value in vars(self).items()}
        return {"event": self.kind, **fields, "mana": spelling.symbols(self.mana)}


@dataclass(kw_only=True)
class Made(Event):
    kind = "made"

    source: str
    by: r.Id | None
    restriction: str | None = None
    costs: list[str] = field(default_factory=list)  # other than mana
    effects: list[str] = field(default_factory=list)


@dataclass(kw_only=True)
class Paid(Event):
    kind = "paid"

    for_: str
    from_: list[Portion] = field(default_factory=list)
    announcements: list[str] = field(default_factory=list)
    cost_changes: list[dict[str, str]] = field(default_factory=list)
    costs: list[str] = field(default_factory=list)  # other than mana


@dataclass(kw_only=True)
class Lost(Event):
    kind = "lost"

    cause: str
    from_: list[Portion]


@dataclass(kw_only=True)
class Carried(Event):
    kind = "carried"

    into: str
    from_: list[Portion]
