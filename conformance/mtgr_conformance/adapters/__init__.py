"""Ways to reach an implementation. An adapter carries requests and replies, and knows nothing of their meaning."""

from ..config.settings import Implementation
from ..errors import UserError
from .base import Adapter

__all__ = ["Adapter", "start_adapter"]


def start_adapter(impl: Implementation) -> Adapter:
    """The caller closes it. Each kind is imported only when used, to keep start-up short."""
    if impl.is_converter:
        raise UserError("files: names a converter's output, and this command needs a program that it can give files to")
    if impl.kind == "cmd":
        from .command import CommandAdapter

        return CommandAdapter(impl, impl.target)
    if impl.kind == "server":
        from .process import command_line
        from .server import ServerAdapter

        return ServerAdapter(impl, command_line(impl.target, impl.base))
    if impl.kind == "node":
        from .node import NodeAdapter

        return NodeAdapter(impl, impl.target)
    from .python import PythonAdapter

    return PythonAdapter(impl)
