"""The command that runs one cause's tests again."""

import hashlib
import os
import shlex
from contextlib import suppress

import pytest

from ..errors import UserError
from ..files import write_atomically
from ..reports.causes import MAX_NODE_IDS, Cause


def command_for(config: pytest.Config, rerun: str, spec: str, cause: Cause) -> str:
    return f"{rerun} {shlex.quote(f'--impl={spec}')} {_list_in_cache(config, cause) or cause.arguments}"


def _list_in_cache(config: pytest.Config, cause: Cause) -> str | None:
    """No option selects the tests that share a message, so pytest is given a file that lists them."""
    is_read_elsewhere = os.environ.get("CI")
    if cause.selects_by_option or len(cause.outcomes) <= MAX_NODE_IDS or is_read_elsewhere:
        return None
    if not config.pluginmanager.has_plugin("cacheprovider"):
        return None
    listed = "".join(f"{node_id}\n" for node_id in cause.node_ids)
    name = hashlib.sha256(listed.encode(errors="replace")).hexdigest()[:8]
    with suppress(OSError, UserError, ValueError):  # a read-only project, or a cache on another drive
        path = config.cache.mkdir("mtgr") / f"{name}.txt"
        write_atomically(path, listed)
        return shlex.quote(f"@{os.path.relpath(path, config.invocation_params.dir)}")
    return None
