"""What an implementation can be. Each role's module holds its cases, its request, its judge and its verdict.

No other module spells a role's name: it asks these objects.
"""

from .answers import BREAKDOWNS
from .base import CaseRole, Role
from .client import Client
from .converter import CONVERTER
from .parser import PARSER
from .validator import VALIDATOR
from .viewer import VIEWER
from .writer import WRITER

CASE_ROLES: tuple[CaseRole, ...] = (VALIDATOR, PARSER, WRITER, VIEWER)
ROLES: dict[str, Role] = {role.name: role for role in (*CASE_ROLES, CONVERTER)}
REASONS = {reason: words for role in CASE_ROLES for reason, words in role.reasons.items()} | BREAKDOWNS


def roles_of(client: Client) -> list[CaseRole]:
    return [role for role in CASE_ROLES if role.is_played_by(client.capabilities)]


def split_test_id(test_id: str) -> tuple[Role, str]:
    """Its role, and its case or item."""
    role = next((role for role in ROLES.values() if role.prefix and test_id.startswith(role.prefix)), VALIDATOR)
    return role, test_id.removeprefix(role.prefix)
