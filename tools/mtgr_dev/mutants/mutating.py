"""Mechanical mutants of the reference. mutmut's operators make them; the corpus, not a test suite, judges them."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider
from mutmut.mutation.mutators import mutation_operators

from .copies import SOURCE

_WORDING = "wording.py"
_WORDS = re.compile("[a-z]{2,} [a-z]{2,}|, but | is ")
# The calls that take a message, and which argument it is
_MESSAGE_ARGUMENTS = {
    **dict.fromkeys(("Fault", "MissingLine", "WrongCause", "Malformed", "Misfit", "fail"), 0),
    **dict.fromkeys(("report", "_report", "Problem", "RecordError", "match", "enforce"), -1),
}


class Mutant(NamedTuple):
    file: str  # within the reference
    module: cst.Module
    statement: cst.CSTNode  # the top-level one that it is in
    node: cst.CSTNode
    mutated: cst.CSTNode
    statement_lines: range  # of the innermost one
    in_message: bool

    def source(self) -> str:
        # Rebuilding one top-level statement, not the whole file, is many times quicker.
        old = self.module.code_for_node(self.statement)
        new = self.module.code_for_node(self.statement.deep_replace(self.node, self.mutated))
        return self._original().replace(old, new, 1)

    def change(self) -> tuple[int, str, str]:
        """The first line that it changes; and those lines, on one line, before and after."""
        return _changed_lines(self._original().split("\n"), self.source().split("\n"))

    def _original(self) -> str:
        return (SOURCE / self.file).read_text("utf-8")


def all_mutants(labels: Collection[str], only: str) -> Iterator[Mutant]:
    """`labels` are the strings that only name a problem in its message: the requirement ids."""
    for path in sorted(SOURCE.rglob("*.py")):
        file = path.relative_to(SOURCE).as_posix()
        if file.startswith(only):
            yield from _FileMutator(file, path.read_text("utf-8"), labels).mutants()


class _FileMutator:
    def __init__(self, file: str, source: str, labels: Collection[str]) -> None:
        self._file, self._labels = file, labels
        wrapper = MetadataWrapper(cst.parse_module(source))
        self._module = wrapper.module
        self._parents = wrapper.resolve(ParentNodeProvider)
        self._positions = wrapper.resolve(PositionProvider)

    def mutants(self) -> Iterator[Mutant]:
        for statement in self._module.body:
            for node in _code_nodes(statement):
                for mutated in self._distinct_mutations(node):
                    lines, in_message = self._statement_lines(node), self._in_message(node, mutated)
                    yield Mutant(self._file, self._module, statement, node, mutated, lines, in_message)

    def _distinct_mutations(self, node: cst.CSTNode) -> list[Any]:
        by_code = {self._module.code_for_node(mutated): mutated for mutated in _mutations(node)}
        return [mutated for code, mutated in by_code.items() if code != self._module.code_for_node(node)]

    def _statement_lines(self, node: cst.CSTNode) -> range:
        while not isinstance(node, cst.BaseStatement):
            node = self._parents[node]
        return range(self._positions[node].start.line, self._positions[node].end.line + 1)

    def _in_message(self, node: cst.CSTNode, mutated: cst.CSTNode) -> bool:
        if self._file == _WORDING:
            return True
        if isinstance(node, cst.SimpleString) and node.evaluated_value in self._labels:
            return True
        changed = _changed_argument(node, mutated) or node
        while changed is not self._module:
            parent = self._parents[changed]
            if _is_prose(changed) or _is_message_argument(changed, parent) or _is_named_message(changed):
                return True
            changed = parent
        return False


def _mutations(node: cst.CSTNode) -> list[Any]:
    return [mutated for kind, _, operator in mutation_operators if isinstance(node, kind) for mutated in operator(node)]


def _code_nodes(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """All but annotations, which do not run."""
    if not isinstance(node, cst.Annotation):
        yield node
        for child in node.children:
            yield from _code_nodes(child)


def _changed_lines(before: list[str], after: list[str]) -> tuple[int, str, str]:
    start = next((i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), 0)
    end = next((i for i, (a, b) in enumerate(zip(before[:start:-1], after[:start:-1], strict=False)) if a != b), None)
    kept = min(len(before), len(after)) - start - 1 if end is None else end
    old, new = (" ".join(" ".join(lines[start : len(lines) - kept]).split()) for lines in (before, after))
    return start + 1, old, new


def _changed_argument(node: Any, mutated: Any) -> cst.CSTNode | None:
    if not isinstance(node, cst.Call) or len(node.args) != len(mutated.args):
        return None
    return next((old for old, new in zip(node.args, mutated.args, strict=True) if not old.deep_equals(new)), None)


def _is_prose(node: cst.CSTNode) -> bool:
    """An f-string whose own text has words with spaces. The reference's patterns have none."""
    return isinstance(node, cst.FormattedString) and bool(
        _WORDS.search("_".join(part.value for part in node.parts if isinstance(part, cst.FormattedStringText)))
    )


def _is_message_argument(node: cst.CSTNode, parent: cst.CSTNode) -> bool:
    if not isinstance(parent, cst.Call) or not parent.args:
        return False
    name = parent.func.attr if isinstance(parent.func, cst.Attribute) else parent.func
    index = _MESSAGE_ARGUMENTS.get(name.value) if isinstance(name, cst.Name) else None
    return index is not None and node is parent.args[index]


def _is_named_message(node: cst.CSTNode) -> bool:
    """The value of `message = ...`"""
    return isinstance(node, cst.Assign) and node.targets[0].target.deep_equals(cst.Name("message"))
