"""Decision 0033: hybrid and Phyrexian mana. Importing a module registers what it has."""

from . import shown  # noqa: F401
from .rules import DECISION

__all__ = ["DECISION"]
