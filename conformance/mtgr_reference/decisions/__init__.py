"""The levels above core: one module or package of rules for each design decision."""

from typing import Any

from . import d0006_mana, d0033_split_symbols
from .decision import Decision

DECISIONS: list[Decision[Any]] = [d0006_mana.DECISION, d0033_split_symbols.DECISION]
