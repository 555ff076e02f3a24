"""Starts an implementation and finds its capabilities: from the config, its own list, and a module's functions."""

from collections.abc import Collection

from ..adapters import start_adapter
from ..adapters.base import Adapter, Breakdown, ModuleAdapter, StartError
from ..config.settings import Implementation
from ..errors import suggestion
from ..excerpts import clipped
from . import CASE_ROLES, validator, viewer
from .client import Client

_VALIDATE, _REPLAY = validator.VALIDATE.name, viewer.REPLAY.name
_OF_OTHER_ROLES = {name for role in CASE_ROLES if role is not validator.VALIDATOR for name in role.capabilities}
_ALL = (_VALIDATE, *validator.OPTIONAL_CAPABILITIES, *sorted(_OF_OTHER_ROLES))
_ANOTHER_REPLAY = (
    "replay is not tested, as it does not seem to take a file's text. That is no fault. "
    "If it is meant to, list replay in its capabilities"
)


def connect(impl: Implementation) -> Client:
    """The caller closes the client."""
    try:
        adapter = start_adapter(impl)
        try:
            return _module(impl, adapter) if isinstance(adapter, ModuleAdapter) else _program(impl, adapter)
        except BaseException:
            adapter.close()
            raise
    except StartError as error:
        raise error.of(impl.printed_spec) from None
    except Breakdown as breakdown:
        cause = f"after it had loaded, {breakdown.detail}\n{breakdown.stderr}"
        raise StartError(cause, "importing it must leave the process running").of(impl.printed_spec) from None


def _names_another_role(capabilities: Collection[str]) -> bool:
    """If not, the implementation is a validator without saying so."""
    return not _OF_OTHER_ROLES.isdisjoint(capabilities)


def _program(impl: Implementation, adapter: Adapter) -> Client:
    own = {"bytes", *adapter.takes(_VALIDATE)} if adapter.declared is None else set(adapter.declared)
    capabilities = own if impl.capabilities is None else set(impl.capabilities)
    # The config cannot take validate from a server whose handshake lists it, as it cannot from a module.
    if _VALIDATE in own or not _names_another_role(capabilities if adapter.declared is None else own):
        capabilities.add(_VALIDATE)
    if (impl.pattern or impl.reject_exit_codes) and (in_json := capabilities - {_VALIDATE, "bytes", "cards"}):
        name = min(in_json)
        raise StartError(f"{name} needs an answer in JSON", f"drop {name}, or `pattern` and `reject-exit-codes`")
    return Client(impl, adapter, capabilities, {})


def _module(impl: Implementation, adapter: ModuleAdapter) -> Client:
    # Another name than validate may be one of several implementations in the module, so nothing is found beside it.
    named = None if adapter.named_function == _VALIDATE else adapter.named_function
    if impl.capabilities is None and not named:
        capabilities, notes = _own_list(adapter.declared or [])
    else:
        capabilities, notes = set(impl.capabilities or ()), []
    declared = [role for role in CASE_ROLES if capabilities.intersection([role.operation.name, *role.capabilities])]
    functions = {role.operation.name: role.operation.name for role in declared}
    if named:
        serves_another_role = len(functions) == 1 and _names_another_role(capabilities)
        functions[next(iter(functions)) if serves_another_role else _VALIDATE] = named
    elif found := [name for name in validator.FUNCTIONS if adapter.has(name)]:
        functions.pop(_VALIDATE, None)
        functions |= {name: name for name in found}
    _require(functions or {_VALIDATE: _VALIDATE}, adapter)

    validating = [functions[op] for op in validator.FUNCTIONS if op in functions]
    if validating:
        capabilities.add(_VALIDATE)
    if validating and impl.capabilities is None:
        if validator.VALIDATE_BYTES in functions:
            capabilities.add("bytes")
        if any("cards" in adapter.takes(function) for function in validating):
            capabilities.add("cards")
        if not named and _REPLAY not in functions and adapter.has(_REPLAY):
            if viewer.replays_text(adapter):
                capabilities.add(_REPLAY)
                functions[_REPLAY] = _REPLAY
            else:
                notes.append(_ANOTHER_REPLAY)
    return Client(impl, adapter, capabilities, functions, notes)


def _own_list(declared: list[str]) -> tuple[set[str], list[str]]:
    """A package may export a list called capabilities for reasons of its own, so only a near miss is an error."""
    unknown = [name for name in declared if name not in _ALL]
    for name in unknown:
        if hint := suggestion(name, _ALL):
            raise StartError(f"there is no capability {name}{hint}", "`capabilities` in the config replaces its list")
    notes = [f"ignored in its capabilities: {clipped(', '.join(unknown), 200)}"] if unknown else []
    return set(declared).difference(unknown), notes


def _require(functions: dict[str, str], adapter: ModuleAdapter) -> None:
    for op, function in functions.items():
        if not adapter.has(function):
            hint = f"define {function}, or leave out the capability that needs it"
            if op == _VALIDATE:
                hint = f"define {function}(text); a parser, writer or viewer lists its `capabilities` instead"
            raise StartError(adapter.lacks(function), hint)
