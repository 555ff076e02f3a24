"""Exemptions: the named reasons for which a rule gives way.

Each has an id, so that `mtgr-conformance power` can take it away and see whether the corpus notices.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec

P = ParamSpec("P")

EXEMPTIONS: dict[str, str] = {}  # each id, and what it allows

_is_granted: ContextVar[Callable[[str], bool]] = ContextVar("is_granted", default=lambda id: True)


def exemption(predicate: Callable[P, bool], requirement: str | None = None) -> Callable[P, bool]:
    """Registers a predicate. Its name gives the id, and its docstring says what it allows."""
    name = predicate.__name__.strip("_").replace("_", "-")
    id = f"{requirement}/{name}" if requirement else name
    description = " ".join((predicate.__doc__ or "").split())
    if EXEMPTIONS.setdefault(id, description) != description:
        raise ValueError(f"two exemptions have the id {id}")

    @wraps(predicate)
    def applies(*args: P.args, **kwargs: P.kwargs) -> bool:
        return predicate(*args, **kwargs) and _is_granted.get()(id)

    return applies


@contextmanager
def granting_exemptions(is_granted: Callable[[str], bool]) -> Iterator[None]:
    """Within the block, an exemption that applies counts only if `is_granted(id)`."""
    token = _is_granted.set(is_granted)
    try:
        yield
    finally:
        _is_granted.reset(token)
