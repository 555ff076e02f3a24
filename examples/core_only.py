"""A deliberately partial implementation: the reference, held to the 19 numbered checks."""

import mtgr_reference


def validate(text: str) -> list[mtgr_reference.Problem]:
    return mtgr_reference.check(text, level="core")
