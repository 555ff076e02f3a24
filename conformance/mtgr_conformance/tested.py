"""What a run can say of an implementation, beside its outcomes."""

from collections.abc import Mapping
from typing import NamedTuple


class Tested(NamedTuple):
    name: str | None  # what the implementation calls itself
    version: str | None
    capabilities: tuple[str, ...]
    roles: tuple[str, ...]
    state_parts: tuple[str, ...]  # those compared, by state tests or in a validator's plain replay
    notes: tuple[str, ...] = ()
    stopped: str | None = None  # why some tests were not run
    planned: Mapping[str, int] = {}  # for each role, the tests that the selection has
