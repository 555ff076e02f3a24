"""The 19 numbered checks (section 14). Importing a module registers its rules."""

from . import comparisons, events, references, sequence

__all__ = ["comparisons", "events", "references", "sequence"]
