"""What can safely be read from an ability's text. Where a wording is not understood in full, nothing is read from it.

A writer may give the one ability, or the whole card with its lines joined by line breaks or by spaces. So a text yields
the abilities that it could stand for, and a record has to fit at least one of them.
"""

from .costs import ActivationCost
from .effects import Effect
from .outputs import Output
from .splitting import UNKNOWN, Ability, AbilityText, is_readable, read_spell, read_text

__all__ = [
    "UNKNOWN",
    "Ability",
    "AbilityText",
    "ActivationCost",
    "Effect",
    "Output",
    "is_readable",
    "read_spell",
    "read_text",
]
