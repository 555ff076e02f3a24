"""Decision 0006: the mana trail. Each item has a module, and importing it registers its rules."""

from . import abilities, adding, costs, effects, losing, restrictions, shown, spending  # noqa: F401
from .state import DECISION

__all__ = ["DECISION"]
