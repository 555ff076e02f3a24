"""The names of roles and capabilities, and how a test's id is made of a role and a case."""

from collections.abc import Collection

ROLES = ("validate", "parse", "write", "state")
STATE_PARTS = ("pools", "life", "trail", "board", "stack")
REPLAY_PARTS = ("pools", "life", "trail")  # what `replay` stands for
CAPABILITIES = ("validate", "bytes", "cards", "replay", "parse", "write", *STATE_PARTS)


def roles_of(capabilities: Collection[str]) -> tuple[str, ...]:
    """A validator's plain replay is graded in its own tests, and so makes no state role."""
    has_state = any(part in capabilities for part in STATE_PARTS)
    has_state |= "replay" in capabilities and "validate" not in capabilities
    return tuple(role for role in ROLES if (has_state if role == "state" else role in capabilities))


def state_parts_of(capabilities: Collection[str]) -> tuple[str, ...]:
    implied = REPLAY_PARTS if "replay" in capabilities else ()
    return tuple(part for part in STATE_PARTS if part in capabilities or part in implied)


def names_another_role(capabilities: Collection[str]) -> bool:
    """If not, the implementation is a validator without saying so."""
    return any(name in capabilities for name in ("parse", "write", *STATE_PARTS))


def id_of_test(role: str, case: str) -> str:
    return case if role == "validate" else f"{role}::{case}"
