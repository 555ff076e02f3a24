"""Runs the .mtgr conformance corpus against an implementation."""


def version() -> str:
    from importlib import metadata  # slow to import, and every pytest run imports this package

    return metadata.version("mtgr-conformance")
