"""The command that runs one cause's tests again."""

import hashlib
import os
import shlex
from contextlib import suppress

import pytest

from ..errors import UserError
from ..files import write_atomically
from ..private_paths import in_ci
from ..reports.causes import Cause


def command_for(config: pytest.Config, rerun: str, spec: str, cause: Cause) -> tuple[str, bool]:
    """The command, and whether it runs all of the cause's tests."""
    listed = None if cause.arguments_select_all else _list_in_cache(config, cause)
    command = f"{rerun} {shlex.quote(f'--impl={spec}')} {listed or cause.arguments}"
    return command, bool(listed) or cause.arguments_select_all


def _list_in_cache(config: pytest.Config, cause: Cause) -> str | None:
    """pytest's argument for a file that lists the tests."""
    is_read_elsewhere = in_ci()
    if is_read_elsewhere or not config.pluginmanager.has_plugin("cacheprovider"):
        return None
    listed = "".join(f"{node_id}\n" for node_id in cause.node_ids)
    name = hashlib.sha256(listed.encode(errors="replace")).hexdigest()[:8]
    with suppress(OSError, UserError, ValueError):  # a read-only project, or a cache on another drive
        path = config.cache.mkdir("mtgr") / f"{name}.txt"
        write_atomically(path, listed)
        return shlex.quote(f"@{os.path.relpath(path, config.invocation_params.dir)}")
    return None
