"""Ways to reach an implementation. Each turns a file's bytes into an Answer, whatever the implementation does."""

from ..config import Implementation
from .base import Adapter, StartError

__all__ = ["Adapter", "open_adapter"]


def open_adapter(impl: Implementation) -> Adapter:
    """Start the implementation. The caller closes the adapter."""
    kind, target = impl.kind, impl.adapter.partition(":")[2]
    adapter: Adapter
    try:
        # Each kind is imported only when used, to keep start-up short.
        if kind == "cmd":
            from .command import CommandAdapter

            adapter = CommandAdapter(impl, target)
        elif kind in ("server", "node"):
            from .server import ServerAdapter

            adapter = ServerAdapter(impl, kind, target)
        else:
            from .python import PythonAdapter

            adapter = PythonAdapter(impl)
    except StartError as error:
        raise error.of(impl.spec) from None
    if impl.capabilities is not None:
        adapter.capabilities = set(impl.capabilities)
    adapter.version = impl.version or adapter.version
    return adapter
