"""Comparing an entry of a keyframe or snapshot with the state."""

from typing import Any

from .. import record as r
from .. import wording
from ..rules import Fault


def difference(entry: r.Line[Any], subject: str, **fields: tuple[object, object]) -> Fault | None:
    """Each field is its value in the entry, and its value in the state."""
    differences = [
        f"{name} is {wording.value(written)} here, but {wording.value(replayed)} in the replay"
        for name, (written, replayed) in fields.items()
        if written != replayed
    ]
    return Fault(f"{subject} on line {entry.number}: {'; '.join(differences)}") if differences else None
