"""What a case is about, and whether a viewer's answer said anything of that. If not, its agreement shows nothing."""

import re
from collections.abc import Collection, Iterator

from ...corpus import Case
from ...corpus.catalogue import FORMAT
from ..records import text_of
from .boards import OPTIONAL_FIELDS, STACK_OBJECTS, Fields
from .checkpoints import KEYS_OF_PARTS
from .frames import Frame, alongside

# The parts and fields in which an item shows. Any one of them will do.
_OF_ITEMS = {
    "0006.1": ("trail", "stack"),
    "0006.2": ("trail",),
    "0006.3": ("pools", "trail"),
    "0006.4": ("pools", "trail"),
    "0006.5": ("life", "board"),
    "0006.6": ("pools",),
    "0006.7": ("trail",),
    "0033.1": ("choices", "trail"),
    "0033.2": ("trail",),
    "0033.3": ("life", "trail"),
    "0033.4": ("choices", "trail"),
    "0033.5": ("choices", "trail"),
    "format.6": ("stack",),
    "format.7": ("board",),
    "format.10": ("board", "life"),
    "format.11": ("pools",),
    "format.14": ("stack",),
}
_OF_OTHER_CHECKS = ("board", "stack")
# A case on a numbered check is also about each of these that its lines bear on, even if it ends up empty.
_WORDS_OF_FIELDS = {
    "life": r" life \S+ -> ",
    "pools": r" add \{",
    "with": r" with #",
    "adventure": r" adventure | stack -> exile",
    "companion": r" outside ",
    "goaded": r"goad",
    "position": r" library.* (top|bottom)\b",
    "fused": r" fused",
    "choices": r"#\d+ +(choose|target) ",
    STACK_OBJECTS: r" (face|control|identify) |copy ",
}
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"')


def unreported_point(case: Case, all_checkpoints: list[Frame], reported: Collection[str]) -> str | None:
    """`reported` has the parts and fields that were compared. Only what the case states can be its point."""
    stated = parts_in(all_checkpoints) | {name for frame in all_checkpoints for name in _fields_in(frame)}
    is_of_a_check = case.item.decision == FORMAT
    needed = [name for name in _OF_ITEMS.get(case.item.id, _OF_OTHER_CHECKS * is_of_a_check) if name in stated]
    needed = needed or sorted(parts_in(case.replay))
    if needed and not any(name in reported for name in needed):
        return " or ".join(needed)
    missing = [name for name in _WORDS_OF_FIELDS if is_of_a_check and name in stated and name not in reported]
    words = _STRING.sub("", text_of(case)) if missing else ""
    return next((name for name in missing if re.search(_WORDS_OF_FIELDS[name], words)), None)


def parts_in(checkpoints: list[Frame]) -> set[str]:
    return {part for part, key in KEYS_OF_PARTS.items() if any(key in frame for frame in checkpoints)}


def fields_compared(checkpoints: list[Frame], replay: list[Frame]) -> set[str]:
    """Of those that a viewer need not give. One counts if it is given, and left out only where it is empty."""
    given, left_out = {STACK_OBJECTS}, set()
    for frame in replay:
        given.update(*filter(None, frame.get("state", {}).get("objects", {}).values()))
    for checkpoint, shown in alongside(checkpoints, replay):
        for id, wanted in _objects_in(checkpoint):
            got = shown["state"]["objects"].get(id)
            left_out |= {name for name in OPTIONAL_FIELDS if wanted.get(name) and name not in (got or ())}
            if got is None and "id" in wanted:
                left_out.add(STACK_OBJECTS)
    return {name for frame in checkpoints for name in _fields_in(frame)} & given - left_out


def _objects_in(checkpoint: Frame) -> Iterator[tuple[str, Fields]]:
    yield from checkpoint.get("board", {}).get("objects", {}).items()
    yield from ((entry["id"], entry) for entry in checkpoint.get("stack", ()))


def _fields_in(checkpoint: Frame) -> set[str]:
    fields = {name for _, wanted in _objects_in(checkpoint) for name in OPTIONAL_FIELDS if name in wanted}
    return fields | {STACK_OBJECTS} if checkpoint.get("stack") else fields
