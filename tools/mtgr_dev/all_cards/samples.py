"""A right record, and what is needed to make wrong ones from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from .scene import Way


@dataclass(frozen=True)
class Sample:
    kind: str  # what sort of legitimate record it is
    way: Way
    text: str
    subject: str | None = None  # the card whose cast or ability is to be broken, if any is
    # Whether a changed payment, or changed mana that is added, might be right after all
    may_pay: Callable[[Sequence[str]], bool] = lambda mana: False
    may_add: Callable[[Sequence[str]], bool] = lambda mana: False
    # The same record in the other ways of giving an ability's text: what stands in place of what
    other_ways: Mapping[Way, tuple[str, str]] = field(default_factory=dict)
