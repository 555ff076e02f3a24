"""The levels above core: one module of rules for each design decision. Importing a module registers its rules."""

from . import d0006_mana, d0033_split_symbols

__all__ = ["d0006_mana", "d0033_split_symbols"]
