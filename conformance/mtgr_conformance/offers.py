"""Works out what an implementation offers: from the config, its own list, and a module's functions."""

from typing import NamedTuple

from mtgr_reference import FORMAT_VERSION

from .adapters.base import Adapter, Breakdown, ModuleAdapter, Rejection, Request, StartError
from .capabilities import CAPABILITIES, STATE_PARTS, names_another_role
from .config import Implementation
from .errors import suggestion
from .excerpts import clipped

_TRIAL_GAME = f"""\
[Mtgr "{FORMAT_VERSION}"]
[Event "?"]
[Site "?"]
[Date "2026.01.01"]
[Round "?"]
[Player1 "PlayerA"]
[Player2 "PlayerB"]
[Result "1-0"]
[Format "?"]
[Match "?"]
[Game "1"]
[Perspective "PlayerA"]

0:00 deck "PlayerA" unknown
0:00 pregame
0:00   keyframe
0:00     player "PlayerA" life 20 poison 0 library 60
0:00     player "PlayerB" life 20 poison 0 library 60
0:00   "PlayerB" concede
1-0
"""


class Offer(NamedTuple):
    capabilities: frozenset[str]
    functions: dict[str, str]  # of a module: the function for each operation
    notes: tuple[str, ...] = ()


def find_offer(impl: Implementation, adapter: Adapter) -> Offer:
    return _module_offer(impl, adapter) if isinstance(adapter, ModuleAdapter) else _program_offer(impl, adapter)


def _program_offer(impl: Implementation, adapter: Adapter) -> Offer:
    own = {"bytes", *adapter.takes("validate")} if adapter.declared is None else set(adapter.declared)
    capabilities = own if impl.capabilities is None else set(impl.capabilities)
    # The config cannot take validate from a server whose handshake offers it, as it cannot from a module.
    if "validate" in own or not names_another_role(capabilities if adapter.declared is None else own):
        capabilities.add("validate")
    if (impl.pattern or impl.reject_exit_codes) and (in_json := capabilities - {"validate", "bytes", "cards"}):
        name = min(in_json)
        raise StartError(f"{name} needs an answer in JSON", f"drop {name}, or `pattern` and `reject-exit-codes`")
    return Offer(frozenset(capabilities), {})


def _module_offer(impl: Implementation, adapter: ModuleAdapter) -> Offer:
    # Another name than validate may be one of several implementations in the module, so nothing is found beside it.
    named = None if adapter.named_function == "validate" else adapter.named_function
    if impl.capabilities is None and not named:
        capabilities, notes = _own_list(adapter.declared or [])
    else:
        capabilities, notes = set(impl.capabilities or ()), []
    functions: dict[str, str] = {op: op for op in ("validate", "parse", "write", "replay") if op in capabilities}
    if capabilities.intersection(STATE_PARTS):
        functions["replay"] = "replay"
    if named:
        serves_another_role = len(functions) == 1 and names_another_role(capabilities)
        functions[next(iter(functions)) if serves_another_role else "validate"] = named
    else:
        validators = {name: name for name in ("validate", "validate_bytes") if adapter.has(name)}
        if validators:
            functions.pop("validate", None)
        functions |= validators
    _require(functions or {"validate": "validate"}, adapter)

    validating = [functions[op] for op in ("validate", "validate_bytes") if op in functions]
    if validating:
        capabilities.add("validate")
    if validating and impl.capabilities is None:
        if "validate_bytes" in functions:
            capabilities.add("bytes")
        if any("cards" in adapter.takes(function) for function in validating):
            capabilities.add("cards")
        if not named and "replay" not in functions and adapter.has("replay"):
            if fault := _fault_in_trial(adapter):
                notes.append(f"replay is not tested, as it is not the documented replay(text). When tried, {fault}")
            else:
                capabilities.add("replay")
                functions["replay"] = "replay"
    return Offer(frozenset(capabilities), functions, tuple(notes))


def _own_list(declared: list[str]) -> tuple[set[str], list[str]]:
    """A package may export a list called capabilities for reasons of its own, so only a near miss is an error."""
    unknown = [name for name in declared if name not in CAPABILITIES]
    for name in unknown:
        if hint := suggestion(name, CAPABILITIES):
            raise StartError(f"there is no capability {name}{hint}", "`capabilities` in the config replaces its list")
    notes = [f"ignored in its capabilities: {clipped(', '.join(unknown), 200)}"] if unknown else []
    return set(declared).difference(unknown), notes


def _require(functions: dict[str, str], adapter: ModuleAdapter) -> None:
    for op, function in functions.items():
        if not adapter.has(function):
            hint = f"define {function}, or leave out the capability that needs it"
            if op == "validate":
                hint = f"define {function}(text); a parser, writer or viewer lists its `capabilities` instead"
            raise StartError(adapter.lacks(function), hint)


def _fault_in_trial(adapter: ModuleAdapter) -> str | None:
    """A function that is only called replay may be anything: the public parser's takes a parsed game."""
    try:
        returned = adapter.send(Request("replay", "text", _TRIAL_GAME, shape=[None])).value
    except Breakdown as breakdown:
        return clipped(breakdown.detail.partition("\n")[0], 200)
    except Rejection:
        return "it raised an exception"
    return None if isinstance(returned, list) else "it did not return a list"
