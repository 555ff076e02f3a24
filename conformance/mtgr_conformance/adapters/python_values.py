"""Reads what a Python function returned into lists and dicts. This runs the implementation's code, too."""

import inspect
from collections.abc import AsyncIterable, Iterable, Mapping
from itertools import islice
from typing import Any

from .base import Breakdown, Shape

MAX_ENTRIES = 100_000  # of one list


def awaited(returned: Any) -> Any:
    if not inspect.isawaitable(returned) and not isinstance(returned, AsyncIterable):
        return returned
    import asyncio  # slow to import, and seldom needed

    async def finish() -> Any:
        if inspect.isawaitable(returned):
            return await returned
        entries = []
        async for entry in returned:
            entries.append(entry)
            if len(entries) > MAX_ENTRIES:
                break
        return entries

    return asyncio.run(finish())


def picked(value: Any, shape: Shape) -> Any:
    """A value of another shape is left as it is, for a schema to turn down."""
    if isinstance(shape, list) and isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        entries = list(islice(value, MAX_ENTRIES + 1))
        if len(entries) > MAX_ENTRIES:
            raise Breakdown("flood", f"it gave a list of more than {MAX_ENTRIES:,} entries")
        return [picked(entry, shape[0]) for entry in entries]
    if not isinstance(shape, dict):
        return value
    if isinstance(value, Mapping):
        return {key: picked(value[key], inner) for key, inner in shape.items() if key in value}
    if type(value).__module__ == "builtins" and not isinstance(value, Exception):
        return value
    fields = {key: picked(getattr(value, key), inner) for key, inner in shape.items() if hasattr(value, key)}
    return {**fields, "message": fields.get("message") or str(value)} if isinstance(value, Exception) else fields
