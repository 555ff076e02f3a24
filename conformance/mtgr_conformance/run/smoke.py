"""A quick test of an adapter."""

from collections.abc import Iterator
from contextlib import closing

from ..config.settings import Implementation
from ..corpus import Corpus
from ..files import find_files
from ..roles import roles_of
from ..roles.base import Probe
from ..roles.capabilities import connect


def smoke(impl: Implementation) -> Iterator[Probe]:
    if impl.is_converter:
        yield Probe("start", "ok", [f"files found: {len(find_files(impl.target, impl.base)):,}"])
        return
    with closing(connect(impl)) as client:
        yield Probe("start", "ok", [f"capabilities: {', '.join(sorted(client.capabilities))}", *client.notes])
        corpus = Corpus()
        for role in roles_of(client):
            yield from role.smoke(client, corpus)
